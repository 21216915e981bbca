package apptest

import (
	"context"
	"iter"
	"slices"
	"time"

	"quartet/app/task"
)

// A scheduler runs work as a browser's one thread does, but in a fixed order and
// on a clock that moves only when a test says so. Each piece of work is a coroutine.
type scheduler struct {
	now    time.Time
	uptime time.Duration

	waiting []*coroutine
	running *coroutine
}

type coroutine struct {
	ready  func() bool
	resume func() (struct{}, bool)
	yield  func(struct{}) bool
}

// start has work run as soon as ready is true.
func (s *scheduler) start(ready func() bool, work func()) {
	c := &coroutine{ready: ready}
	c.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		c.yield = yield
		work()
	})
	s.waiting = append(s.waiting, c)
}

// await lets other work run until ready is true.
func (s *scheduler) await(ready func() bool) {
	if !ready() {
		s.yield(ready)
	}
}

// yield is like await, but lets other work run first even if ready is true already.
func (s *scheduler) yield(ready func() bool) {
	s.running.ready = ready
	s.running.yield(struct{}{})
}

// step runs the first work that is ready, and reports whether there was any.
func (s *scheduler) step() bool {
	i := slices.IndexFunc(s.waiting, func(c *coroutine) bool { return c.ready() })
	if i < 0 {
		return false
	}
	s.running = s.waiting[i]
	s.waiting = slices.Delete(s.waiting, i, i+1)
	if _, paused := s.running.resume(); paused {
		s.waiting = append(s.waiting, s.running)
	}
	return true
}

// tabScheduler is a tab's [task.Scheduler]. A tab that is closed runs nothing.
type tabScheduler struct{ *Tab }

func (t tabScheduler) Now() time.Time { return t.Device.now }
func (t tabScheduler) Midnight() time.Time {
	year, month, date := t.Now().Date()
	return time.Date(year, month, date+1, 0, 0, 0, 0, t.Now().Location())
}

func (t tabScheduler) Uptime() time.Duration  { return t.Device.uptime }
func (t tabScheduler) Go(work func())         { t.After(0, work) }
func (t tabScheduler) AfterPaint(work func()) { t.After(0, work) }

func (t tabScheduler) After(d time.Duration, work func()) (stop func()) {
	due, stopped := t.Device.uptime+d, false
	t.Device.start(func() bool { return stopped || !t.closed && t.Device.uptime >= due }, func() {
		if !stopped {
			work()
		}
	})
	return func() { stopped = true }
}

func (t tabScheduler) Wait(ctx context.Context, done <-chan struct{}) error {
	t.Device.await(func() bool { return !t.closed && (task.Closed(done) || ctx.Err() != nil) })
	if task.Closed(done) {
		return nil
	}
	return ctx.Err()
}
