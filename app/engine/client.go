package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"quartet/app/i18n"
)

// How long a worker may stay silent before it is taken for dead. A job gets
// longer on its second try, in case the device or the network is only slow.
const (
	loadLimit   = 2 * time.Minute
	firstLimit  = 3 * time.Second
	secondLimit = time.Minute
)

// ErrUnavailable is the error for an engine that does not load or does not answer.
var ErrUnavailable = errors.New("the coach's engine is not available")

// A Worker is a Web Worker that runs the engine.
type Worker interface {
	Post(message string)
	Terminate()
}

// Client runs jobs in a worker, which it starts when needed and restarts if it dies.
type Client struct {
	// Start makes a worker, and has receive called with each of its messages.
	Start func(receive func(message string)) Worker

	mu     sync.Mutex
	conn   *connection
	lastID int
}

// A connection is one worker, and the jobs that it has yet to finish.
type connection struct {
	worker Worker
	loaded chan struct{} // closed at its first sign of life
	dead   chan struct{}
	heard  time.Time
	calls  map[int]*call
}

// A call holds the replies that its job's caller has yet to read.
type call struct {
	replies []reply
	arrived chan struct{}
}

// Load starts the worker ahead of its first job, and does not wait for it.
func (c *Client) Load() { c.connect() }

// Ready implements [Engine].
func (c *Client) Ready() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.conn != nil && !c.conn.heard.IsZero()
}

// Run implements [Engine].
func (c *Client) Run(ctx context.Context, job string, input []byte, output func([]byte)) error {
	r := request{Job: job, Language: i18n.Current(), Background: inBackground(ctx), Input: input}
	err := c.try(ctx, r, firstLimit, output)
	if errors.Is(err, ErrUnavailable) {
		err = c.try(ctx, r, secondLimit, output)
	}
	return err
}

// try runs a job once. It returns [ErrUnavailable] if the worker dies, or is silent for as long as limit.
func (c *Client) try(ctx context.Context, r request, limit time.Duration, output func([]byte)) error {
	conn := c.connect()
	timer := time.NewTimer(loadLimit)
	defer timer.Stop()
	select {
	case <-conn.loaded:
	case <-conn.dead:
		return ErrUnavailable
	case <-timer.C:
		c.disconnect(conn)
		return ErrUnavailable
	case <-ctx.Done():
		return ctx.Err()
	}

	pending := &call{arrived: make(chan struct{}, 1)}
	c.locked(func() {
		c.lastID++
		r.ID = c.lastID
		conn.calls[r.ID] = pending
	})
	defer c.locked(func() { delete(conn.calls, r.ID) })
	conn.worker.Post(r.message())

	timer.Reset(limit)
	for {
		select {
		case <-pending.arrived:
			var replies []reply
			c.locked(func() { replies, pending.replies = pending.replies, nil })
			for _, reply := range replies {
				if len(reply.Output) == 0 {
					return reply.err()
				}
				output(reply.Output)
			}
		case <-timer.C:
			var silence time.Duration
			c.locked(func() { silence = time.Since(conn.heard) })
			if silence >= limit {
				c.disconnect(conn)
			}
			timer.Reset(max(limit-silence, time.Millisecond))
		case <-conn.dead:
			return ErrUnavailable
		case <-ctx.Done():
			conn.worker.Post(request{ID: r.ID}.message())
			return ctx.Err()
		}
	}
}

func (c *Client) locked(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
}

// connect returns the connection, and starts a worker if there is none.
func (c *Client) connect() *connection {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn == nil {
		conn := &connection{loaded: make(chan struct{}), dead: make(chan struct{}), calls: map[int]*call{}}
		conn.worker = c.Start(func(message string) { c.receive(conn, message) })
		c.conn = conn
	}
	return c.conn
}

func (c *Client) disconnect(conn *connection) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn == conn {
		c.conn = nil
		conn.worker.Terminate()
		close(conn.dead)
	}
}

func (c *Client) receive(conn *connection, message string) {
	if message == deadMessage {
		c.disconnect(conn)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if conn.heard.IsZero() {
		close(conn.loaded)
	}
	conn.heard = time.Now()

	if message == aliveMessage {
		return
	}
	r, err := parseReply(message)
	if err != nil || conn.calls[r.ID] == nil {
		return
	}
	pending := conn.calls[r.ID]
	pending.replies = append(pending.replies, r)
	select {
	case pending.arrived <- struct{}{}:
	default: // its caller has been told already
	}
}
