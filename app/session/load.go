package session

import (
	"context"
	"slices"

	"quartet/app/saved"
)

// An Opening is a game for a session to take over.
type Opening[P Position[P], D any] struct {
	Game *Game[P, D] // nil leaves the session as it is
	// Instead, if set, says why this is not the game that the player asked for. It is shown as a refusal.
	Instead error
}

// Load takes over the game that open gives, in place of any other. Later commands wait for it.
func (s *Session[P, D]) Load(cause Cause, open func(context.Context) (Opening[P, D], error)) *Command {
	return s.do(func() error {
		opening, err := await(&s.queue, open)
		if err != nil || opening.Game == nil {
			return err
		}
		if s.has(opening.Game) {
			s.dismiss()
		} else {
			s.stopClock()
			s.show(opening.Game, cause)
		}
		s.onSave(s.game.Copy())
		if opening.Instead != nil {
			s.refuse(opening.Instead)
		}
		return nil
	})
}

// has reports whether the session's game is g, and is at least as far on.
func (s *Session[P, D]) has(g *Game[P, D]) bool {
	return s.game != nil && s.game.ID == g.ID && s.game.samePlay(&g.Attempt) && s.game.Updated >= g.Updated
}

// show makes g the session's game. It may be nil.
func (s *Session[P, D]) show(g *Game[P, D], cause Cause) {
	s.savePending()
	s.game, s.clock.running = g, false
	s.updateClock()
	s.changed(Change[P]{Cause: cause})
}

// Clear lets go of the game, and shows none.
func (s *Session[P, D]) Clear() *Command {
	return s.do(func() error {
		s.queue.cancel()
		s.dismiss()
		if s.game != nil {
			s.stopClock()
			s.show(nil, Opened)
		}
		return nil
	})
}

// Drop is like [Session.Clear], but takes effect at once and saves nothing. It is for a game that is erased or empty.
func (s *Session[P, D]) Drop() {
	s.unsaved = false
	s.show(nil, Opened)
	s.publish()
	s.env.Go(s.queue.drain)
}

// Leave is called when another page opens. The session keeps its game.
func (s *Session[P, D]) Leave() *Command {
	return s.do(func() error {
		// Overdue work would bring the player back to this page when it ends. It goes on only if a caller awaits it.
		if s.queue.overdue() && s.queue.slow.command.finally == nil {
			s.queue.cancel()
		}
		s.setVisible(false)
		s.dropHint()
		s.dismiss()
		s.change = Change[P]{Count: s.change.Count} // so that it is not animated again
		return nil
	})
}

// Follow catches up with what another tab or an import has made of the game. lines are all of its
// stored branches. The session takes the one that continues its own, even if that has a new id.
func (s *Session[P, D]) Follow(lines []saved.Attempt) *Command {
	return s.do(func() error {
		own := s.game
		i := slices.IndexFunc(lines, func(line saved.Attempt) bool {
			return own != nil && own.LeadsTo(&line) && line.Supersedes(&own.Attempt)
		})
		if i < 0 {
			return nil
		}

		if own.samePlay(&lines[i]) {
			millis := s.Millis() // both tabs may have counted the same time
			own.Attempt, s.clock.running = lines[i].Copy(), false
			if !own.Over {
				own.Millis = max(own.Millis, millis)
			}
			s.updateClock()
			return nil
		}
		g, err := s.rules.Resume(lines[i])
		if err == nil {
			s.show(g, Followed)
		}
		return err
	})
}
