package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"quartet/app/task"
)

// CommitDelay is how long a move may wait for those after it, to be committed with them.
const CommitDelay = 500 * time.Millisecond

// commits has at most one commit under way, and one more planned.
type commits struct {
	committing *task.Task[struct{}]
	stopTimer  func() // nil unless a commit is planned for later
	recounting bool   // a recount is planned
	wanted     bool   // another is to follow the one under way
}

// change adds a change to those that are pending, and to the journal. Unless it is urgent, its commit may wait.
func (s *Store) change(key string, c change, urgent bool) {
	journaled := s.writeJournal(key, s.add(key, c))
	switch {
	case s.unreadable || s.unwritable: // the next retry commits it
		if !journaled {
			s.Notify()
		}
	case urgent || !journaled:
		s.commitNow()
	case s.stopTimer == nil:
		s.stopTimer = s.host.Scheduler.After(CommitDelay, s.commitNow)
	}
}

// Commit begins to commit what is pending. It is for when the tab may be left.
func (s *Store) Commit() {
	if len(s.pending) > 0 && !s.unreadable {
		s.commitNow()
	}
}

func (s *Store) commitNow() {
	if s.stopTimer != nil {
		s.stopTimer()
		s.stopTimer = nil
	}
	s.wanted = true
	if s.committing.Running() {
		return
	}
	s.committing = task.Run(s.host.Scheduler, func(ctx context.Context) (err error) {
		for s.wanted && err == nil {
			s.wanted = false
			err = s.commit(ctx)
		}
		return err
	})
}

// Flush returns once all that has been saved is in the database.
func (s *Store) Flush(ctx context.Context) error {
	if s.unreadable {
		return ErrUnavailable
	}
	s.commitNow()
	return s.await(ctx, s.committing)
}

// commit merges what is pending into the database, and takes it out of the journal.
func (s *Store) commit(ctx context.Context) error {
	if !s.loaded {
		return ErrUnavailable // loading will ask again
	}
	changes, inherited := maps.Clone(s.pending), s.inherited
	if len(changes)+len(inherited) == 0 {
		return nil
	}
	var batch Batch
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		batch.add(key, changes[key])
	}

	stopWatching := s.host.Scheduler.After(patience, s.readFailed)
	w, err := s.write(ctx, false, func(w *writer) error { return w.merge(batch) })
	stopWatching()
	if err != nil {
		return err
	}

	for key, c := range changes {
		if s.pending[key] == c {
			delete(s.pending, key)
			s.host.Local.Remove(s.journalKey(key))
		}
	}
	s.dropInherited(inherited)
	s.inherited = nil
	for _, g := range w.games {
		s.hold(g.Game, g.text)
	}
	s.host.Broadcast()
	if w.foundNews {
		s.Reloaded.Notify()
		s.Notify()
	}
	if len(w.stale) > 0 {
		s.recountSoon()
	}
	return nil
}

// recountSoon has the stale summaries counted afresh, once for all the commits of a moment.
func (s *Store) recountSoon() {
	if s.recounting {
		return
	}
	s.recounting = true
	s.host.Scheduler.After(CommitDelay, func() {
		s.recounting = false
		task.Run(s.host.Scheduler, s.Recount)
	})
}

// write does work in a transaction, unless everything has been erased since this tab
// last looked. Then it brings the lists and summaries in memory up to date.
func (s *Store) write(ctx context.Context, durable bool, work func(*writer) error) (*writer, error) {
	var w *writer
	erasure, erased := s.erasure, false
	err := s.host.Database.Write(ctx, durable, func(tx Tx) error {
		texts, err := tx.Get(erasureKey)
		if err != nil {
			return err
		}
		erased = texts[0] != erasure && texts[0] != ""
		if erased {
			return nil
		}
		w = newWriter(tx, s)
		if err := work(w); err != nil {
			return err
		}
		w.putSummaries()
		return nil
	})
	switch {
	case err != nil:
		s.writeFailed()
		return nil, errors.Join(ErrUnsaved, err)
	case erased:
		s.Reload()
		return nil, ErrErased
	}

	s.applyResults(w)
	for key, e := range w.entries {
		s.mergeEntry(key, e)
	}
	for _, err := range w.damage {
		s.OnDamage(err)
	}
	s.retryIn = firstRetry
	if s.unwritable {
		s.unwritable = false
		s.Notify()
	}
	return w, nil
}

// writeFailed finds out whether the database is full or gone, since the player is told different things.
func (s *Store) writeFailed() {
	task.Run(s.host.Scheduler, func(ctx context.Context) error {
		err := s.read(ctx, func(tx Tx) error {
			_, err := tx.Get(erasureKey)
			return err
		})
		s.unwritable = err == nil && len(s.pending) > 0
		s.retryLater()
		s.Notify()
		return err
	})
}
