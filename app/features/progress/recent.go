package progress

import (
	"context"
	"slices"

	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
)

// recentPerMode is how far back in each mode's history the tracker looks.
const recentPerMode = 200

// recent holds the latest finished games of one kind, in all its modes.
type recent struct {
	results []saved.Result // newest first
	loaded  bool           // they have been read, with their assessments
	current bool           // none is known to have been added since
	reading *task.Task[struct{}]
}

// latest returns up to n of the games, assisted or not, the newest first.
func (r *recent) latest(n int, assisted bool) (results []saved.Result) {
	for _, result := range r.results {
		if result.Assisted == assisted && len(results) < n {
			results = append(results, result)
		}
	}
	return results
}

// readSoon has the recent games of that name read in the background, unless they are current.
func (t *Tracker) readSoon(name string) {
	if r := t.recent[name]; !r.current && !r.reading.Running() && t.env.Store.Started() {
		r.reading = task.Run(t.env, func(ctx context.Context) error {
			t.read(ctx, name)
			return nil
		})
	}
}

// read reads the recent games of that name and their assessments, unless they are current.
func (t *Tracker) read(ctx context.Context, name string) {
	r := t.recent[name]
	if r.current && r.loaded {
		return
	}
	r.current = true // unless a game is finished meanwhile

	var all []saved.Result
	for _, mode := range t.env.Store.Modes(name) {
		// After an error they are read again, once the database is back.
		results, _ := t.env.Store.ReadResults(ctx, store.History(name, mode, recentPerMode))
		all = append(all, results...)
	}
	all = slices.DeleteFunc(all, func(result saved.Result) bool { return !result.Over })
	saved.SortNewestFirst(all)
	found := recent{results: all}
	results := slices.Concat(found.latest(trendLength, false), found.latest(backlog, true))
	t.load(ctx, results...)

	if ctx.Err() != nil {
		r.current = false
		return
	}
	r.results, r.loaded = results, true
	t.Notify()
}
