package engine

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"quartet/app/i18n"
)

const (
	yieldInterval      = 200 * time.Millisecond // how long a search runs before the worker reads its messages
	backgroundInterval = 20 * time.Millisecond  // how long a job in the background runs before it lets others
)

// A worker runs a server's jobs one at a time, for a [Client].
type worker struct {
	server *Server
	post   func(message string)
	fetch  i18n.Fetch

	turn       *sync.Cond // locked while a job computes; signalled when one in the foreground ends
	turnBegan  time.Time
	foreground atomic.Int32 // how many jobs are not in the background

	mu      sync.Mutex
	cancels map[int]context.CancelFunc
}

// Serve answers a [Client] through post, and returns the function to call with
// each of its messages. fetch gets the texts of a language when it is first used.
func (s *Server) Serve(post func(message string), fetch i18n.Fetch) (receive func(message string)) {
	w := &worker{
		server:  s,
		post:    post,
		fetch:   fetch,
		turn:    sync.NewCond(new(sync.Mutex)),
		cancels: map[int]context.CancelFunc{},
	}
	post(aliveMessage)
	return w.receive
}

func (w *worker) receive(message string) {
	r, err := parseRequest(message)
	if err != nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if r.Job == "" {
		if cancel := w.cancels[r.ID]; cancel != nil {
			cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), workerKey{}, w))
	w.cancels[r.ID] = cancel
	w.post(aliveMessage)
	go func() {
		err := w.run(ctx, r)
		w.post(lastReply(r.ID, err).message())
		w.mu.Lock()
		defer w.mu.Unlock()
		cancel()
		delete(w.cancels, r.ID)
	}()
}

func (w *worker) run(ctx context.Context, r request) error {
	if r.Background {
		ctx = InBackground(ctx)
	} else {
		w.foreground.Add(1)
	}
	w.takeTurn(ctx)
	defer w.endJob(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	texts := func(ctx context.Context, name string) ([]byte, error) { return w.fetch(ctx, i18n.ForEngine+name) }
	if err := i18n.Load(ctx, r.Language, texts); err != nil {
		return err
	}
	i18n.Use(r.Language)
	return w.server.Run(ctx, r.Job, r.Input, func(output []byte) {
		w.post(reply{ID: r.ID, Output: output}.message())
	})
}

// takeTurn waits until a job may compute.
func (w *worker) takeTurn(ctx context.Context) {
	w.turn.L.Lock()
	for inBackground(ctx) && w.foreground.Load() > 0 {
		w.turn.Wait()
	}
	w.turnBegan = time.Now()
}

// endJob gives up a job's last turn.
func (w *worker) endJob(ctx context.Context) {
	if !inBackground(ctx) {
		w.foreground.Add(-1)
		w.turn.Broadcast()
	}
	w.turn.L.Unlock()
}

type workerKey struct{}

// readMessages lets the browser deliver messages, which it can only do while all of Go waits.
func (w *worker) readMessages() {
	w.post(aliveMessage)
	time.Sleep(time.Millisecond)
}

// yield lets other jobs run in the middle of a long one.
func yield(ctx context.Context) {
	if w, ok := ctx.Value(workerKey{}).(*worker); ok {
		language := i18n.Current()
		w.turn.L.Unlock()
		w.readMessages()
		w.takeTurn(ctx)
		i18n.Use(language)
	}
}

// giveWay yields if the job is in the background, and has had its turn for long enough.
func giveWay(ctx context.Context) {
	if w, ok := ctx.Value(workerKey{}).(*worker); ok && inBackground(ctx) && time.Since(w.turnBegan) >= backgroundInterval {
		yield(ctx)
	}
}

// Deadline returns a stop function for a search. It is true once d has passed or the job is cancelled.
func Deadline(ctx context.Context, d time.Duration) (stop func() bool) {
	w, inWorker := ctx.Value(workerKey{}).(*worker)
	read := time.Now()
	deadline := read.Add(d)
	return func() bool {
		now := time.Now()
		if inWorker && now.Sub(read) > yieldInterval {
			w.readMessages()
			read = now
		}
		return now.After(deadline) || ctx.Err() != nil
	}
}
