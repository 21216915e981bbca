package rps

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
	"quartet/rules/rps"
)

const (
	gameName      = "rps"
	defaultBestOf = 3
)

// The opponents. Each names a mode, and with endlessPrefix another.
const (
	random        = "random"
	adaptive      = "adaptive"
	endlessPrefix = "endless-"
)

// The moves that are not throws.
const (
	stopMove    = "stop"
	forfeitMove = "forfeit"
)

// rules fits package rps to the referee, and plays the adaptive opponent's part.
type rules struct {
	learner learner
}

// options are what start() takes.
type options struct {
	BestOf   *int   `json:"bestOf,omitempty"`
	Endless  bool   `json:"endless,omitempty"`
	Opponent string `json:"opponent"`
}

func optionsOf(setup rps.Setup) options {
	o := options{Endless: setup.Endless, Opponent: random}
	if !setup.Endless {
		o.BestOf = &setup.BestOf
	}
	if setup.Adaptive {
		o.Opponent = adaptive
	}
	return o
}

func (*rules) Traits() referee.Traits { return referee.Traits{Name: gameName} }

func (*rules) Deal(request referee.Request) (any, bool, error) {
	o := options{Opponent: random}
	if err := referee.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	setup := rps.Setup{Endless: o.Endless, Adaptive: o.Opponent == adaptive}
	switch {
	case o.Opponent != random && o.Opponent != adaptive:
		return nil, false, fmt.Errorf("opponent must be %q or %q, not %q", random, adaptive, o.Opponent)
	case o.Endless && o.BestOf != nil:
		return nil, false, errors.New("an endless match takes no bestOf")
	case o.BestOf != nil:
		setup.BestOf = *o.BestOf
	case !o.Endless:
		setup.BestOf = defaultBestOf
	}
	return setup, false, nil
}

func (*rules) Begin(data json.RawMessage, seed string) (referee.Position, error) {
	var setup rps.Setup
	if err := referee.Decode(data, &setup); err != nil {
		return nil, err
	}
	g, err := rps.New(setup, seed)
	return position{g}, err
}

// Admit adds the adaptive opponent's throw to the player's. That throw depends
// on the seed and the earlier rounds alone.
func (r *rules) Admit(at referee.Position, seed, move string) (referee.Admission, error) {
	g := gameAt(at)
	if g.Setup().Endless && strings.TrimSpace(move) == stopMove {
		return referee.Admission{Move: stopMove}, nil
	}
	throw, err := rps.ParseThrow(move)
	if err != nil {
		return referee.Admission{}, err
	}
	if !g.Setup().Adaptive {
		return referee.Admission{Move: moveOf(throw)}, nil
	}
	chance := game.NewChance(seed + " " + strconv.Itoa(g.Moves()))
	reply := r.learner.after(g.Rounds()).Throw(&chance)
	return referee.Admission{Move: moveOf(throw) + " " + moveOf(reply)}, nil
}

func moveOf(throw rps.Throw) string { return strconv.Itoa(int(throw)) }

// throwOf returns the player's throw in a move of a record, and whether the move is a round at all.
func throwOf(move string) (throw rps.Throw, isRound bool) {
	first, _, _ := strings.Cut(strings.TrimSpace(move), " ")
	if throw, err := rps.ParseThrow(first); err == nil {
		return throw, true
	}
	return rps.Forfeit, first == forfeitMove
}

type position struct {
	rps.Game
}

// gameAt returns the match at one of this package's positions. With no
// position, as in a prerendered page, it is the start of the default match.
func gameAt(p referee.Position) rps.Game {
	if p == nil {
		g, _ := rps.New(rps.Setup{BestOf: defaultBestOf}, "") // a valid setup
		return g
	}
	return p.(position).Game
}

// latest returns the round that was played last, and whether there is one.
func latest(g rps.Game) (round rps.Round, ok bool) {
	if rounds := g.Recent(1); len(rounds) > 0 {
		return rounds[0], true
	}
	return rps.Round{}, false
}

// roundCount counts the rounds, which the move that stops an endless match is not one of.
func roundCount(g rps.Game) int {
	if g.Setup().Endless && g.Status() != game.Playing {
		return g.Moves() - 1
	}
	return g.Moves()
}

// majority returns the rounds that it takes to win, or 0 in an endless match.
func majority(g rps.Game) int { return (g.Setup().BestOf + 1) / 2 }

func (p position) Play(moves ...string) (referee.Position, error) {
	g, err := game.Replay(p.Game, moves...)
	return position{g}, err
}

func (p position) Outcome() store.Outcome {
	mode := optionsOf(p.Setup()).Opponent
	if p.Setup().Endless {
		mode = endlessPrefix + mode
	}
	player, _ := p.Score()
	return referee.OutcomeOf(mode, p.Status(), player)
}

func (position) Undoable() bool { return false }

func (p position) Options() any { return optionsOf(p.Setup()) }

func (p position) State(referee.Desk) any {
	type round struct {
		Player   rps.Throw `json:"player"`
		Computer rps.Throw `json:"computer"`
		Result   int       `json:"result"`
	}
	rounds := make([]round, 0, p.Moves())
	for _, r := range p.Rounds() {
		rounds = append(rounds, round{r.Player, r.Computer, r.Result()})
	}
	o := optionsOf(p.Setup())
	player, computer := p.Score()
	return map[string]any{
		"status": p.Status(), "moves": p.Moves(), "bestOf": o.BestOf, "opponent": o.Opponent,
		"player": player, "computer": computer, "rounds": rounds,
	}
}
