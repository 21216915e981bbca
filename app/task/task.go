// Package task is the page's one way to do slow work.
//
// The page has one thread. Work gives way to other work only while it waits, so
// nothing needs a lock. A function that may wait takes a [context.Context], and
// whoever can't wait for it, such as an event handler, starts it as a [Task].
package task

import (
	"context"
	"time"
)

// A Scheduler tells the time and runs work. The browser gives one, and so do the tests.
type Scheduler interface {
	// Now returns the time in the player's zone.
	Now() time.Time
	// Midnight returns when the next day begins there, which a change of the clocks may move.
	Midnight() time.Time
	// Uptime returns a steady time, whatever is done to the system's clock.
	Uptime() time.Duration
	// Go runs work after the caller has returned or begun to wait.
	Go(work func())
	// After runs work once d has passed, unless stop is called first.
	After(d time.Duration, work func()) (stop func())
	// AfterPaint runs work once the player has seen what is being drawn now.
	AfterPaint(work func())
	// Wait lets other work run until done is closed, or returns the error of ctx if that ends first.
	Wait(ctx context.Context, done <-chan struct{}) error
}

// A Task is work in the background, whose outcome is a value of type T or an error.
type Task[T any] struct {
	scheduler Scheduler
	ctx       context.Context
	cancel    context.CancelFunc
	done      chan struct{}
	then      func(T, error)

	value T
	err   error
}

// Start begins work after the caller has returned or begun to wait.
func Start[T any](s Scheduler, work func(context.Context) (T, error)) *Task[T] {
	t := &Task[T]{scheduler: s, done: make(chan struct{})}
	t.ctx, t.cancel = context.WithCancel(context.Background())
	s.Go(func() { t.run(work) })
	return t
}

// Run is [Start] for work that gives nothing but an error.
func Run(s Scheduler, work func(context.Context) error) *Task[struct{}] {
	return Start(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) })
}

func (t *Task[T]) run(work func(context.Context) (T, error)) {
	t.value, t.err = work(t.ctx)
	if err := t.ctx.Err(); err != nil {
		var none T
		t.value, t.err = none, err
	}
	close(t.done)
	if t.then != nil {
		t.then(t.value, t.err)
	}
}

// Then has f called with the outcome. Call it before waiting for anything, or the task may have ended.
func (t *Task[T]) Then(f func(T, error)) *Task[T] {
	t.then = f
	return t
}

// Cancel makes [context.Canceled] the outcome of a task that has not ended,
// whatever its work returns. It does nothing to a nil task.
func (t *Task[T]) Cancel() {
	if t != nil {
		t.cancel()
	}
}

// Running reports whether the task has neither ended nor been cancelled. A nil task is not running.
func (t *Task[T]) Running() bool {
	return t != nil && t.ctx.Err() == nil && !Closed(t.done)
}

// Wait returns the outcome. If ctx ends first it returns that error, and the task goes on.
func (t *Task[T]) Wait(ctx context.Context) (T, error) {
	if err := t.scheduler.Wait(ctx, t.done); err != nil {
		var none T
		return none, err
	}
	return t.value, t.err
}

// Closed reports whether a channel that carries no values has been closed.
func Closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// WithTimeout returns a context that is cancelled once d has passed on the scheduler's clock.
func WithTimeout(ctx context.Context, s Scheduler, d time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := s.After(d, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

// Sleep returns once d has passed, or with the error of ctx if that ends first.
func Sleep(ctx context.Context, s Scheduler, d time.Duration) error {
	done := make(chan struct{})
	stop := s.After(d, func() { close(done) })
	defer stop()
	return s.Wait(ctx, done)
}
