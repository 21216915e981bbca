package session

import "time"

// A clock times a game from its first move to its last, while the player can see it.
type clock struct {
	visible, running bool
	since            time.Duration // the uptime up to which the game's Millis has counted
}

// Millis returns the time on the game's clock.
func (s *Session[P, D]) Millis() int {
	switch {
	case s.game == nil:
		return 0
	case s.clock.running:
		return s.game.Millis + int((s.env.Uptime() - s.clock.since).Milliseconds())
	}
	return s.game.Millis
}

// SetVisible says whether the player can see the game.
func (s *Session[P, D]) SetVisible(visible bool) *Command {
	return s.do(func() error {
		s.setVisible(visible)
		return nil
	})
}

func (s *Session[P, D]) setVisible(visible bool) {
	s.clock.visible = visible
	if !visible {
		s.stopClock()
	}
	s.updateClock()
}

// stopClock saves the time that has passed since the last move.
func (s *Session[P, D]) stopClock() {
	if s.clock.running {
		s.save()
		s.clock.running = false
	}
}

// updateClock adds the time that has passed to the game, and starts or stops the clock as the game now stands.
func (s *Session[P, D]) updateClock() {
	now := s.env.Uptime()
	if s.clock.running {
		passed := (now - s.clock.since).Truncate(time.Millisecond)
		s.game.Millis += int(passed.Milliseconds())
		now = s.clock.since + passed
	}
	s.clock.since = now
	underWay := s.game != nil && len(s.game.Moves) > 0 && !s.game.Over
	s.clock.running = s.clock.visible && underWay && s.allows(s.rules.Timed)
}
