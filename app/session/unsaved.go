package session

import (
	"context"

	"quartet/rules/game"
)

// An Unsaved is a game that is played by the same rules as a session's, but is neither shown nor stored.
type Unsaved[P Position[P], D any] struct {
	Record   game.Record
	Position P

	rules *Rules[P, D]
}

// NewUnsaved begins the game that a request asks for, which must have a seed or a day. It may wait.
func (r *Rules[P, D]) NewUnsaved(ctx context.Context, request Request) (*Unsaved[P, D], error) {
	if request.Daily != nil {
		if err := r.checkDaily(request); err != nil {
			return nil, err
		}
		request.Seed = dailySeed(*request.Daily)
	}
	setup, _, err := r.New(ctx, request)
	if err != nil {
		return nil, err
	}
	g := &Unsaved[P, D]{rules: r, Record: game.Record{Game: r.Name, Setup: encode(setup), Seed: request.Seed, Moves: []string{}}}
	if err := r.CheckLimits(g.Record); err != nil {
		return nil, err
	}
	g.Position, err = r.Begin(g.Record.Setup, g.Record.Seed)
	return g, err
}

// Play plays a move. One that is refused, or changes nothing, leaves no trace. It may wait.
func (g *Unsaved[P, D]) Play(ctx context.Context, text string) (err error) {
	move, record, before := Move{Text: text}, g.Record, g.Position
	if g.rules.Validate != nil {
		if move, err = g.rules.Validate(ctx, before, record.Seed, text); err != nil {
			return err
		}
	}
	if move.Setup != nil {
		record.Setup = encode(move.Setup)
		line, err := NewTimeline(g.rules, record)
		if err != nil {
			return err
		}
		before = line.At(line.Len())
	}
	after, err := before.Play(move.Text)
	if err != nil || after.Moves() == before.Moves() {
		return err
	}
	record.Moves = append(record.Moves, move.Text)
	g.Record, g.Position = record, after
	return nil
}
