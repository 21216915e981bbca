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

// SetVisible says whether the player can see the tab.
func (s *Session[P, D]) SetVisible(visible bool) *Command {
	return s.do(func() (task, error) {
		s.refresh()
		s.setVisible(visible && s.shown)
		return s.followDate()
	})
}

func (s *Session[P, D]) setVisible(visible bool) {
	s.clock.visible = visible
	if s.clock.running && !visible {
		s.save()
	}
	s.updateClock()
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
	s.clock.running = s.clock.visible && s.game != nil && s.game.UnderWay()
}
