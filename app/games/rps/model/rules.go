// Package model fits rock-paper-scissors to the session and the engine. It has no browser in it.
package model

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// Name is the game's name in records and in the console.
const Name = "rps"

// DefaultBestOf is the length of a match unless the player chooses another.
const DefaultBestOf = 3

// The opponents. Each names a mode, and with EndlessPrefix another.
const (
	Random        = "random"
	Adaptive      = "adaptive"
	EndlessPrefix = "endless-"
)

// Rules returns the game's rules, as a session takes them.
func Rules() *session.Rules[*Position, *Detail] {
	return &session.Rules[*Position, *Detail]{
		Name:         Name,
		New:          newSetup,
		Begin:        Begin,
		Parse:        new(Learner).parse,
		SetupToShare: setupToShare,
		Hint:         hint,
		CanHint:      func(at *Position) bool { return at.Setup().Adaptive },
		Decisions:    throwsOf,
	}
}

// throwsOf leaves out the move that only ends an endless match.
func throwsOf(moves []string) []string {
	if last := len(moves) - 1; last >= 0 && moves[last] == StopMove {
		return moves[:last]
	}
	return moves
}

// maxBotRounds is the length of a bot's endless match. Its state lists every
// round, so a bot that never stops would take hours to reach the usual limit.
const maxBotRounds = 2000

// CheckBot refuses a bot's move in a match that it should have stopped.
func CheckBot(at *Position, move string) error {
	if at.Moves() == maxBotRounds && move != StopMove {
		return fmt.Errorf("the limit is %d moves before %q", maxBotRounds, StopMove)
	}
	return nil
}

// MostBotScore returns the most rounds that a bot can win in a match.
func MostBotScore(start *Position) int {
	if start.Setup().Endless {
		return maxBotRounds
	}
	return start.Majority()
}

// Options are what start() takes.
type Options struct {
	BestOf   *int   `json:"bestOf,omitempty"`
	Endless  bool   `json:"endless,omitempty"`
	Opponent string `json:"opponent"`
}

// OptionsOf returns the options that give a setup.
func OptionsOf(setup rps.Setup) Options {
	o := Options{Endless: setup.Endless, Opponent: Random}
	if !setup.Endless {
		o.BestOf = &setup.BestOf
	}
	if setup.Adaptive {
		o.Opponent = Adaptive
	}
	return o
}

func newSetup(_ context.Context, request session.Request) (any, bool, error) {
	o := Options{Opponent: Random}
	if err := session.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	setup := rps.Setup{Endless: o.Endless, Adaptive: o.Opponent == Adaptive}
	switch {
	case o.Opponent != Random && o.Opponent != Adaptive:
		return nil, false, fmt.Errorf("opponent must be %q or %q, not %q", Random, Adaptive, o.Opponent)
	case o.Endless && o.BestOf != nil:
		return nil, false, errors.New("an endless match takes no bestOf")
	case o.BestOf != nil:
		setup.BestOf = *o.BestOf
	case !o.Endless:
		setup.BestOf = DefaultBestOf
	}
	return setup, false, nil
}

// parse adds the adaptive opponent's throw to the player's. That throw depends
// on the seed and the earlier rounds alone.
func (l *Learner) parse(g *Position, seed, move string) (session.Move, error) {
	if g.Setup().Endless && strings.TrimSpace(move) == StopMove {
		return session.Move{Text: StopMove}, nil
	}
	throw, err := rps.ParseThrow(move)
	if err != nil {
		return session.Move{}, err
	}
	if !g.Setup().Adaptive {
		return session.Move{Text: MoveOf(throw)}, nil
	}
	chance := game.NewChance(seed + " " + strconv.Itoa(g.Moves()))
	reply := l.After(g.Rounds()).Throw(&chance)
	return session.Move{Text: MoveOf(throw) + " " + MoveOf(reply)}, nil
}
