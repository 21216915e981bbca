package session

import (
	"quartet/app/link"
	"quartet/app/store"
)

// beginCounting has the clicks of a game counted, if its rules ask for that and none can have been missed.
func (s *Session[P, D]) beginCounting() {
	if g := s.game; s.rules.Effort != nil && len(g.Moves) == 0 {
		g.Counted = true
	}
}

// countIdle notes a move of the player's that changed nothing.
func (s *Session[P, D]) countIdle(move string) {
	s.beginCounting()
	if g := s.game; g.Counted && !g.Theirs {
		s.updateClock()
		g.PushIdle(move)
		s.save()
	}
}

// CountClick notes a click of the player's that is not played, as one that changed nothing.
func (s *Session[P, D]) CountClick(move string) *Command {
	return s.doInGame(func() (task, error) {
		if !s.game.Over {
			s.countIdle(move)
		}
		return nil, nil
	})
}

// setOutcome brings a game's outcome and effort level with its position.
func (r *Rules[P, D]) setOutcome(g *store.Game, at P) {
	g.Outcome, g.Effort = at.Outcome(), store.Effort{}
	if r.Effort != nil && g.Over && g.Counted {
		g.Effort = r.Effort(at, g.Clicks(g.Moves[:g.Played]))
	}
}

// Link returns the game up to the current position, with its log if its rules count clicks.
func (s *Session[P, D]) Link() (link.Link, error) {
	record, err := s.Record()
	l := link.Link{Record: record}
	if err == nil && s.rules.Effort != nil && len(record.Moves) > 0 {
		l.Log = s.game.Until(len(record.Moves))
	}
	return l, err
}
