package worker

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// How long the worker may stay silent before it is taken for dead.
const (
	startLimit = 30 * time.Second
	takeLimit  = 3 * time.Second
	jobLimit   = time.Minute
)

// grace is how long a cancelled job may go on. One that is nearly done is
// cheaper to wait for than a new worker is to start.
const grace = 150 * time.Millisecond

// ErrDead is the error for a worker that does not answer, even when started again.
var ErrDead = errors.New("the coach's worker does not answer")

var (
	turn    = make(chan struct{}, 1) // held for the length of a job
	running *thread
)

// A thread is one Web Worker.
type thread struct {
	messages chan string
	post     func(request string)
	end      func()
}

// Warm starts the worker ahead of its first job. It waits.
func Warm() {
	turn <- struct{}{}
	defer func() { <-turn }()
	_ = ensureRunning() // the first job tries again, and reports
}

func ensureRunning() error {
	if running != nil {
		return nil
	}
	var handle app.Value
	if err := browser.Try(func() { handle = browser.Host().Call("startWorker") }); err != nil {
		return errors.Join(ErrDead, err)
	}
	t := &thread{messages: make(chan string, 8)}
	deliver := func(message string) {
		select {
		case t.messages <- message:
		default: // only a dying worker says this much
		}
	}
	stopMessages := browser.Listen(handle, "message", func(e app.Event) { deliver(e.Get("data").String()) })
	stopErrors := browser.Listen(handle, "error", func(app.Event) { deliver(deadMessage) })
	t.end = func() {
		handle.Call("terminate")
		stopMessages()
		stopErrors()
		running = nil
	}
	t.post = func(request string) { handle.Call("postMessage", request) }
	running = t
	_, err := t.receive(startLimit, nil)
	return err
}

// receive waits for a message. It ends a worker that is dead, silent for too long, or abandoned.
func (t *thread) receive(limit time.Duration, abandoned <-chan struct{}) (string, error) {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	for {
		select {
		case message := <-t.messages:
			if message != deadMessage {
				return message, nil
			}
		case <-abandoned:
			abandoned = nil
			timer.Reset(grace)
			continue
		case <-timer.C:
		}
		t.end()
		return "", ErrDead
	}
}

// ask sends a request and waits for the reply, or until ctx is done.
func ask(ctx context.Context, request string) (string, error) {
	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	var answer string
	done := make(chan error, 1)
	go func() {
		defer func() { <-turn }()
		var err error
		if answer, err = exchange(ctx, request); err != nil && ctx.Err() == nil {
			answer, err = exchange(ctx, request) // with a new worker
		}
		done <- err
	}()
	select {
	case err := <-done:
		return answer, errors.Join(err, ctx.Err())
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func exchange(ctx context.Context, request string) (string, error) {
	if err := ensureRunning(); err != nil {
		return "", err
	}
	running.post(request)
	if _, err := running.receive(takeLimit, nil); err != nil {
		return "", err
	}
	return running.receive(jobLimit, ctx.Done())
}
