// Package apptest runs the whole site natively, for tests of flows that take
// milliseconds: tabs on a shared storage, with a clock, a network and an engine
// that a test can hold up or break. Every action returns once nothing is left to run.
package apptest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"quartet/app/browser"
	"quartet/app/catalog"
	"quartet/app/catalog/coaches"
	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/shell"
)

// A Device is a browser with its storage.
type Device struct {
	testing.TB
	Storage
	scheduler

	// Games makes the catalogue, which is the site's own unless a test replaces it.
	Games func(i18n.Fetch) []shell.Game
	// Coaches answers the jobs of every tab.
	Coaches *engine.Server
	// Jobs counts those that it has been given, by name.
	Jobs map[string]int

	// Files whose names contain Hanging never come, and those that contain Failing fail.
	Hanging, Failing string
	// While EngineLoading or EngineBusy is set, jobs wait. While EngineDown is, they fail.
	EngineLoading, EngineBusy, EngineDown bool
	// Persistent says whether the browser has promised to keep its storage.
	Persistent bool
	// AskedToPersist counts the requests for that promise.
	AskedToPersist int
	// Traits are those of the browser, for the tabs that are opened from now on.
	Traits browser.Traits
	// Saved holds the files of the last export, by name.
	Saved       map[string][]byte
	ClosesSheet bool // the player closes the share sheet without saving

	tabs []*Tab
	name string // begins the ids that it draws
	ids  int
}

// Root returns the project's folder.
var Root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
})

var devices int // counts them, so that each draws ids of its own

// NewDevice returns a device with empty storage, at noon UTC on 1 March 2026.
func NewDevice(t testing.TB) *Device {
	t.Helper()
	devices++
	d := &Device{TB: t, name: fmt.Sprintf("d%dn", devices), Games: catalog.Games, Jobs: map[string]int{}}
	d.now, d.Coaches = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), coaches.Server(d.fetch)
	d.Must(i18n.LoadAll(os.DirFS(filepath.Join(Root(), "app"))))
	return d
}

// NewID returns an id that no device has returned before.
func (d *Device) NewID() string {
	d.ids++
	return fmt.Sprintf("%s%04d", d.name, d.ids)
}

// Must ends the test if err is set.
func (d *Device) Must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// Check fails the test unless got and want print the same.
func (d *Device) Check(what string, got, want any) {
	d.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		d.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Settle runs all that can run, and lets the tabs that are awake hear of each other.
func (d *Device) Settle() {
	for busy := true; busy; {
		for d.step() {
		}
		busy = false
		for _, tab := range d.tabs {
			if tab.unheard && !tab.closed && !tab.Asleep {
				tab.unheard, busy = false, true
				tab.Store.Reload()
			}
		}
	}
}

// Wait lets time pass.
func (d *Device) Wait(duration time.Duration) {
	d.now, d.uptime = d.now.Add(duration), d.uptime+duration
	d.Settle()
}

// SetClock sets the system's clock, and with it the time zone. No time passes.
func (d *Device) SetClock(now time.Time) { d.now = now }

func (d *Device) persistent(_ context.Context, ask bool) bool {
	if ask {
		d.AskedToPersist++
	}
	return d.Persistent
}

func (d *Device) fetch(ctx context.Context, name string) ([]byte, error) {
	matches := func(part string) bool { return part != "" && strings.Contains(name, part) }
	d.await(func() bool { return !matches(d.Hanging) || ctx.Err() != nil })
	if matches(d.Failing) || ctx.Err() != nil {
		return nil, errors.New("the network is down")
	}
	return os.ReadFile(filepath.Join(Root(), "public", name))
}

// deviceEngine is the device's [engine.Engine].
type deviceEngine struct{ *Device }

func (d deviceEngine) Ready() bool { return !d.EngineLoading }

func (d deviceEngine) Run(ctx context.Context, job string, input []byte, output func([]byte)) error {
	d.await(func() bool { return !d.EngineLoading && !d.EngineBusy || ctx.Err() != nil })
	if d.EngineDown {
		return engine.ErrUnavailable
	}
	d.Jobs[job]++
	return d.Coaches.Run(ctx, job, input, output)
}
