package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sort"

	"quartet/app/engine"
	"quartet/app/saved"
	"quartet/rules/game"
)

// A Game is an attempt that the rules have accepted, with its positions. It has one owner at a time.
type Game[P Position[P], D any] struct {
	saved.Attempt
	// Script, if set, has the only move that is taken at each position, which is shown as a hint. It is not saved.
	Script []engine.Advice[D]

	rules    *Rules[P, D]
	timeline *Timeline[P]
	position P
}

// NewGame returns the game that a request asks for. Its id, purpose and dates are for the caller to give.
func (r *Rules[P, D]) NewGame(ctx context.Context, request Request) (*Game[P, D], error) {
	setup, given, err := r.New(ctx, request)
	if err != nil {
		return nil, err
	}
	g, err := r.FromRecord(game.Record{Game: r.Name, Setup: saved.Encode(setup), Seed: request.Seed, Moves: []string{}})
	if err != nil {
		return nil, err
	}
	g.Assisted = given
	return g, nil
}

// FromRecord is like [Rules.NewGame] for a record from outside, which must be within the limits.
func (r *Rules[P, D]) FromRecord(record game.Record) (*Game[P, D], error) {
	if err := r.CheckLimits(record); err != nil {
		return nil, err
	}
	a := saved.Attempt{Record: record}
	a.Played = len(record.Moves)
	return r.replay(a)
}

// Resume replays a saved attempt. Its error is [saved.ErrNewer] or [saved.ErrDamaged].
func (r *Rules[P, D]) Resume(a saved.Attempt) (*Game[P, D], error) {
	g, err := r.replay(a)
	switch {
	case errors.Is(err, ErrUnknownOption):
		return nil, fmt.Errorf("%w: %w", saved.ErrNewer, err)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", saved.ErrDamaged, err)
	}
	return g, nil
}

// Verify replays an attempt that comes from outside, and sets its outcome to the true one.
func (r *Rules[P, D]) Verify(a *saved.Attempt) error {
	all := a.Copy().Record
	for _, replaced := range a.Replaced {
		all.Moves = append(all.Moves, replaced.Moves...)
	}
	if err := r.CheckLimits(all); err != nil {
		return err
	}
	if err := a.Fits(len(a.Moves)); err != nil {
		return err
	}
	g, err := r.Resume(*a)
	if err != nil {
		return err
	}
	a.Progress = g.Progress
	return nil
}

func (r *Rules[P, D]) replay(a saved.Attempt) (*Game[P, D], error) {
	timeline, err := NewTimeline(r, a.Record)
	if err != nil {
		return nil, err
	}
	g := &Game[P, D]{Attempt: a.Copy(), rules: r, timeline: timeline}
	g.goTo(a.Played)
	return g, nil
}

// Position returns how the game stands.
func (g *Game[P, D]) Position() P { return g.position }

// Timeline returns its positions.
func (g *Game[P, D]) Timeline() *Timeline[P] { return g.timeline }

// StartToShare returns the game's start, for someone else to try.
func (g *Game[P, D]) StartToShare() game.Record {
	start := g.Record
	start.Moves = nil
	if g.rules.SetupToShare != nil {
		start.Setup = saved.Encode(g.rules.SetupToShare(g.position))
	}
	return start
}

// goTo puts the game at the position after so many moves. The later ones can be redone.
func (g *Game[P, D]) goTo(played int) {
	g.Played, g.position = played, g.timeline.At(played)
	g.Outcome = g.position.Outcome()
	g.Detail = g.detail()
}

// detail returns the [saved.Progress.Detail] of the game as it stands.
func (g *Game[P, D]) detail() string {
	switch {
	case g.rules.Reached == nil && g.rules.Detail != nil && g.Over:
		return g.rules.Detail(g.position, &g.Attempt)
	case g.rules.Reached == nil:
		return ""
	case !g.Assisted:
		return g.rules.Reached(g.position)
	case g.Detail != "":
		return g.Detail
	}
	// An earlier format kept only the score at which help began.
	helped := sort.Search(g.timeline.Len(), func(n int) bool {
		return g.timeline.At(n).Outcome().Score >= g.UnaidedScore
	})
	return g.rules.Reached(g.timeline.At(helped))
}

// A step is a legal move that changes the position, and is yet to be made.
type step[P Position[P]] struct {
	move     string
	after    P
	setup    json.RawMessage
	timeline *Timeline[P]
}

// try returns the step that a move makes, or nil if it changes nothing. setup, unless nil, replaces the game's.
func (g *Game[P, D]) try(move string, setup any) (*step[P], error) {
	next := &step[P]{move: move, setup: g.Setup, timeline: g.timeline}
	before := g.position
	if setup != nil {
		record := g.PlayedRecord()
		record.Setup = saved.Encode(setup)
		timeline, err := NewTimeline(g.rules, record)
		if err != nil {
			return nil, err
		}
		next.setup, next.timeline, before = record.Setup, timeline, timeline.At(timeline.Len())
	}
	after, err := before.Play(move)
	if err != nil || after.Moves() == before.Moves() {
		return nil, err
	}
	next.after = after
	return next, nil
}

// take makes a step, in place of any moves that were undone.
func (g *Game[P, D]) take(next *step[P]) {
	next.timeline.branch(g.Played, next.move, next.after)
	g.Push(next.move)
	g.Setup, g.Draft, g.timeline = next.setup, "", next.timeline
	g.goTo(g.Played)
}

// Play plays a move in a game that no session owns. One that is refused, or changes nothing, leaves no trace.
func (g *Game[P, D]) Play(ctx context.Context, text string) error {
	move, setup, err := g.rules.Validate(ctx, g.position, g.Seed, text)
	if err != nil {
		return err
	}
	next, err := g.try(move, setup)
	if next != nil {
		g.take(next)
	}
	return err
}

// samePlay reports whether a copy of the game has the same position, and the same moves to redo.
func (g *Game[P, D]) samePlay(other *saved.Attempt) bool {
	return g.Played == other.Played && slices.Equal(g.Setup, other.Setup) && slices.Equal(g.Moves, other.Moves)
}

// markAssisted keeps the rest of the game out of the statistics. What was reached until now still counts.
func (g *Game[P, D]) markAssisted() {
	if !g.Assisted {
		g.Assisted, g.UnaidedStatus, g.UnaidedScore = true, g.Status, g.Score
	}
}
