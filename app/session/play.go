package session

import (
	"context"
	"errors"

	"quartet/app/store"
	"quartet/rules/game"
)

// The reasons for which undo and redo are refused.
var (
	ErrNoUndo        = errors.New("this game has no undo")
	ErrNothingToUndo = errors.New("there is no move to undo")
	ErrNothingToRedo = errors.New("there is no move to redo")
)

// Source says who made a move. Any but the player makes the game assisted.
type Source int

// The sources.
const (
	Player Source = iota
	Script
	Autoplay
)

// Play plays a move. One that is refused leaves no trace, and one that changes nothing at most an idle click.
func (s *Session[P, D]) Play(move string, source Source) *Command {
	return s.PlayWith(source, func(P, string) (string, bool) { return move, true })
}

// PlayWith is like [Session.Play] for a move that depends on the position and the
// draft, which earlier commands may still change. choose may decline to move.
func (s *Session[P, D]) PlayWith(source Source, choose func(at P, draft string) (move string, ok bool)) *Command {
	return s.doInGame(func() (task, error) {
		if s.game.Over {
			return nil, game.ErrOver
		}
		at, seed := s.position, s.game.Seed
		text, ok := choose(at, s.game.Draft)
		switch {
		case !ok:
			return nil, nil
		case s.rules.Validate == nil:
			return nil, s.play(Move{Text: text}, source)
		}
		return func(ctx context.Context) step {
			move, err := s.rules.Validate(ctx, at, seed, text)
			if err != nil {
				return fail(err)
			}
			return s.ifCurrent(func() (task, error) {
				if any(s.position) != any(at) {
					return nil, ErrSuperseded
				}
				return nil, s.play(move, source)
			})
		}, nil
	})
}

func (s *Session[P, D]) play(move Move, source Source) error {
	g, line, before := s.game, s.timeline, s.position
	if g.CopyOf != "" && g.Played < len(g.Moves) && g.Moves[g.Played] == move.Text {
		s.redo() // the copy has not gone its own way yet
		return nil
	}
	record := g.Record
	if move.Setup != nil {
		record.Setup, record.Moves = encode(move.Setup), record.Moves[:g.Played]
		var err error
		if line, err = NewTimeline(s.rules, record); err != nil {
			return err
		}
		before = line.At(line.Len())
	}
	after, err := before.Play(move.Text)
	if err != nil {
		return err
	}
	if after.Moves() == before.Moves() {
		if source == Player {
			s.countIdle(move.Text)
		}
		return nil
	}

	if source != Player {
		s.markAssisted()
	}
	s.beginCounting()
	s.updateClock()
	line.branch(g.Played, move.Text, after)
	g.Push(move.Text)
	g.Setup, g.Draft, s.timeline = record.Setup, "", line
	s.advance(after, Change[P]{Cause: Moved, Move: move.Text, Source: source})
	return nil
}

// advance moves on to a position, saves it, and archives a game that it decides.
func (s *Session[P, D]) advance(to P, change Change[P]) {
	was := s.game.Status
	s.rules.setOutcome(s.game, to)
	s.clock.running = s.clock.running && !s.game.Over // the last move's time is the game's
	s.save()
	if s.game.Over || s.game.Status != was {
		s.archive(s.game)
	}
	s.queue.cancel()
	s.moveTo(to, change)
}

func (s *Session[P, D]) undoable() bool { return s.rules.CanUndo != nil && s.rules.CanUndo(s.position) }

// Undo takes back the last move, and marks the game as assisted.
func (s *Session[P, D]) Undo() *Command {
	return s.doInGame(func() (task, error) {
		switch {
		case !s.undoable():
			return nil, ErrNoUndo
		case s.game.Played == 0:
			return nil, ErrNothingToUndo
		case s.game.Over && s.game.CopyOf == "":
			s.continueInCopy()
		}
		s.markAssisted()
		s.game.Played--
		s.advance(s.timeline.At(s.game.Played), Change[P]{Cause: Undone})
		return nil, nil
	})
}

// continueInCopy puts a copy in the place of a finished game, whose result stands.
func (s *Session[P, D]) continueInCopy() {
	original := s.game
	g := original.Copy(s.env.Random())
	g.Purpose, g.Daily, g.CopyOf = purposeAfter(original.Purpose), "", original.ID
	g.Assisted, g.UnaidedStatus, g.UnaidedScore = true, "", 0
	g.Sender, g.Claim, g.Rematch = "", nil, false
	s.game = g
	s.write()
	s.archive(original)
	s.setAddress(s.rules.AddressOf(g.Result()), s.shown)
}

// purposeAfter returns the purpose of a game that is made from another. Only a free game may replace the free game.
func purposeAfter(original store.Purpose) store.Purpose {
	if original == store.Free {
		return store.Free
	}
	return store.Practice
}

// Redo plays the last undone move again.
func (s *Session[P, D]) Redo() *Command {
	return s.doInGame(func() (task, error) {
		if s.game.Played == len(s.game.Moves) {
			return nil, ErrNothingToRedo
		}
		s.redo()
		return nil, nil
	})
}

func (s *Session[P, D]) redo() {
	g := s.game
	g.Played++
	s.advance(s.timeline.At(g.Played), Change[P]{Cause: Moved, Move: g.Moves[g.Played-1]})
}

// Assist marks the game as assisted, unless it is over. It comes before the player is shown any help.
func (s *Session[P, D]) Assist() *Command {
	return s.doInGame(func() (task, error) {
		s.assist()
		return nil, nil
	})
}

func (s *Session[P, D]) assist() {
	if !s.game.Assisted && !s.game.Over {
		s.markAssisted()
		s.save()
	}
}

// markAssisted takes the rest of the game out of the records. What was reached until now stands.
func (s *Session[P, D]) markAssisted() {
	if g := s.game; !g.Assisted {
		g.Assisted, g.UnaidedStatus, g.UnaidedScore = true, g.Status, g.Score
	}
}

// Edit changes the draft, which holds the letters typed but not yet entered.
func (s *Session[P, D]) Edit(change func(at P, draft string) string) *Command {
	return s.doInGame(func() (task, error) {
		if s.game.Over {
			return nil, game.ErrOver
		}
		if draft := change(s.position, s.game.Draft); draft != s.game.Draft {
			s.game.Draft = draft
			s.save()
			s.queue.cancel()
			s.dismiss()
		}
		return nil, nil
	})
}
