package store

import (
	"context"
	"encoding/json"
	"strings"

	"quartet/app/saved"
	"quartet/app/task"
)

// DevicePrefix begins the name of a bucket that is about this browser alone, and so is in no export.
const DevicePrefix = "device-"

// A Bucket is a feature's values, by key. All are in memory once the store has
// started, so they should be few. Of two edits of a value, anywhere, the later stands.
type Bucket[T any] struct {
	store  *Store
	prefix string
}

// NewBucket returns the bucket with a name. Its values must always have the same type.
func NewBucket[T any](s *Store, name string) Bucket[T] { return Bucket[T]{s, entryPrefix + name + "/"} }

// An entry is a bucket's value in memory.
type entry struct {
	saved.Entry
	text    string // as it was read, or ""
	decoded any    // nil until it is first needed
}

// Get returns the value under a key, which the caller must not change. One that does not open counts as missing.
func (b Bucket[T]) Get(key string) (value T, ok bool) {
	e := b.store.entries[b.prefix+key]
	if e == nil || e.Removed {
		return value, false
	}
	if e.decoded == nil {
		if err := json.Unmarshal(e.Value, &value); err == nil {
			e.decoded = value
		}
	}
	value, ok = e.decoded.(T)
	return value, ok
}

// All returns every value, by key.
func (b Bucket[T]) All() map[string]T {
	all := map[string]T{}
	for name := range b.store.entries {
		key, inBucket := strings.CutPrefix(name, b.prefix)
		if !inBucket {
			continue
		}
		if value, ok := b.Get(key); ok {
			all[key] = value
		}
	}
	return all
}

// Put edits the value under a key.
func (b Bucket[T]) Put(key string, value T) {
	b.store.edit(b.prefix+key, saved.Entry{Value: saved.Encode(value)}, value, true)
	b.store.Notify()
}

// putQuietly is Put for a value that changes as often as a game does. No listener hears of it.
func (b Bucket[T]) putQuietly(key string, value T) {
	b.store.edit(b.prefix+key, saved.Entry{Value: saved.Encode(value)}, value, false)
}

// Offer adds a value that the player has not chosen. Any edit or removal under its key, anywhere, stands over it.
func (b Bucket[T]) Offer(key string, value T) {
	if b.store.entries[b.prefix+key] == nil {
		b.store.change(b.prefix+key, change{Entry: &saved.Entry{Value: saved.Encode(value)}}, true)
		b.store.Notify()
	}
}

// Remove removes a value, and leaves a mark so that no merge brings it back.
func (b Bucket[T]) Remove(key string) {
	b.store.edit(b.prefix+key, saved.Entry{Stamp: saved.Stamp{Removed: true}}, nil, true)
	b.store.Notify()
}

// Evict makes room by dropping values without a mark, in the background.
func (b Bucket[T]) Evict(keys ...string) {
	s := b.store
	task.Run(s.host.Scheduler, func(ctx context.Context) error {
		if err := s.Flush(ctx); err != nil {
			return err
		}
		defer s.Reload()
		_, err := s.write(ctx, false, func(w *writer) error {
			for _, key := range keys {
				w.tx.Delete(b.prefix + key)
			}
			return nil
		})
		return err
	})
}

// edit stamps an entry as later than the one that it replaces, even if the system's clock was set back.
func (s *Store) edit(key string, e saved.Entry, decoded any, urgent bool) {
	e.Edited = s.host.Scheduler.Now().UnixMilli()
	if old := s.entries[key]; old != nil {
		e.Edited = max(e.Edited, old.Edited+1)
	}
	s.change(key, change{Entry: &e}, urgent)
	s.entries[key].decoded = decoded
}

// Entries returns the entries that belong in an export, by bucket, "/" and key.
func (s *Store) Entries() map[string]saved.Entry {
	entries := map[string]saved.Entry{}
	for key, e := range s.entries {
		if name := strings.TrimPrefix(key, entryPrefix); !strings.HasPrefix(name, DevicePrefix) {
			entries[name] = e.Entry
		}
	}
	return entries
}

// AddEntries merges entries, named as [Store.Entries] has them, into their buckets.
func (s *Store) AddEntries(entries map[string]saved.Entry) {
	for name, e := range entries {
		s.change(entryPrefix+name, change{Entry: &e}, true)
	}
	s.syncFirstPaint()
	s.Notify()
}

func (m *memory) mergeEntry(key string, e saved.Entry) {
	old := m.entries[key]
	if old != nil {
		e = saved.MergeEntries(old.Entry, e)
	}
	if old == nil || old.Stamp != e.Stamp || string(old.Value) != string(e.Value) {
		m.entries[key] = &entry{Entry: e}
	}
}

// setEntries replaces the entries in memory by those of the database, and those that are pending.
func (m *memory) setEntries(texts map[string]string) {
	old := m.entries
	m.entries = make(map[string]*entry, len(texts))
	for key, text := range texts {
		e := old[key]
		if e == nil || e.text != text {
			e = &entry{text: text}
			if json.Unmarshal([]byte(text), &e.Entry) != nil {
				continue
			}
		}
		m.entries[key] = e
	}
	for key, c := range m.pending {
		if c.Entry != nil {
			m.mergeEntry(key, *c.Entry)
		}
	}
}
