// Package store keeps the player's data in one database, and never loses a move.
//
// What is saved shows at once, goes to a journal in local storage, and is
// committed within half a second. A commit merges it with what the database
// has, by package saved, so tabs need no locks and a journal can be replayed
// any number of times. While the database fails, the journal and memory keep it all.
package store

import (
	"context"
	"errors"
	"time"

	"quartet/app/event"
	"quartet/app/task"
)

// The errors of storage.
var (
	ErrNotFound    = errors.New("there is no such game in this browser")
	ErrUnavailable = errors.New("the browser's database does not answer")
	ErrUnsaved     = errors.New("storage is blocked or full")
	ErrErased      = errors.New("everything was erased meanwhile")
)

const (
	// patience is how long the database may stay silent before play goes on without it.
	patience = 3 * time.Second
	// A database that fails is tried again after ever longer waits.
	firstRetry = time.Second
	lastRetry  = 15 * time.Second
)

// Store is one tab's view of all that the player has stored.
type Store struct {
	// Listeners hear whenever an entry, a result or the health may have changed, though not of each move.
	event.Listeners
	// Finished listeners hear of each game that this tab saves as over.
	Finished event.Listeners
	// Reloaded listeners hear that a game may have changed other than by [Store.Save].
	Reloaded event.Listeners
	// Recovered listeners hear that the database can be read again.
	Recovered event.Listeners
	// Erased listeners hear that this tab or another has erased everything.
	Erased event.Listeners
	// OnDamage is told of each stored game that does not open. It is kept all the same.
	OnDamage func(error)

	host     Host
	tab      string        // this tab's name in the journal
	started  chan struct{} // closed once the first reading has ended, well or not
	erasure  string        // names the last erase that this tab has heard of
	loaded   bool          // the database has been read
	loading  *task.Task[struct{}]
	waiting  int  // how many callers are waiting for the database
	readings int  // how many reads are under way in the background
	again    bool // the database changed while it was being loaded

	unreadable, unwritable, journalFull bool
	retryIn                             time.Duration
	retrying                            bool

	memory
	commits
}

// New returns a store that has read nothing yet.
func New(host Host) *Store {
	return &Store{
		OnDamage: func(error) {},
		host:     host,
		started:  make(chan struct{}),
		retryIn:  firstRetry,
		memory:   newMemory(),
	}
}

// Start reads the journal and the database. Then it calls prepare, for which all reading of games waits.
func (s *Store) Start(prepare func(context.Context)) {
	s.tab, s.erasure = s.host.Random(), s.host.Local.Get(localErasureKey)
	s.readJournal()
	s.Reload()
	task.Run(s.host.Scheduler, func(ctx context.Context) error {
		_ = s.await(ctx, s.loading) // Health tells of a failure
		prepare(ctx)
		close(s.started)
		s.Notify()
		return nil
	})
}

// Ready returns once the store has started, with or without its database.
func (s *Store) Ready(ctx context.Context) error { return s.host.Scheduler.Wait(ctx, s.started) }

// Started reports whether [Store.Ready] would return at once.
func (s *Store) Started() bool { return task.Closed(s.started) }

// Loaded reports whether the database has been read in this visit.
func (s *Store) Loaded() bool { return s.loaded }

// Waiting reports whether anything is waiting for the database.
func (s *Store) Waiting() bool { return s.waiting > 0 || !s.Started() }

// Health says how well storage works.
type Health int

// The states of health. Play goes on in all of them.
const (
	Sound      Health = iota
	Unreadable        // the history is out of reach, and the journal keeps new moves
	Unsaved           // new moves may be lost with the tab
)

// Health returns how well storage works now.
func (s *Store) Health() Health {
	switch {
	case s.unreadable && !s.journalFull:
		return Unreadable
	case s.unreadable || s.unwritable:
		return Unsaved
	}
	return Sound
}

// await waits for work in the database, but gives up on one that is silent for too long.
func (s *Store) await(ctx context.Context, work *task.Task[struct{}]) error {
	s.waiting++
	defer func() { s.waiting-- }()
	limited, cancel := task.WithTimeout(ctx, s.host.Scheduler, patience)
	defer cancel()
	_, err := work.Wait(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		s.readFailed()
		return ErrUnavailable
	}
	return err
}

// read does work in a transaction. While the database is known to fail, it fails at once.
func (s *Store) read(ctx context.Context, work func(Tx) error) error {
	if s.unreadable {
		return ErrUnavailable
	}
	return s.await(ctx, task.Run(s.host.Scheduler, func(ctx context.Context) error {
		if err := s.host.Database.Read(ctx, work); err != nil {
			s.readFailed()
			return errors.Join(ErrUnavailable, err)
		}
		return nil
	}))
}

// readLater begins a reading in the background. Listeners hear when the last
// of those under way has ended, so that a page which asks for many is drawn once.
func (s *Store) readLater(read func(context.Context) error) *task.Task[struct{}] {
	s.readings++
	return task.Run(s.host.Scheduler, read).Then(func(struct{}, error) {
		s.readings--
		if s.readings == 0 {
			s.Notify()
		}
	})
}

func (s *Store) readFailed() {
	s.unreadable = true
	s.probeJournal()
	s.retryLater()
	s.Notify()
}

func (s *Store) retryLater() {
	if s.retrying {
		return
	}
	s.retrying = true
	s.host.Scheduler.After(s.retryIn, func() {
		s.retrying = false
		s.Reload()
	})
	s.retryIn = min(2*s.retryIn, lastRetry)
}
