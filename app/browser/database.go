package browser

import (
	"cmp"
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

// Lines returns every line.
func (d *Database) Lines() ([]string, error) { return d.all(lineStore) }

// Documents returns every document.
func (d *Database) Documents() ([]string, error) { return d.all(documentStore) }

func (d *Database) all(store string) (texts []string, err error) {
	err = d.transact("readonly", func(tx app.Value) error {
		values, err := result(tx.Call("objectStore", store).Call("getAll"))
		if err == nil && values.Length() > 0 {
			// One long string crosses into Go far quicker than many short ones.
			texts = strings.Split(values.Call("join", "\n").String(), "\n")
		}
		return err
	})
	return texts, err
}

// Document returns the document under id, or "" if there is none.
func (d *Database) Document(id string) (document string, err error) {
	err = d.transact("readonly", func(tx app.Value) error {
		value, err := result(tx.Call("objectStore", documentStore).Call("get", id))
		document = textOf(value)
		return err
	})
	return document, err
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
		requests := make([]app.Value, len(ids))
		for i, id := range ids {
			requests[i] = lines.Call("get", id)
		}
		if _, err := result(requests[len(ids)-1]); err != nil { // requests finish in order
			return err
		}
		for i, id := range ids {
			if line, document := revise(i, textOf(requests[i].Get("result"))); line != "" {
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

// transact does work in a transaction, and aborts it if JavaScript throws.
func (d *Database) transact(mode string, work func(tx app.Value) error) error {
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

// begin starts a transaction. It opens the database the first time, and again
// if the browser has closed it.
func (d *Database) begin(mode string) (tx app.Value, err error) {
	d.opening.Lock()
	defer d.opening.Unlock()
	start := func() { tx = d.handle.Call("transaction", []any{lineStore, documentStore}, mode) }
	if d.handle != nil && Try(start) == nil {
		return tx, nil
	}
	if err := d.open(); err != nil {
		return nil, err
	}
	start()
	return tx, nil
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

func textOf(value app.Value) string {
	if value.IsUndefined() {
		return ""
	}
	return value.String()
}
