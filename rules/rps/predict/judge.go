package predict

import (
	"quartet/rules/game"
	"quartet/rules/rps"
)

// A Verdict judges the player's throw in one round.
//
// Skill is being hard to predict: 1 for a best throw, and less the likelier
// the throw was, down to 0. The grade follows from it. Luck is the round's
// result if the computer threw at random, and 0 if it followed its forecast.
// Outlook is the player's share of the rounds won, counting one more for each side.
type Verdict struct {
	game.Verdict

	// Chance is how likely the throw was, going by the earlier rounds.
	Chance float64

	// Expected is the throw that seemed likeliest. Better is the one that
	// seemed least likely, or the player's own if the grade is best.
	Expected, Better rps.Throw

	// Random is set if the computer threw at random. Then every throw was worth
	// the same, so each is graded best, however predictable.
	Random bool
}

// The least Chance of each grade.
const (
	goodChance    = 0.4
	mistakeChance = 0.5
	blunderChance = 0.7
)

// skillSlope is how much of a throw's skill goes with its Chance, beyond goodChance.
// It leaves 0.7 to the least mistake, and nothing to a throw three times in four.
const skillSlope = 3

// Judge returns the verdict on the next round, so call it before
// [Opponent.Observe]. Adaptive says whether the computer was this opponent
// rather than pure chance. A forfeit is a blunder, in which luck has no part.
func (o *Opponent) Judge(round rps.Round, adaptive bool) Verdict {
	var likeliest, rarest hand
	for h := range hand(hands) {
		if o.forecast[h] > o.forecast[likeliest] {
			likeliest = h
		}
		if o.forecast[h] < o.forecast[rarest] {
			rarest = h
		}
	}
	_, planned := o.plan()
	result := round.Result()
	v := Verdict{Expected: likeliest.throw(), Better: rarest.throw(), Random: !adaptive || !planned}
	wins, losses := o.playerWins+max(result, 0), o.computerWins+max(-result, 0)
	v.Outlook = float64(wins+1) / float64(wins+losses+2)
	if round.Player < rps.Scissors || round.Player > rps.Rock {
		v.Grade = game.Blunder
		return v
	}

	v.Chance = o.forecast[handOf(round.Player)]
	if v.Random {
		v.Luck, v.Variance = float64(result), 2./hands
	}
	if v.Random || v.Chance < goodChance {
		v.Grade, v.Skill, v.Better = game.Best, 1, round.Player
		return v
	}
	v.Skill = max(0, 1-skillSlope*(v.Chance-goodChance))
	switch {
	case v.Chance < mistakeChance:
		v.Grade = game.Good
	case v.Chance < blunderChance:
		v.Grade = game.Mistake
	default:
		v.Grade = game.Blunder
	}
	return v
}
