package rps

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quartet/rules/game"
)

// MaxBestOf is the bound that a match's length stays below.
const MaxBestOf = 10

// ErrLevel is the error for stopping an endless match that nobody leads.
var ErrLevel = errors.New("the score is level: play a deciding round first")

// Setup is what is chosen before a match.
type Setup struct {
	BestOf  int  `json:"bestOf,omitempty"`
	Endless bool `json:"endless,omitempty"` // in place of BestOf: play until the player stops

	// Adaptive leaves the computer's throws to the caller, who names them in
	// the moves. A record thus outlives any change to the opponent.
	Adaptive bool `json:"adaptive,omitempty"`
}

// ParseBestOf reads the length of a match: a positive odd number below
// [MaxBestOf]. Spaces around it don't matter.
func ParseBestOf(text string) (int, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	if err != nil || n%2 == 0 || n >= MaxBestOf {
		return 0, fmt.Errorf("best of %q is invalid: use a positive odd number below %d", text, MaxBestOf)
	}
	return int(n), nil
}

// Game is a match at one moment. It is immutable.
type Game struct {
	setup            Setup
	chance           game.Chance
	latest           *link
	moves            int
	player, computer int
	stopped          bool
}

// A link holds a round and those before it, so that positions share their past.
type link struct {
	round   Round
	earlier *link
}

// New starts a match in which seed decides the computer's throws.
func New(setup Setup, seed string) (Game, error) {
	if setup.Endless {
		setup.BestOf = 0
	} else if _, err := ParseBestOf(strconv.Itoa(setup.BestOf)); err != nil {
		return Game{}, err
	}
	return Game{setup: setup, chance: game.NewChance(seed)}, nil
}

// Play plays a round. The move is the player's throw, "1", "2" or "3", or
// "forfeit". In an adaptive match the computer's throw follows it, as in
// "1 3". The move "stop" ends an endless match. Spaces around a move don't
// matter.
func (g Game) Play(move string) (Game, error) {
	if g.Status() != game.Playing {
		return g, game.ErrOver
	}
	move = strings.TrimSpace(move)
	if move == "stop" && g.setup.Endless {
		return g.stop()
	}
	round, err := g.round(move)
	if err != nil {
		return g, err
	}
	switch round.Result() {
	case 1:
		g.player++
	case -1:
		g.computer++
	}
	g.latest = &link{round, g.latest}
	g.moves++
	return g, nil
}

// round reads the player's throw and finds the computer's.
func (g *Game) round(move string) (round Round, err error) {
	if g.setup.Adaptive {
		var reply string
		move, reply, _ = strings.Cut(move, " ")
		if round.Computer, err = ParseThrow(reply); err != nil {
			return round, fmt.Errorf("the computer's throw: %w", err)
		}
	}
	if move != "forfeit" {
		if round.Player, err = ParseThrow(move); err != nil {
			return round, err
		}
	}
	if !g.setup.Adaptive {
		round.Computer = Scissors + Throw(g.chance.IntN(3))
	}
	return round, nil
}

func (g Game) stop() (Game, error) {
	if g.player == g.computer {
		return g, ErrLevel
	}
	g.stopped = true
	g.moves++
	return g, nil
}

// Status tells whether a side has its majority, or led when an endless match stopped.
func (g Game) Status() game.Status {
	decided := g.stopped || !g.setup.Endless && max(g.player, g.computer) > g.setup.BestOf/2
	switch {
	case !decided:
		return game.Playing
	case g.player > g.computer:
		return game.Won
	}
	return game.Lost
}

// Setup returns what the match was started with.
func (g Game) Setup() Setup { return g.setup }

// Moves counts the moves played, draws included.
func (g Game) Moves() int { return g.moves }

// Score returns the rounds that each side has won.
func (g Game) Score() (player, computer int) { return g.player, g.computer }

// Rounds returns the rounds played, oldest first.
func (g Game) Rounds() []Round { return g.Recent(g.moves) }

// Recent returns the last n rounds, or all if there are fewer, oldest first.
// Its cost does not grow with the match.
func (g Game) Recent(n int) []Round {
	count := g.moves
	if g.stopped {
		count--
	}
	rounds := make([]Round, min(max(n, 0), count))
	for i, l := len(rounds)-1, g.latest; i >= 0; i, l = i-1, l.earlier {
		rounds[i] = l.round
	}
	return rounds
}
