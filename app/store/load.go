package store

import (
	"context"
	"errors"
	"maps"
	"strings"

	"quartet/app/task"
)

// Reload reads the database again, in the background. It is for when another tab may have changed it.
func (s *Store) Reload() {
	if s.loading.Running() {
		s.again = true
		return
	}
	s.loading = task.Run(s.host.Scheduler, func(ctx context.Context) error {
		err := s.load(ctx)
		for err == nil && s.again {
			err = s.load(ctx)
		}
		return err
	})
}

// A reading is the part of the database that every page needs.
type reading struct {
	erasure                   string
	entries, summaries, bases map[string]string // texts by key
}

func (r *reading) read(tx Tx, baseKeys []string) error {
	texts, err := tx.Get(append([]string{erasureKey}, baseKeys...)...)
	if err != nil {
		return err
	}
	r.erasure, r.bases = texts[0], byKey(baseKeys, texts[1:])

	keys, texts, err := scanAll(tx, entryPrefix)
	if err != nil {
		return err
	}
	r.entries = byKey(keys, texts)

	keys, texts, err = scanAll(tx, summaryPrefix)
	r.summaries = byKey(keys, texts)
	return err
}

func byKey(keys, texts []string) map[string]string {
	all := make(map[string]string, len(keys))
	for i, key := range keys {
		all[key] = texts[i]
	}
	return all
}

// load brings memory up to date with the database, and has what is pending committed.
func (s *Store) load(ctx context.Context) error {
	s.again = false
	var r reading
	if err := s.host.Database.Read(ctx, func(tx Tx) error { return r.read(tx, s.baseKeys()) }); err != nil {
		s.readFailed()
		return errors.Join(ErrUnavailable, err)
	}

	erased := s.followErasure(r.erasure)
	recovered := s.unreadable
	s.loaded, s.unreadable = true, false

	for _, g := range s.games {
		g.current = false
	}
	for _, l := range s.lists {
		l.current = false
	}
	clear(s.reading)
	s.inheritWithBases(r.bases)
	s.setEntries(r.entries)
	s.setSummaries(r.summaries)
	s.syncFirstPaint()
	if len(s.pending)+len(s.inherited) > 0 {
		s.commitNow()
	} else {
		s.unwritable = false // nothing is left that it has refused
	}

	switch {
	case erased:
		s.Erased.Notify()
	case recovered:
		s.Recovered.Notify()
	}
	s.Reloaded.Notify()
	s.Notify()
	return nil
}

// followErasure takes on the database's mark, and reports whether everything has been erased while this tab was open.
func (s *Store) followErasure(mark string) (erased bool) {
	if mark == s.erasure {
		return false
	}
	s.erasure = mark
	if mark == "" { // the browser has dropped the database
		s.host.Local.Remove(localErasureKey)
		return false
	}

	localKnows := s.host.Local.Get(localErasureKey) == mark
	erased = s.loaded || localKnows
	if erased {
		s.forget()
	} else { // the browser was killed before local storage had heard of it
		maps.DeleteFunc(s.pending, func(_ string, c *change) bool { return c.inherited })
		s.inherited = nil
	}
	if !localKnows {
		s.clearLocal(mark)
	}
	return erased
}

// Erase forgets everything, in every tab. If it returns nil, that is on the disk.
func (s *Store) Erase(ctx context.Context) error {
	erasure := s.host.Random()
	err := s.await(ctx, task.Run(s.host.Scheduler, func(ctx context.Context) error {
		return s.host.Database.Write(ctx, true, func(tx Tx) error {
			tx.Clear()
			tx.Put(erasureKey, erasure)
			return nil
		})
	}))
	if err == nil {
		s.erasure = erasure
	}
	s.forget()
	s.clearLocal(s.erasure)
	s.host.Broadcast()
	s.Reload()
	s.Erased.Notify()
	s.Notify()
	return err
}

// forget drops all that this tab holds, with its journal.
func (s *Store) forget() {
	for key := range s.pending {
		s.host.Local.Remove(s.journalKey(key))
	}
	version := s.version
	s.memory = newMemory()
	s.version += version
}

// clearLocal empties local storage, and notes which erasure that was for.
func (s *Store) clearLocal(erasure string) {
	for _, key := range s.host.Local.Keys() {
		if strings.HasPrefix(key, localPrefix) {
			s.host.Local.Remove(key)
		}
	}
	_ = s.host.Local.Set(localErasureKey, erasure) // without it, the next start empties it again
}
