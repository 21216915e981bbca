package store

import (
	"context"

	"quartet/app/saved"
	"quartet/app/task"
)

// A Host is what a store needs of its browser.
type Host struct {
	Database  Database
	Local     Local
	Scheduler task.Scheduler
	// Random draws lower-case letters and digits.
	Random func() string
	// Broadcast has [Store.Reload] called in every other tab.
	Broadcast func()
	// Figures gives what the games want tallied. It may be nil.
	Figures saved.Figures
}

// Local is a small store of texts that answers at once, and reaches the disk late. "" stands for no text.
type Local interface {
	Get(key string) string
	Set(key, text string) error
	Remove(key string)
	Keys() []string
}

// A Database keeps texts in the order of their keys. "" stands for no text.
type Database interface {
	// Read calls work with a transaction that sees no write but those before it.
	Read(ctx context.Context, work func(Tx) error) error
	// Write is like Read, and stores all that work did or nothing. If durable, it returns only once
	// that would outlast a loss of power. Both may call work again after a failure.
	Write(ctx context.Context, durable bool, work func(Tx) error) error
}

// A Tx is a transaction. Its work may wait for nothing but its methods.
// It is an alias, so that a database need not import this package.
type Tx = interface {
	// Get returns the text under each key.
	Get(keys ...string) ([]string, error)
	// Scan returns up to limit texts whose keys have a prefix and come after a key, which may be "".
	Scan(prefix, after string, limit int) (keys, texts []string, err error)
	Put(key, text string)
	Delete(key string)
	Clear()
}

// The keys in the database. README.md describes their values.
const (
	erasureKey    = "erasure"
	gamePrefix    = "game/"    // + id
	aliasPrefix   = "alias/"   // + an id of an earlier format
	asidePrefix   = "aside/"   // + a hash of the text
	entryPrefix   = "entry/"   // + bucket + "/" + key
	cachePrefix   = "cache/"   // + bucket + "/" + key
	undoPrefix    = "undo/"    // + the key of a receipt
	summaryPrefix = "summary/" // + game + "/" + mode
	stalePrefix   = "stale/"   // likewise
	historyPrefix = "history/" // + game + "/" + mode + "/" + a result's place
	dailyPrefix   = "daily/"   // + game + "/" + a result's place
	openPrefix    = "open/"    // likewise
	friendPrefix  = "friend/"  // + game + "/" + the date, if it is a daily game + "/" + a start's id + "/" + a player's
)

// The keys in local storage. The boot script reads the last two.
const (
	localPrefix     = "quartet."
	localErasureKey = localPrefix + "erasure"
	journalPrefix   = localPrefix + "journal." // + tab + "." + a key of the database
	settingPrefix   = localPrefix + "setting." // + name
	shownPrefix     = localPrefix + "current." // + game
)

// scanSize is how many texts are read at a time.
const scanSize = 500

// scanAll returns every text whose key has a prefix.
func scanAll(tx Tx, prefix string) (keys, texts []string, err error) {
	for after := ""; ; {
		moreKeys, moreTexts, err := tx.Scan(prefix, after, scanSize)
		keys = append(keys, moreKeys...)
		texts = append(texts, moreTexts...)
		if err != nil || len(moreKeys) < scanSize {
			return keys, texts, err
		}
		after = keys[len(keys)-1]
	}
}
