package referee

import "time"

// A clock times a game from its first move to its last, while the player can see it.
type clock struct {
	watched, running bool
	since            time.Duration // the uptime up to which the game's Millis has counted
}

// Millis returns the time on the game's clock.
func (t *Table) Millis() int {
	switch {
	case t.game == nil:
		return 0
	case t.clock.running:
		return t.game.Millis + int((t.world.Uptime() - t.clock.since).Milliseconds())
	}
	return t.game.Millis
}

// Ticking reports whether the clock is running.
func (t *Table) Ticking() bool { return t.clock.running }

// Watch says whether the player can see the game.
func (t *Table) Watch(watched bool) {
	if watched == t.clock.watched {
		return
	}
	t.Refresh()
	t.clock.watched = watched
	if t.clock.running {
		t.save()
	} else if t.game != nil {
		t.windClock()
	}
}

// windClock books the time so far, and starts or stops the clock as the game stands.
func (t *Table) windClock() {
	now := t.world.Uptime()
	if t.clock.running {
		passed := (now - t.clock.since).Truncate(time.Millisecond)
		t.game.Millis += int(passed.Milliseconds())
		now = t.clock.since + passed
	}
	t.clock.since = now
	t.clock.running = t.rules.Traits().Timed && t.clock.watched && t.game.UnderWay()
}
