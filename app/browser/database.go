package browser

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Database is one object store of an IndexedDB database, which keeps texts under keys that are texts.
type Database struct {
	Name, Table string
	// IfExists keeps a database that is not there from being made. Its transactions then do nothing.
	IfExists bool

	opening sync.Mutex
	handle  app.Value
}

// A Tx is a transaction. It has the methods of the store's.
type Tx = interface {
	Get(keys ...string) ([]string, error)
	Scan(prefix, after string, limit int) (keys, texts []string, err error)
	Put(key, text string)
	Delete(key string)
	Clear()
}

// openLimit is how long one try at opening a database may take. Some browsers never answer, yet answer the next.
const openLimit = 5 * time.Second

var errAbsent = errors.New("there is no such database")

// Read calls work with a transaction that only reads.
func (d *Database) Read(ctx context.Context, work func(Tx) error) error {
	return d.transact(ctx, "readonly", "default", work)
}

// Write stores all that work does, or nothing. If durable, it returns only once that has been flushed to the disk.
func (d *Database) Write(ctx context.Context, durable bool, work func(Tx) error) error {
	if durable {
		return d.transact(ctx, "readwrite", "strict", work)
	}
	return d.transact(ctx, "readwrite", "relaxed", work)
}

// transact does work in a transaction. Browsers close or lose a connection
// without warning, so after a failure on an old one it tries once more on a new one.
func (d *Database) transact(ctx context.Context, mode, durability string, work func(Tx) error) error {
	old := d.handle
	err := d.attempt(ctx, mode, durability, work)
	if err != nil && old != nil {
		old.Call("close")
		if d.handle != nil && d.handle.Equal(old) {
			d.handle = nil
		}
		err = d.attempt(ctx, mode, durability, work)
	}
	if errors.Is(err, errAbsent) {
		return nil
	}
	return err
}

// attempt does work in a transaction, and aborts that if the work fails or JavaScript throws.
func (d *Database) attempt(ctx context.Context, mode, durability string, work func(Tx) error) (err error) {
	var tx app.Value
	thrown := Try(func() {
		if err = d.connect(ctx); err != nil {
			return
		}
		tx = d.handle.Call("transaction", d.Table, mode, map[string]any{"durability": durability})
		defer abortOnFreeze(tx)()
		err = work(table{tx.Call("objectStore", d.Table)})
		if err == nil && mode != "readonly" {
			err = outcome(context.Background(), tx, "complete", "abort") // the caller must learn whether it was stored
		}
	})
	err = cmp.Or(thrown, err)
	if err != nil && tx != nil {
		_ = Try(func() { tx.Call("abort") }) // it throws if tx has ended
	}
	return err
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

// connect opens the database, unless it is open.
func (d *Database) connect(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), openLimit)
	defer cancel()
	d.opening.Lock()
	defer d.opening.Unlock()
	if d.handle != nil {
		return nil
	}

	// Where storage is blocked, even reading the property throws, and Go only catches that in a call.
	request := Global("Reflect").Call("get", app.Window(), "indexedDB").Call("open", d.Name, 1)
	absent := false
	onUpgrade := app.FuncOf(func(app.Value, []app.Value) any {
		absent = d.IfExists
		if absent {
			request.Get("transaction").Call("abort")
		} else {
			request.Get("result").Call("createObjectStore", d.Table)
		}
		return nil
	})
	request.Set("onupgradeneeded", onUpgrade)
	err := outcome(ctx, request, "success", "error")
	if !errors.Is(err, context.DeadlineExceeded) { // an answer that comes late must still find its handler
		onUpgrade.Release()
	}
	switch {
	case absent:
		return errAbsent
	case err != nil:
		return err
	}

	d.handle = request.Get("result")
	// Closing lets another tab upgrade or delete the database.
	d.handle.Set("onversionchange", d.handle.Get("close").Call("bind", d.handle))
	return nil
}
