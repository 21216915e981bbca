package session

import (
	"cmp"
	"errors"

	"quartet/app/saved"
	"quartet/rules/game"
)

// The reasons for which undo and redo are refused.
var (
	ErrNoUndo        = errors.New("this game has no undo")
	ErrNothingToUndo = errors.New("there is no move to undo")
	ErrNothingToRedo = errors.New("there is no move to redo")
)

// ErrOffScript is the error for another move than the one that a guided game shows.
var ErrOffScript = errors.New("a guided game takes only the move that it shows")

// Source says who made a move. Any but the player makes the game assisted.
type Source int

// The sources.
const (
	Player Source = iota
	Script
	Autoplay
)

// Play plays a move. One that is refused leaves no trace, and one that changes nothing at most a line in the log.
func (s *Session[P, D]) Play(move string, source Source) *Command {
	return s.PlayWith(source, func(P, string) (string, bool) { return move, true })
}

// PlayWith is like [Session.Play] for a move that depends on the position and the
// draft, which earlier commands may still change. choose may decline to move.
func (s *Session[P, D]) PlayWith(source Source, choose func(at P, draft string) (move string, ok bool)) *Command {
	return s.doInGame(func(g *Game[P, D]) error {
		if g.Over {
			return game.ErrOver
		}
		text, ok := choose(g.position, g.Draft)
		if !ok {
			return nil
		}
		move, err := s.rules.parse(g.position, g.Seed, text)
		if err != nil {
			return err
		}
		var setup any
		if move.Check != nil {
			setup, err = await(&s.queue, move.Check)
			if err != nil {
				return err
			}
		}
		return s.play(move.Text, setup, source)
	})
}

func (s *Session[P, D]) play(move string, setup any, source Source) error {
	g := s.game
	if g.Script != nil && move != g.Script[g.Played].Move {
		return ErrOffScript
	}
	if g.CopyOf != "" && g.Played < len(g.Moves) && g.Moves[g.Played] == move {
		s.redo() // the copy still repeats its original
		return nil
	}
	next, err := g.try(move, setup)
	switch {
	case err != nil:
		return err
	case next == nil && source == Player:
		s.logIdle(move)
		return nil
	case next == nil:
		return nil
	}

	if source != Player {
		g.markAssisted()
	}
	s.beginLog()
	s.updateClock()
	g.take(next)
	s.moved(Change[P]{Cause: Moved, Move: move, Source: source})
	return nil
}

// moved saves the game at its new position. The player's own move is painted first,
// unless it wins or loses: the result on the page is drawn from the store.
func (s *Session[P, D]) moved(change Change[P]) {
	s.clock.running = s.clock.running && !s.game.Over // the last move's time is the game's
	byPlayer := change.Cause == Moved && change.Source == Player
	decisive := s.game.Over || s.game.Status != s.snapshot.Game.Status
	if byPlayer && !decisive {
		s.saveAfterPaint()
	} else {
		s.save()
	}
	s.changed(change)
}

// beginLog has a game's idle moves counted, if its rules ask for that and none can have been missed.
func (s *Session[P, D]) beginLog() {
	if s.rules.LogsIdle && len(s.game.Moves) == 0 {
		s.game.Counted = true
	}
}

func (s *Session[P, D]) logIdle(move string) {
	s.beginLog()
	if g := s.game; g.Counted && !g.FriendsLog && !g.Over {
		s.updateClock()
		g.PushIdle(move)
		s.saveAfterPaint()
	}
}

// LogIdle notes an input of the player's that is not played, as a move that changed nothing.
func (s *Session[P, D]) LogIdle(move string) *Command {
	return s.doInGame(func(*Game[P, D]) error {
		s.logIdle(move)
		return nil
	})
}

func (s *Session[P, D]) undoable() bool {
	return s.rules.Undo && s.allows(s.rules.CanUndo) && (s.game == nil || s.game.Script == nil)
}

// allows reports whether the position meets a condition. A nil condition is always met, and any other needs a game.
func (s *Session[P, D]) allows(condition func(P) bool) bool {
	return condition == nil || s.game != nil && condition(s.game.position)
}

// Undo takes back the last move, and marks the game as assisted. A finished game's result stands, so play goes on in a copy.
func (s *Session[P, D]) Undo() *Command {
	return s.doInGame(func(g *Game[P, D]) error {
		switch {
		case !s.undoable():
			return ErrNoUndo
		case g.Played == 0:
			return ErrNothingToUndo
		case g.Over:
			g.Attempt = copyOf(g.Copy(), s.env.Random())
		}
		g.markAssisted()
		g.goTo(g.Played - 1)
		s.moved(Change[P]{Cause: Undone})
		return nil
	})
}

// copyOf returns a finished game as a new, assisted one with an id. The copy of a
// free game is free too, and that of any other is practice.
func copyOf(a saved.Attempt, id string) saved.Attempt {
	a.ID, a.CopyOf = id, cmp.Or(a.CopyOf, a.ID)
	if a.Purpose != saved.Free {
		a.Purpose, a.Daily, a.Extra, a.Rated = saved.Practice, "", false, false
	}
	a.Assisted, a.UnaidedStatus, a.UnaidedScore = true, "", 0
	a.Sender, a.From, a.Claim, a.Rematch = "", "", nil, false
	return a
}

// Redo plays the last undone move again.
func (s *Session[P, D]) Redo() *Command {
	return s.doInGame(func(g *Game[P, D]) error {
		if g.Played == len(g.Moves) {
			return ErrNothingToRedo
		}
		s.redo()
		return nil
	})
}

func (s *Session[P, D]) redo() {
	g := s.game
	g.goTo(g.Played + 1)
	s.moved(Change[P]{Cause: Moved, Move: g.Moves[g.Played-1]})
}

// Assist marks the game as assisted, unless it is over. It comes before the player is shown any help.
func (s *Session[P, D]) Assist() *Command {
	return s.doInGame(func(*Game[P, D]) error {
		s.assist()
		return nil
	})
}

func (s *Session[P, D]) assist() {
	if g := s.game; !g.Assisted && !g.Over {
		g.markAssisted()
		s.save()
	}
}

// Edit changes the draft, which holds the letters typed but not yet entered.
func (s *Session[P, D]) Edit(change func(at P, draft string) string) *Command {
	return s.doInGame(func(g *Game[P, D]) error {
		if g.Over {
			return game.ErrOver
		}
		draft := change(g.position, g.Draft)
		if draft != g.Draft {
			g.Draft = draft
			s.saveAfterPaint()
			s.queue.cancel()
			s.dismiss()
		}
		return nil
	})
}
