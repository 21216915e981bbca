// Package predict is the adaptive opponent of rock-paper-scissors and its
// coach. It learns a player's habits from the rounds so far, and from nothing else.
//
// Tallies count what each side threw in many kinds of situation. What they
// suggest, taken at face value and second-guessed in the manner of Iocaine
// Powder, is weighed into a forecast of the player's next throw. The opponent
// counters that forecast, unless doing so has been losing.
package predict

import (
	"quartet/rules/game"
	"quartet/rules/rps"
)

// An Opponent plays one match. Make one with [New].
type Opponent struct {
	forecaster
	forecast spread // of the player's next throw

	// Both follow the throws that the forecast called for, whatever the rounds
	// say the computer threw. So the opponent can also follow others' matches.
	form float64 // their recent results
	debt float64 // their net losses in the rounds that were not left to chance

	playerWins, computerWins int
}

// When to leave the throw to chance. Debt raises the form that it takes to come
// back, so a player cannot keep luring the opponent out with a feigned habit:
// even one who reads its mind wins at most 8 planned rounds, net, in the first 300.
const (
	formMemory  = 0.95
	leastForm   = -5.0
	freeDebt    = 5.0
	formPerDebt = 12.0
	debtRelief  = 0.003 // a round
	mostCredit  = 12.0  // so that an early lead cannot be spent for long
)

// New returns an opponent that has seen no round.
func New() *Opponent {
	return &Opponent{forecaster: newForecaster(), forecast: even()}
}

// Throw returns the computer's throw for the next round. It changes nothing
// but chance, from which it draws one number.
func (o *Opponent) Throw(chance *game.Chance) rps.Throw {
	random := hand(chance.IntN(hands))
	if reply, ok := o.plan(); ok {
		return reply.throw()
	}
	return random.throw()
}

// plan returns the best reply to the forecast, and whether to play it.
func (o *Opponent) plan() (reply hand, ok bool) {
	reply, edge := o.bestReply()
	return reply, edge > 0 && o.form >= leastForm+formPerDebt*max(o.debt-freeDebt, 0)
}

// bestReply returns the best reply to the forecast, and how much likelier it is to win than to lose.
func (o *Opponent) bestReply() (reply hand, edge float64) {
	for h := range hand(hands) {
		if e := o.forecast[h.turn(down)] - o.forecast[h.turn(up)]; e > edge {
			reply, edge = h, e
		}
	}
	return reply, edge
}

// Observe learns from a round. One in which either side made no throw tells
// nothing about habits.
func (o *Opponent) Observe(round rps.Round) {
	switch round.Result() {
	case 1:
		o.playerWins++
	case -1:
		o.computerWins++
	}
	if !thrown(round) {
		return
	}
	if reply, played := o.plan(); o.forecast != even() {
		lost := float64(rps.Round{Player: round.Player, Computer: reply.throw()}.Result())
		o.form = formMemory*o.form - lost
		if played {
			o.debt += lost
		}
		o.debt = max(o.debt-debtRelief, -mostCredit)
	}
	o.forecast = o.next(handOf(round.Player), handOf(round.Computer))
}

// thrown reports whether both sides made a throw.
func thrown(round rps.Round) bool {
	return min(round.Player, round.Computer) >= rps.Scissors && max(round.Player, round.Computer) <= rps.Rock
}
