package store

import (
	"context"
	"encoding/json"
	"maps"

	"quartet/app/saved"
)

// A Cache is a feature's bucket of values that can be worked out again. They may be many, so they are read
// when they are needed. They are in no export, and one that is lost or damaged is no error.
type Cache[T any] struct {
	store  *Store
	prefix string
}

// NewCache returns the cache with a name.
func NewCache[T any](s *Store, name string) Cache[T] { return Cache[T]{s, name + "/"} }

// Load returns the values that there are under some keys.
func (c Cache[T]) Load(ctx context.Context, keys ...string) map[string]T {
	if len(keys) == 0 {
		return nil
	}
	values := map[string]T{}
	_ = c.store.read(ctx, func(tx Tx) error {
		texts, err := tx.Get(withPrefix(cachePrefix+c.prefix, keys)...)
		for i, text := range texts {
			var value T
			if json.Unmarshal([]byte(text), &value) == nil {
				values[keys[i]] = value
			}
		}
		return err
	})
	return maps.Clone(values) // a reading that came too late may still add to it
}

// Put keeps a value, in the background.
func (c Cache[T]) Put(key string, value T) {
	c.store.Merge(Batch{Cached: map[string]string{c.prefix + key: string(saved.Encode(value))}})
}
