package browser

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// LocalStorage is the browser's small, synchronous store of texts.
type LocalStorage struct{}

// Get returns the text under key, or "" if there is none to be had.
func (LocalStorage) Get(key string) (text string) {
	_ = Try(func() {
		if item := Global("localStorage").Call("getItem", key); !item.IsNull() {
			text = item.String()
		}
	})
	return text
}

// Set stores text under key. It fails if storage is full or blocked.
func (LocalStorage) Set(key, text string) error {
	if Host().Get("storageBlocked").Truthy() {
		return errors.New("the browser blocks storage")
	}
	return Try(func() { Global("localStorage").Call("setItem", key, text) })
}

// Remove forgets key.
func (LocalStorage) Remove(key string) {
	_ = Try(func() { Global("localStorage").Call("removeItem", key) })
}

// Keys lists all keys.
func (LocalStorage) Keys() (keys []string) {
	_ = Try(func() {
		storage := Global("localStorage")
		for i := range storage.Get("length").Int() {
			keys = append(keys, storage.Call("key", i).String())
		}
	})
	return keys
}

// A Channel reaches the site's other tabs. Its messages carry nothing.
type Channel struct{ handle app.Value }

// NewChannel joins the channel with a name.
func NewChannel(name string) Channel { return Channel{Global("BroadcastChannel").New(name)} }

// Post has the listener called in every other tab.
func (c Channel) Post() {
	_ = Try(func() { c.handle.Call("postMessage", 0) }) // they catch up when they come into view
}

// Listen calls heard whenever another tab has posted.
func (c Channel) Listen(heard func()) { Listen(c.handle, "message", func(app.Event) { heard() }) }

// Persistent reports whether the browser has promised never to clear the site's
// storage by itself. With ask, it first asks for that promise.
func Persistent(ctx context.Context, ask bool) bool {
	storage, method := Global("navigator").Get("storage"), "persisted"
	if ask {
		method = "persist"
	}
	if !storage.Truthy() || !storage.Get(method).Truthy() {
		return false
	}
	granted, err := Await(ctx, storage.Call(method))
	return err == nil && granted.Truthy()
}
