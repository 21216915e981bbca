package review

import (
	"slices"
	"time"
)

// A Speed is that of a replay, in per cent of the game's own.
type Speed int

// The speeds that have a name.
const (
	Steady   Speed = 0 // all moves take the same time, which is shorter in a long game
	RealTime Speed = 100
)

// clockTick is the longest that a replay's clock stands still.
const clockTick = 100 * time.Millisecond

// A schedule has the time at which each move of a game was made. It is nil for a game without times.
type schedule []int

// scheduleOf never lets time run back: a move that was redone has the time of the one before.
func scheduleOf(times []int) schedule {
	s := slices.Clone(times)
	for i := 1; i < len(s); i++ {
		s[i] = max(s[i], s[i-1])
	}
	return s
}

// timeAfter returns the time at which so many moves had been made.
func (s schedule) timeAfter(moves int) int {
	if moves == 0 || s == nil {
		return 0
	}
	return s[moves-1]
}

// Play steps on by itself, at the snapshot's speed. From the end it starts over.
func (r *Review[P, D]) Play() {
	r.stopTimer()
	r.Explore()
	if r.snapshot.Move == "" {
		r.GoTo(0)
	}
	if r.snapshot.Speed == Steady {
		r.playSteadily()
	} else {
		r.playByClock(r.snapshot.Millis, r.env.Uptime())
	}
}

func (r *Review[P, D]) playSteadily() {
	r.update(func(next *Snapshot[P, D]) { next.Playing = next.Move != "" })
	if r.snapshot.Playing {
		pace := min(max(30*time.Second/time.Duration(r.timeline.Len()+1), 60*time.Millisecond), time.Second)
		r.stopTimer = r.env.After(pace, func() {
			r.show(r.snapshot.At + 1)
			r.playSteadily()
		})
	}
}

// playByClock plays on from a start at which the game's clock showed from, and the page's uptime was since.
// Each step is timed from that start, so a late timer delays nothing after it.
func (r *Review[P, D]) playByClock(from int, since time.Duration) {
	env, speed, last := r.env, int(r.snapshot.Speed), r.timeline.Len()
	now := min(from+int((env.Uptime()-since).Milliseconds())*speed/int(RealTime), r.schedule.timeAfter(last))
	at := r.snapshot.At
	for at < last && r.schedule.timeAfter(at+1) <= now {
		at++
	}
	r.update(func(next *Snapshot[P, D]) {
		r.place(next, at, now)
		next.Playing = at < last
	})
	if at < last {
		untilMove := min((r.schedule.timeAfter(at+1)-now)*int(RealTime)/speed+1, int(clockTick.Milliseconds()))
		r.stopTimer = env.After(time.Duration(untilMove)*time.Millisecond, func() { r.playByClock(from, since) })
	}
}

// Pause stops [Review.Play].
func (r *Review[P, D]) Pause() {
	r.halt()
	r.updateAddress()
}

// halt stops the replay, and leaves the address as it is.
func (r *Review[P, D]) halt() {
	r.stopTimer()
	r.update(func(next *Snapshot[P, D]) { next.Playing = false })
}

// SetSpeed changes the speed of a timed game's replay, even while it plays.
func (r *Review[P, D]) SetSpeed(speed Speed) {
	if !r.snapshot.Timed {
		return
	}
	r.update(func(next *Snapshot[P, D]) { next.Speed = speed })
	if r.snapshot.Playing {
		r.Play()
	}
}
