package model

import (
	"encoding/json"

	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// Position is a [session.Position].
type Position struct {
	rps.Game
	Seal *Seal // nil unless the opponent is a friend

	seed string // of a match against a seal
}

// Begin returns the position before the first move.
func Begin(data json.RawMessage, seed string) (*Position, error) {
	var s setup
	if err := session.Decode(data, &s); err != nil {
		return nil, err
	}
	if s.Seal != nil {
		return beginSealed(s, seed)
	}
	g, err := rps.New(s.Setup, seed)
	return &Position{Game: g}, err
}

// OrDefault returns p or, if there is no game, the start of the default match.
func (p *Position) OrDefault() *Position {
	if p == nil {
		g, _ := rps.New(rps.Setup{BestOf: DefaultBestOf}, "") // a valid setup
		return &Position{Game: g}
	}
	return p
}

// Play returns the position after moves.
func (p *Position) Play(moves ...string) (*Position, error) {
	if p.Seal != nil {
		return p.playSealed(moves)
	}
	g, err := game.Replay(p.Game, moves...)
	return &Position{Game: g}, err
}

// Setup returns what the match was started with. A match against a friend is not adaptive,
// though the rules play it as one, since that is how they are given the opponent's throws.
func (p *Position) Setup() rps.Setup {
	s := p.Game.Setup()
	s.Adaptive = s.Adaptive && p.Seal == nil
	return s
}

// Opponent returns [Random], [Adaptive] or [Friend].
func (p *Position) Opponent() string {
	if p.Seal != nil {
		return Friend
	}
	return OptionsOf(p.Setup()).Opponent
}

// Latest returns the round that was played last, and whether there is one.
func (p *Position) Latest() (round rps.Round, ok bool) {
	if rounds := p.Recent(1); len(rounds) > 0 {
		return rounds[0], true
	}
	return rps.Round{}, false
}

// RoundCount counts the rounds. The move that stops an endless match is not one.
func (p *Position) RoundCount() int {
	if p.Setup().Endless && p.Status() != game.Playing {
		return p.Moves() - 1
	}
	return p.Moves()
}

// Majority returns the rounds that it takes to win, or 0 in an endless match.
func (p *Position) Majority() int { return (p.Setup().BestOf + 1) / 2 }

// Outcome has a mode for each opponent, and another for an endless match against it.
func (p *Position) Outcome() saved.Outcome {
	mode := p.Opponent()
	if p.Setup().Endless {
		mode = EndlessPrefix + mode
	}
	player, _ := p.Score()
	return saved.OutcomeOf(mode, p.Status(), player)
}

// Options returns the options for another match like this one.
func (p *Position) Options() any { return OptionsOf(p.Setup()) }

// State returns what the console shows.
func (p *Position) State(string, int) map[string]any {
	type round struct {
		Player   rps.Throw `json:"player"`
		Computer rps.Throw `json:"computer"`
		Result   int       `json:"result"`
	}
	rounds := make([]round, 0, p.Moves())
	for _, r := range p.Rounds() {
		rounds = append(rounds, round{r.Player, r.Computer, r.Result()})
	}
	o := OptionsOf(p.Setup())
	player, computer := p.Score()
	return map[string]any{
		"status": p.Status(), "moves": p.Moves(), "bestOf": o.BestOf, "opponent": p.Opponent(),
		"player": player, "computer": computer, "rounds": rounds,
	}
}
