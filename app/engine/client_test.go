package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"quartet/app/i18n"
)

const (
	countJob Job[int, int]    = "count" // reports 1, 2, ... up to its input
	thinkJob Job[int, string] = "think" // searches for so many seconds
	failJob  Job[bool, int]   = "fail"  // panics, or gives an error with a sentence
)

// A fakeWorker runs a server in goroutines. Once it is silent, nothing gets in or out.
type fakeWorker struct {
	receive func(string)
	silent  atomic.Bool
}

func (w *fakeWorker) Terminate() { w.silent.Store(true) }

func (w *fakeWorker) Post(message string) {
	if !w.silent.Load() {
		w.receive(message)
	}
}

type testEngine struct {
	Client
	workers   []*fakeWorker
	broken    bool
	cancelled atomic.Bool
}

func newTestEngine() *testEngine {
	e, s := new(testEngine), new(Server)
	countJob.HandleStream(s, func(ctx context.Context, n int, report func(int)) error {
		for i := range n {
			report(i + 1)
			yield(ctx)
		}
		return nil
	})
	thinkJob.Handle(s, func(ctx context.Context, seconds int) (string, error) {
		for stop := Deadline(ctx, time.Duration(seconds)*time.Second); !stop(); {
			time.Sleep(10 * time.Millisecond)
		}
		e.cancelled.Store(ctx.Err() != nil)
		return "done", nil
	})
	failJob.Handle(s, func(_ context.Context, panics bool) (int, error) {
		if panics {
			panic("on purpose")
		}
		return 0, &i18n.Error{Sentence: "Too hard.", Cause: errors.New("the search gave up")}
	})
	e.Start = func(receive func(string)) Worker {
		w, started := new(fakeWorker), make(chan struct{})
		e.workers = append(e.workers, w)
		if e.broken {
			go receive(deadMessage)
			return w
		}
		w.receive = s.Serve(func(message string) {
			select {
			case <-started:
				if !w.silent.Load() {
					receive(message)
				}
			default:
				time.AfterFunc(time.Second, func() { receive(message) }) // the download
			}
		}, func(context.Context, string) ([]byte, error) { return nil, nil })
		close(started)
		return w
	}
	return e
}

func TestOutputsComeInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newTestEngine()
		if e.Load(); e.Ready() {
			t.Error("it is ready before it has loaded")
		}
		var got []int
		if err := countJob.Stream(t.Context(), e, 4, func(n int) { got = append(got, n) }); err != nil || !slices.Equal(got, []int{1, 2, 3, 4}) || !e.Ready() {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func TestLongJobIsNotTakenForDeadAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newTestEngine()
		if got, err := thinkJob.Call(t.Context(), e, 30); got != "done" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := thinkJob.Call(ctx, e, 30)
		time.Sleep(time.Second)
		if !errors.Is(err, context.DeadlineExceeded) || !e.cancelled.Load() || len(e.workers) != 1 {
			t.Errorf("got %v, with the job cancelled %t, from %d workers", err, e.cancelled.Load(), len(e.workers))
		}
	})
}

func TestWorkerThatDiesInSilenceIsRestartedWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, began := newTestEngine(), time.Now()
		time.AfterFunc(2*time.Second, func() { e.locked(func() { e.workers[0].Terminate() }) })
		got, err := thinkJob.Call(t.Context(), e, 2)
		if took := time.Since(began); got != "done" || err != nil || len(e.workers) != 2 || took > 9*time.Second {
			t.Errorf("got %q, %v from %d workers after %v on the test's clock", got, err, len(e.workers), took)
		}
	})
}

func TestEngineThatCannotLoadIsTriedAgainLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newTestEngine()
		e.broken = true
		if _, err := countJob.Call(t.Context(), e, 1); !errors.Is(err, ErrUnavailable) {
			t.Errorf("got %v", err)
		}
		e.broken = false
		if got, err := countJob.Call(t.Context(), e, 1); got != 1 || err != nil {
			t.Errorf("got %d, %v", got, err)
		}
	})
}

func TestErrorsCrossWithTheirSentence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newTestEngine()
		_, err := failJob.Call(t.Context(), e, false)
		if worded, ok := errors.AsType[*i18n.Error](err); !ok || worded.Sentence != "Too hard." || err.Error() != "the search gave up" {
			t.Errorf("got %#v", err)
		}
		if _, err := failJob.Call(t.Context(), e, true); err == nil || !strings.Contains(err.Error(), "on purpose") {
			t.Errorf("a panic gives %v", err)
		}
	})
}
