package session

import (
	"time"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/store"
)

// Env is all that a session needs from outside. The browser gives one, and so do the tests.
type Env struct {
	Store   *store.Store
	Engine  engine.Engine
	History address.History
	Scheduler

	Origin string        // the site's scheme and host, for links
	Random func() string // lower-case letters and digits, for ids and seeds
}

// A Scheduler tells the time and runs work on the page's one thread. Work gives
// way to other work only while it waits, so nothing needs a lock.
type Scheduler interface {
	// Now returns the time in the player's zone.
	Now() time.Time
	// Uptime returns a steady time, whatever is done to the system's clock.
	Uptime() time.Duration
	// Go runs work that may wait, after the caller has returned.
	Go(work func())
	// After runs work once d has passed, unless stop is called first.
	After(d time.Duration, work func()) (stop func())
}

// Today returns the player's date.
func (e Env) Today() day.Day { return day.Of(e.Now()) }
