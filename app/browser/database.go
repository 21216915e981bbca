package browser

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The object stores. Lines stand apart so that all can be read without their documents.
const (
	lineStore     = "lines"
	documentStore = "documents"
)

// Database is an IndexedDB database that keeps, under each id, a document and
// a line that sums it up. Neither may contain a line break. Its methods wait.
type Database struct {
	Name string

	opening sync.Mutex
	handle  app.Value
}

// scanSize is how many documents are read at a time.
const scanSize = 500

// Lines returns every line.
func (d *Database) Lines() (lines []string, err error) {
	err = d.transact("readonly", func(tx app.Value) error {
		lines, err = texts(tx.Call("objectStore", lineStore).Call("getAll"))
		return err
	})
	return lines, err
}

// Scan shows visit all documents, some at a time, until it returns an error.
func (d *Database) Scan(visit func(ids, documents []string) error) error {
	for last := ""; ; {
		var ids, documents []string
		err := d.transact("readonly", func(tx app.Value) (err error) {
			store, rest := tx.Call("objectStore", documentStore), Global("IDBKeyRange").Call("lowerBound", last, true)
			keys := store.Call("getAllKeys", rest, scanSize)
			if documents, err = texts(store.Call("getAll", rest, scanSize)); err == nil {
				ids = split(keys.Get("result")) // requests finish in order
			}
			return err
		})
		if err != nil || len(ids) == 0 {
			return err
		}
		if err := visit(ids, documents); err != nil {
			return err
		}
		last = ids[len(ids)-1]
	}
}

// Documents returns the document under each id, or "" where there is none.
func (d *Database) Documents(ids ...string) (documents []string, err error) {
	if len(ids) == 0 {
		return nil, nil
	}
	err = d.transact("readonly", func(tx app.Value) error {
		documents, err = get(tx.Call("objectStore", documentStore), ids)
		return err
	})
	return documents, err
}

// Update shows revise the line now under each of ids ("" if none), and stores
// what it returns unless that is empty. It is all or nothing, and no other tab
// comes between the reading and the writing.
func (d *Database) Update(ids []string, revise func(i int, line string) (newLine, document string)) error {
	if len(ids) == 0 {
		return nil
	}
	return d.transact("readwrite", func(tx app.Value) error {
		lines, documents := tx.Call("objectStore", lineStore), tx.Call("objectStore", documentStore)
		old, err := getIfAny(lines, ids)
		if err != nil {
			return err
		}
		for i, id := range ids {
			if line, document := revise(i, old[i]); line != "" {
				lines.Call("put", line, id)
				documents.Call("put", document, id)
			}
		}
		return outcome(tx, "complete", "abort")
	})
}

// Clear forgets everything.
func (d *Database) Clear() error {
	return d.transact("readwrite", func(tx app.Value) error {
		tx.Call("objectStore", lineStore).Call("clear")
		tx.Call("objectStore", documentStore).Call("clear")
		return outcome(tx, "complete", "abort")
	})
}

// transact does work in a transaction. Browsers close or lose a connection
// without warning, so after a failure it tries once more on a new one.
func (d *Database) transact(mode string, work func(tx app.Value) error) error {
	if d.attempt(mode, work) == nil {
		return nil
	}
	if d.handle != nil {
		d.handle.Call("close")
		d.handle = nil
	}
	return d.attempt(mode, work)
}

// attempt does work in a transaction, and aborts it if JavaScript throws.
func (d *Database) attempt(mode string, work func(tx app.Value) error) error {
	var tx app.Value
	var err error
	thrown := Try(func() {
		if tx, err = d.begin(mode); err == nil {
			defer abortOnFreeze(tx)()
			err = work(tx)
		}
	})
	if thrown != nil && tx != nil {
		_ = Try(func() { tx.Call("abort") })
	}
	return cmp.Or(thrown, err)
}

// abortOnFreeze aborts tx if the page goes into the back/forward cache before stop
// is called. WebKit would leave it open there, and every later page would wait for it.
func abortOnFreeze(tx app.Value) (stop func()) {
	return Listen(app.Window(), "pagehide", func(e app.Event) {
		if e.Get("persisted").Bool() {
			_ = Try(func() { tx.Call("abort") }) // It throws if tx is committing, which needs no page.
		}
	})
}

// begin starts a transaction, and opens the database if need be.
func (d *Database) begin(mode string) (app.Value, error) {
	d.opening.Lock()
	defer d.opening.Unlock()
	if d.handle == nil {
		if err := d.open(); err != nil {
			return nil, err
		}
	}
	return d.handle.Call("transaction", []any{lineStore, documentStore}, mode), nil
}

func (d *Database) open() error {
	// Where storage is blocked, even reading the property throws, and Go only catches that in a call.
	request := Global("Reflect").Call("get", app.Window(), "indexedDB").Call("open", d.Name, 1)
	defer Listen(request, "upgradeneeded", func(app.Event) {
		request.Get("result").Call("createObjectStore", lineStore)
		request.Get("result").Call("createObjectStore", documentStore)
	})()
	handle, err := result(request)
	if err != nil {
		return err
	}
	// Closing lets another tab upgrade or delete the database.
	handle.Set("onversionchange", handle.Get("close").Call("bind", handle))
	d.handle = handle
	return nil
}

// result waits for a request. Go resumes the caller before the event handler
// returns, so the request's transaction is still active.
func result(request app.Value) (app.Value, error) {
	if err := outcome(request, "success", "error"); err != nil {
		return app.Undefined(), err
	}
	return request.Get("result"), nil
}

// get waits for the text under each of ids in an object store.
func get(store app.Value, ids []string) ([]string, error) {
	requests := make([]app.Value, len(ids))
	for i, id := range ids {
		requests[i] = store.Call("get", id)
	}
	if _, err := result(requests[len(ids)-1]); err != nil { // requests finish in order
		return nil, err
	}
	found := make([]string, len(ids))
	for i, request := range requests {
		if value := request.Get("result"); !value.IsUndefined() {
			found[i] = value.String()
		}
	}
	return found, nil
}

// getIfAny is like get, but first asks whether the store has anything from the least of ids to
// the greatest. An import's ids come in order and are mostly new, so that spares it a request for each.
func getIfAny(store app.Value, ids []string) ([]string, error) {
	first, err := result(store.Call("getKey", Global("IDBKeyRange").Call("bound", slices.Min(ids), slices.Max(ids))))
	if err != nil || first.IsUndefined() {
		return make([]string, len(ids)), err
	}
	return get(store, ids)
}

// texts waits for a request that gives an array of texts.
func texts(request app.Value) ([]string, error) {
	array, err := result(request)
	if err != nil {
		return nil, err
	}
	return split(array), nil
}

// split returns an array's texts. One long string crosses into Go far quicker than many short ones.
func split(array app.Value) []string {
	if array.Length() == 0 {
		return nil
	}
	return strings.Split(array.Call("join", "\n").String(), "\n")
}
