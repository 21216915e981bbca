package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// patience is how long a command's slow work may keep later commands waiting.
const patience = time.Second

// ErrSuperseded is the error of a command whose slow work was no longer wanted when it ended.
var ErrSuperseded = fmt.Errorf("the game changed meanwhile: %w", context.Canceled)

// A step changes the session at once, and never waits. It returns a task if the command has slow work left.
type step func() (task, error)

// A task is slow work, such as a fetch. It changes nothing, and returns the step that applies its result.
type task func(ctx context.Context) step

// fail returns a step that ends its command with err.
func fail(err error) step { return func() (task, error) { return nil, err } }

// A Command is a change to a session that has been asked for. Commands take
// effect in the order given, after the call that gave them has returned.
type Command struct {
	first     step
	needsGame bool
	then      func()
	finally   func(error)
}

// Then has f called if the command succeeds.
func (c *Command) Then(f func()) { c.then = f }

// Finally has f called with the command's error, which is then not shown to the player.
func (c *Command) Finally(f func(error)) { c.finally = f }

// A queue runs commands in order. Slow work keeps the order for as long as
// [patience]. After that it is overdue, and goes on while later commands run.
type queue struct {
	scheduler Scheduler
	hasGame   func() bool
	onOverdue func()
	onDone    func(*Command, error)

	pending []*Command
	slow    *slowWork // nil unless a task is running
}

type slowWork struct {
	command *Command
	overdue bool
	stop    func()
}

func (q *queue) add(c *Command) *Command {
	q.pending = append(q.pending, c)
	q.scheduler.Go(q.drain)
	return c
}

func (q *queue) drain() {
	for q.slow == nil || q.slow.overdue {
		// While the game itself is overdue, keys wait for it and the rest goes ahead.
		i := slices.IndexFunc(q.pending, func(c *Command) bool { return q.slow == nil || !c.needsGame || q.hasGame() })
		if i < 0 {
			return
		}
		c := q.pending[i]
		q.pending = slices.Delete(q.pending, i, i+1)
		q.run(c, c.first)
	}
}

func (q *queue) run(c *Command, next step) {
	work, err := next()
	if work == nil {
		q.onDone(c, err)
		return
	}
	q.cancel()

	ctx, cancel := context.WithCancel(context.Background())
	slow := &slowWork{command: c}
	stopTimer := q.scheduler.After(patience, func() {
		slow.overdue = true
		q.onOverdue()
		q.drain()
	})
	slow.stop = func() {
		stopTimer()
		cancel()
		q.slow = nil
	}
	q.slow = slow
	q.scheduler.Go(func() {
		next := work(ctx)
		if errors.Is(ctx.Err(), context.Canceled) {
			return
		}
		slow.stop()
		q.run(c, next)
		q.drain()
	})
}

func (q *queue) overdue() bool { return q.slow != nil && q.slow.overdue }

// cancel gives up the slow work, if there is any, and ends its command.
func (q *queue) cancel() {
	if slow := q.slow; slow != nil {
		slow.stop()
		q.scheduler.Go(func() { q.onDone(slow.command, ErrSuperseded) })
	}
}

// restart gives up the slow work, and runs its command again from the start.
func (q *queue) restart() {
	slow := q.slow
	slow.stop()
	q.pending = slices.Insert(q.pending, 0, slow.command)
}
