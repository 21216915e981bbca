// Package storetest is a browser's storage in memory, for tests.
package storetest

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"quartet/app/store"
)

// ErrRefused is the error of storage that a test has made to fail.
var ErrRefused = errors.New("storage refuses")

// A Profile is the storage that a browser's tabs share.
type Profile struct {
	Local       map[string]string
	Archive     Archive
	Checkpoints Archive
	Assessments Archive

	// Refuse, if set, says which writes to local storage fail.
	Refuse func(key, text string) bool
	// Written counts the bytes that local storage has taken.
	Written int

	name string
	ids  int
	tabs []*Tab
}

// NewProfile returns empty storage. The ids that it draws begin with name.
func NewProfile(name string) *Profile {
	empty := func() Archive { return Archive{Entries: map[string]Entry{}} }
	return &Profile{name: name, Local: map[string]string{}, Archive: empty(), Checkpoints: empty(), Assessments: empty()}
}

// NewID returns an id that it has not returned before.
func (p *Profile) NewID() string {
	p.ids++
	return fmt.Sprintf("%s%04d", p.name, p.ids)
}

// A Tab is one tab's store. It hears of other tabs only when told to [Tab.Listen].
type Tab struct {
	*store.Store
	Errors []error
	// Hear is told of each key that another tab has set. It is the store's OnStorage unless a test replaces it.
	Hear func(key, text string)

	profile *Profile
	events  []event
}

type event struct{ key, text string }

// Open opens a tab, as a first visit or a reload does.
func (p *Profile) Open() *Tab {
	tab := &Tab{profile: p}
	tab.Store = store.New(local{tab}, &p.Archive, &p.Checkpoints, &p.Assessments, p.NewID)
	tab.Hear = tab.OnStorage
	tab.OnError = func(err error) { tab.Errors = append(tab.Errors, err) }
	p.tabs = append(p.tabs, tab)
	return tab
}

// Listen delivers what other tabs have written since the last call, and reports whether there was anything.
func (t *Tab) Listen() bool {
	events := t.events
	t.events = nil
	for _, e := range events {
		t.Hear(e.key, e.text)
	}
	return events != nil
}

// Export returns the tab's export as one file, however large.
func (t *Tab) Export() []byte {
	files, _ := t.Store.Export(math.MaxInt, Unwatched)
	return files[0]
}

// Import imports a file to its end.
func (t *Tab) Import(text string, verify func(*store.Game) error) (store.Report, error) {
	return t.Store.Import(text, verify, Unwatched)
}

// Unwatched is a [store.Progress] that does nothing.
func Unwatched(_, _ int) error { return nil }

// local is a tab's way to local storage.
type local struct{ *Tab }

func (l local) Get(key string) string { return l.profile.Local[key] }

func (l local) Keys() []string { return slices.Sorted(maps.Keys(l.profile.Local)) }

func (l local) Set(key, text string) error {
	if refuse := l.profile.Refuse; refuse != nil && refuse(key, text) {
		return ErrRefused
	}
	l.profile.Local[key] = text
	l.profile.Written += len(text)
	l.tellOthers(event{key, text})
	return nil
}

func (l local) Remove(key string) {
	delete(l.profile.Local, key)
	l.tellOthers(event{key, ""})
}

func (l local) tellOthers(e event) {
	for _, tab := range l.profile.tabs {
		if tab != l.Tab {
			tab.events = append(tab.events, e)
		}
	}
}

// An Entry is what an archive keeps under an id.
type Entry struct {
	Line     string `json:"line"`
	Document string `json:"document"`
}

// Archive is a [store.Archive].
type Archive struct {
	Entries map[string]Entry
	Err     error // if set, every method fails with it

	// Meanwhile, if set, runs while a caller waits for a document.
	Meanwhile func()
}

// Lines returns every line.
func (a *Archive) Lines() (lines []string, err error) {
	if a.Err != nil {
		return nil, a.Err
	}
	for _, id := range slices.Sorted(maps.Keys(a.Entries)) {
		lines = append(lines, a.Entries[id].Line)
	}
	return lines, nil
}

// Documents returns the document under each id.
func (a *Archive) Documents(ids ...string) (documents []string, err error) {
	if a.Err != nil {
		return nil, a.Err
	}
	for _, id := range ids {
		documents = append(documents, a.Entries[id].Document)
	}
	if a.Meanwhile != nil {
		a.Meanwhile()
	}
	return documents, nil
}

// Scan shows visit all documents, three at a time.
func (a *Archive) Scan(visit func(ids, documents []string) error) error {
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(a.Entries)), 3) {
		documents, err := a.Documents(ids...)
		if err == nil {
			err = visit(ids, documents)
		}
		if err != nil {
			return err
		}
	}
	return a.Err
}

// Update stores what revise returns for each id.
func (a *Archive) Update(ids []string, revise func(i int, line string) (newLine, document string)) error {
	if a.Err != nil {
		return a.Err
	}
	for i, id := range ids {
		if line, document := revise(i, a.Entries[id].Line); line != "" {
			a.Entries[id] = Entry{line, document}
		}
	}
	return nil
}

// Clear forgets everything.
func (a *Archive) Clear() error {
	if a.Err == nil {
		clear(a.Entries)
	}
	return a.Err
}
