package browser

import (
	"errors"
	"sync"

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

// OnStorage calls handle when another tab changes a key. The text is "" if
// the key was removed, and so is the key if all were.
func OnStorage(handle func(key, text string)) {
	Listen(app.Window(), "storage", func(e app.Event) {
		text := func(name string) string {
			if e.Get(name).IsNull() {
				return ""
			}
			return e.Get(name).String()
		}
		handle(text("key"), text("newValue"))
	})
}

// askedKey is no setting, since an export must not carry it to another browser.
const askedKey = "quartet.asked-to-persist"

// AskToPersist asks the browser not to clear storage when it runs low on room.
// Some browsers put the question to the player, so it asks only once.
var AskToPersist = sync.OnceFunc(func() {
	var local LocalStorage
	if local.Get(askedKey) != "" || local.Set(askedKey, "yes") != nil {
		return
	}
	if storage := Global("navigator").Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		go func() { _, _ = Await(storage.Call("persist")) }() // a refusal changes nothing for us
	}
})
