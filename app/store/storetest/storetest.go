// Package storetest is a browser's storage in memory, for tests.
package storetest

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"quartet/app/store"
)

// ErrRefused is the error of storage that a test has made to fail.
var ErrRefused = errors.New("storage refuses")

// Local is a [store.Local].
type Local struct {
	Items map[string]string
	// Refuse, if set, says which writes fail.
	Refuse func(key, text string) bool
	// Written counts the bytes that it has taken.
	Written int
}

// Get returns the text under a key.
func (l *Local) Get(key string) string { return l.Items[key] }

// Keys returns every key, in order.
func (l *Local) Keys() []string { return slices.Sorted(maps.Keys(l.Items)) }

// Remove forgets a key.
func (l *Local) Remove(key string) { delete(l.Items, key) }

// Set stores a text.
func (l *Local) Set(key, text string) error {
	if l.Refuse != nil && l.Refuse(key, text) {
		return ErrRefused
	}
	if l.Items == nil {
		l.Items = map[string]string{}
	}
	l.Items[key] = text
	l.Written += len(text)
	return nil
}

// Database is a [store.Database]. The zero value is an empty one that works.
type Database struct {
	Texts map[string]string
	// While Down is set every transaction fails, and while Full is, every one that writes.
	Down, Full bool
	// Before, if set, is called before each transaction.
	Before func(writes bool)
	// Transactions counts them, and BytesRead what they have read.
	Transactions, BytesRead int
}

// Read implements [store.Database].
func (d *Database) Read(_ context.Context, work func(store.Tx) error) error {
	return d.transact(false, work)
}

// Write implements [store.Database].
func (d *Database) Write(_ context.Context, _ bool, work func(store.Tx) error) error {
	return d.transact(true, work)
}

func (d *Database) transact(writes bool, work func(store.Tx) error) error {
	if d.Before != nil {
		d.Before(writes)
	}
	if d.Down {
		return ErrRefused
	}
	d.Transactions++
	t := &tx{Database: d, written: map[string]string{}}
	if err := work(t); err != nil || !writes {
		return err
	}
	if d.Full && !t.cleared {
		return ErrRefused
	}

	if d.Texts == nil || t.cleared {
		d.Texts = map[string]string{}
	}
	for key, text := range t.written {
		d.Texts[key] = text
		if text == "" {
			delete(d.Texts, key)
		}
	}
	return nil
}

// WithPrefix returns the keys that have a prefix, in order.
func (d *Database) WithPrefix(prefix string) (keys []string) {
	for key := range d.Texts {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// A tx reads what the database had when it began. The store never reads what it has written in the same one.
type tx struct {
	*Database
	written map[string]string // "" for what is deleted
	cleared bool
}

func (t *tx) Get(keys ...string) (texts []string, err error) {
	for _, key := range keys {
		texts = append(texts, t.Texts[key])
		t.BytesRead += len(t.Texts[key])
	}
	return texts, nil
}

func (t *tx) Scan(prefix, after string, limit int) (keys, texts []string, err error) {
	keys = slices.DeleteFunc(t.WithPrefix(prefix), func(key string) bool { return key <= after })
	keys = keys[:min(len(keys), limit)]
	texts, err = t.Get(keys...)
	return keys, texts, err
}

func (t *tx) Put(key, text string) { t.written[key] = text }
func (t *tx) Delete(key string)    { t.written[key] = "" }

func (t *tx) Clear() {
	t.cleared = true
	clear(t.written)
}
