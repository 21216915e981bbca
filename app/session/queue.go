package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"quartet/app/task"
)

// patience is how long a command's slow work may keep later commands waiting.
const patience = time.Second

// ErrSuperseded is the error of a command whose slow work was no longer wanted when it ended.
var ErrSuperseded = fmt.Errorf("the game changed meanwhile: %w", context.Canceled)

// A Result is the outcome of a command.
type Result struct {
	Changed bool // the session has another position than before it
	Err     error
}

// A Command is a change to a session that has been asked for. Commands take
// effect in the order given, after the call that gave them has returned.
type Command struct {
	scheduler task.Scheduler
	run       func() error
	needsGame bool
	then      []func(Result)
	finally   func(Result)
}

// Then has f called if the command succeeds, before the next one runs.
func (c *Command) Then(f func(Result)) *Command {
	c.then = append(c.then, f)
	return c
}

// Finally has f called last, however the command ends. An error is then not shown to the player.
func (c *Command) Finally(f func(Result)) { c.finally = f }

// Wait is [Command.Finally] for a task, which waits for the result. Later commands may have run by the time that it returns.
func (c *Command) Wait(ctx context.Context) Result {
	var result Result
	done := make(chan struct{})
	c.Finally(func(r Result) {
		result = r
		close(done)
	})
	if err := c.scheduler.Wait(ctx, done); err != nil {
		return Result{Err: err}
	}
	return result
}

// A queue runs commands in order. Slow work keeps the order for as long as
// [patience]. After that it is overdue, and goes on while later commands run.
type queue struct {
	scheduler task.Scheduler
	hasGame   func() bool
	execute   func(*Command)
	onOverdue func()

	pending []*Command
	running *Command  // the one that was begun last
	slow    *slowWork // nil unless a command is waiting
}

type slowWork struct {
	command *Command
	cancel  func()
	overdue bool
	again   bool // it was cancelled only to be begun again
}

func (q *queue) add(c *Command) *Command {
	c.scheduler = q.scheduler
	q.pending = append(q.pending, c)
	q.scheduler.Go(q.drain)
	return c
}

func (q *queue) drain() {
	for q.slow == nil || q.slow.overdue {
		// While the loading of a game is overdue, the commands that need one wait, and the others go ahead.
		i := slices.IndexFunc(q.pending, func(c *Command) bool { return q.slow == nil || !c.needsGame || q.hasGame() })
		if i < 0 {
			return
		}
		q.running = q.pending[i]
		q.pending = slices.Delete(q.pending, i, i+1)
		q.execute(q.running)
	}
}

// await does the running command's slow work, in place of any that is overdue. The work must not change the session.
func await[T any](q *queue, work func(context.Context) (T, error)) (T, error) {
	q.cancel()
	slow := &slowWork{command: q.running, again: true}
	q.slow = slow

	var value T
	var err error
	for slow.again && q.slow == slow {
		t := task.Start(q.scheduler, work)
		slow.cancel, slow.overdue, slow.again = t.Cancel, false, false
		stop := q.scheduler.After(patience, func() {
			slow.overdue = true
			q.onOverdue()
			q.drain()
		})
		value, err = t.Wait(context.Background())
		stop()
	}

	if q.slow != slow || errors.Is(err, context.Canceled) {
		err = ErrSuperseded
	}
	if q.slow == slow {
		q.slow = nil
	}
	return value, err
}

func (q *queue) overdue() bool { return q.slow != nil && q.slow.overdue }

// cancel gives up the slow work, if there is any, which ends its command.
func (q *queue) cancel() {
	if q.slow != nil {
		q.slow.cancel()
		q.slow = nil
	}
}

// restart begins the slow work again.
func (q *queue) restart() {
	q.slow.overdue, q.slow.again = false, true
	q.slow.cancel()
}
