// Package devices keeps one player's history whole across their devices, by links that carry its outcomes.
package devices

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/devices/parcel"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
)

// Path is where the page is that shows a link, or opens one.
const Path = "/devices"

// A Game is what the links need to know of a game.
type Game struct {
	Name    string
	Measure func(mode string) saved.Measure
	Guesses bool                   // its moves are guesses, and so few
	IsDaily func(mode string) bool // reports whether the mode has a daily game

	Figures         saved.Figures
	Highest, Lowest []saved.Measure // those of the figures that have a record
}

// Devices makes and takes the links of one tab.
type Devices struct {
	Env   features.Env
	Games []Game
	// Apart is set in a browser whose storage an installed app does not share, so that links must be pasted there.
	Apart bool
	// Buckets names those whose entries travel, and Accepts says whether a value belongs in one.
	Buckets []string
	Accepts func(bucket, key string, value json.RawMessage) bool
	// OnAdded is called whenever a link has added something.
	OnAdded func()

	screen  screen
	working *task.Task[struct{}] // for the screen

	event.Listeners // hear of the screen
}

// Link returns a link with as much of the player's history as fits.
func (d *Devices) Link(ctx context.Context) (parcel.Link, error) {
	p, err := d.gather(ctx)
	if err != nil {
		return parcel.Link{}, err
	}
	return parcel.Pack.Call(ctx, d.Env.Engine, parcel.Order{Parcel: p, Page: d.Env.Origin + Path})
}

func (d *Devices) gather(ctx context.Context) (p parcel.Parcel, err error) {
	st := d.Env.Store
	if err := st.Ready(ctx); err != nil {
		return p, err
	}
	var lesser []saved.Result
	for _, g := range d.Games {
		results, err := st.ReadResults(ctx, store.Dailies(g.Name))
		if err != nil {
			return p, err
		}
		for _, r := range results {
			if r.First() && r.Decided() {
				p.Days = append(p.Days, outcome(r))
			}
		}
		for _, mode := range st.Modes(g.Name) {
			best, others, err := d.records(ctx, g, mode)
			if err != nil {
				return p, err
			}
			p.Records = append(p.Records, best...)
			lesser = append(lesser, others...)
		}
	}
	p.Records = append(p.Records, lesser...)
	p.Players, p.Entries = d.players(), d.entries()
	p.Settings = store.NewBucket[string](st, store.SettingsBucket).All()
	delete(p.Settings, store.PlayerSetting)
	return p, nil
}

// outcome returns a result as it travels. A win that was undone afterwards is still a win.
func outcome(r saved.Result) saved.Result {
	if unaided, _ := r.Unaided(); r.Counts() {
		r.Status = unaided.Status
	}
	r.ID = saved.Root(r.ID)
	return r
}

// players returns the player's ids, first the one that signs their links.
func (d *Devices) players() []string {
	people := d.Env.Store.People()
	ids := []string{people.ID()}
	for id := range people.All() {
		if id != ids[0] && people.IsSelf(id) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids[1:])
	return ids
}

func (d *Devices) entries() map[string]saved.Entry {
	entries := d.Env.Store.Entries()
	for name, e := range entries {
		bucket, _, _ := strings.Cut(name, "/")
		if e.Removed || !slices.Contains(d.Buckets, bucket) {
			delete(entries, name)
		}
	}
	return entries
}
