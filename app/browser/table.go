package browser

import (
	"context"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A table is an object store within a transaction. It implements [Tx].
type table struct{ store app.Value }

func (t table) Put(key, text string) { t.store.Call("put", text, key) }
func (t table) Delete(key string)    { t.store.Call("delete", key) }
func (t table) Clear()               { t.store.Call("clear") }

func (t table) Scan(prefix, after string, limit int) (keys, texts []string, err error) {
	within := Global("IDBKeyRange").Call("bound", max(prefix, after), prefix+"\uffff", after != "")
	keysRequest := t.store.Call("getAllKeys", within, limit)
	values, err := result(t.store.Call("getAll", within, limit))
	if err != nil {
		return nil, nil, err
	}
	return split(keysRequest.Get("result")), split(values), nil // requests finish in order
}

// manyKeys is the number from which it pays to ask first which keys there are.
const manyKeys = 20

func (t table) Get(keys ...string) ([]string, error) {
	mayExist := func(string) bool { return true }
	if len(keys) >= manyKeys {
		var err error
		if mayExist, err = t.survey(keys); err != nil {
			return nil, err
		}
	}

	requests := make([]app.Value, len(keys))
	var last app.Value
	for i, key := range keys {
		if mayExist(key) {
			last = t.store.Call("get", key)
			requests[i] = last
		}
	}
	texts := make([]string, len(keys))
	if last == nil {
		return texts, nil
	}
	if _, err := result(last); err != nil { // requests finish in order
		return nil, err
	}
	for i, request := range requests {
		if request != nil && !request.Get("result").IsUndefined() {
			texts[i] = request.Get("result").String()
		}
	}
	return texts, nil
}

// survey lists what the table has from the least of some keys on. An import's
// keys come in order and are mostly new, so that spares it a request for each.
func (t table) survey(keys []string) (mayExist func(key string) bool, err error) {
	limit := 8 * len(keys)
	found, err := result(t.store.Call("getAllKeys", Global("IDBKeyRange").Call("bound", slices.Min(keys), slices.Max(keys)), limit))
	if err != nil {
		return nil, err
	}
	listed := split(found)
	return func(key string) bool {
		i, exists := slices.BinarySearch(listed, key)
		return exists || i == limit // or it lies beyond those listed
	}, nil
}

// result waits for a request. Go resumes the caller before the event handler
// returns, so the request's transaction is still active.
func result(request app.Value) (app.Value, error) {
	if err := outcome(context.Background(), request, "success", "error"); err != nil {
		return app.Undefined(), err
	}
	return request.Get("result"), nil
}

// separator is a character that neither JSON nor a key has.
const separator = "\x1e"

// split returns an array's texts. One long string crosses into Go far quicker than many short ones.
func split(array app.Value) []string {
	if array.Length() == 0 {
		return nil
	}
	return strings.Split(array.Call("join", separator).String(), separator)
}
