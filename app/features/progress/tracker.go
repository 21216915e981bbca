// Package progress has the coach assess each finished game once, in the
// background, and works out from the assessments how the player is getting on.
package progress

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

const (
	// idleDelay is how long the player must have been out of a game before the tracker catches up.
	idleDelay = time.Second
	// backlog is how many of a game's latest results, unaided and assisted each,
	// it catches up on. All of a large import would keep a phone busy for hours.
	backlog = 30
)

// A Tracker assesses the game on a result sheet at once. It catches up on
// others, such as imported ones, only while no game is being played.
type Tracker struct {
	// OnAssessed is told of each game of the player's own, before its assessment is
	// stored. It may wait. After an error or a crash it is told of that game again.
	OnAssessed func(ctx context.Context, g *store.Game, a engine.Assessment) error

	env       session.Env
	idle      func() bool
	forReview map[string]func(game.Record) game.Record // by the name of each game that has a coach

	verdicts int                // how many are being waited for
	cancel   context.CancelFunc // nil unless it is catching up, or about to
	caughtUp int                // the version of the results when it last did
	failed   map[string]bool    // the ids of games that it leaves for the next visit

	loaded    bool
	listeners event.Listeners
}

// NewTracker returns a tracker of no games. idle reports whether there is time to catch up.
func NewTracker(env session.Env, idle func() bool) *Tracker {
	return &Tracker{
		OnAssessed: func(context.Context, *store.Game, engine.Assessment) error { return nil },
		env:        env, idle: idle, forReview: map[string]func(game.Record) game.Record{}, failed: map[string]bool{},
	}
}

// Add tracks the game of that name. forReview is its [session.Rules.ForReview].
func (t *Tracker) Add(name string, forReview func(game.Record) game.Record) {
	t.forReview[name] = forReview
}

// Subscribe calls listener whenever a [Tracker.Report] may have changed.
func (t *Tracker) Subscribe(listener func()) (unsubscribe func()) {
	return t.listeners.Subscribe(listener)
}

// Update starts or stops catching up. It must be called whenever the results, or what idle reports, may have changed.
func (t *Tracker) Update() {
	st := t.env.Store
	switch idle := t.verdicts == 0 && t.idle(); {
	case !idle && t.cancel != nil:
		t.cancel()
		t.cancel = nil
	case idle && t.cancel == nil && st.ResultsLoaded() && st.ResultsVersion() != t.caughtUp:
		ctx, cancel := context.WithCancel(context.Background())
		t.cancel = cancel
		t.env.After(idleDelay, func() { t.catchUp(ctx) })
	}
	t.listeners.Notify()
}

// Load reads the stored assessments of the latest games. It waits.
func (t *Tracker) Load() {
	var ids []string
	for name := range t.forReview {
		for _, r := range slices.Concat(t.latest(name, trendLength, false), t.latest(name, backlog, true)) {
			ids = append(ids, r.ID)
		}
	}
	t.env.Store.LoadAssessments(ids...)
	t.loaded = true
	t.listeners.Notify()
}

// latest returns up to n finished games of that name, assisted or not, the newest first.
func (t *Tracker) latest(name string, n int, assisted bool) (results []*store.Result) {
	for _, r := range slices.Backward(t.env.Store.Results(name)) {
		if len(results) == n {
			break
		}
		if r.Over && r.Assisted == assisted {
			results = append(results, r)
		}
	}
	return results
}

// pending returns the games of that name that it has yet to catch up on.
func (t *Tracker) pending(name string, assisted bool) []*store.Result {
	return slices.DeleteFunc(t.latest(name, backlog, assisted), func(r *store.Result) bool {
		return t.failed[r.ID] || t.env.Store.Assessment(r.ID) != nil
	})
}

// catchUp assesses the pending games, the newest first. It waits.
func (t *Tracker) catchUp(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	version := t.env.Store.ResultsVersion()
	t.Load()
	var pending []*store.Result
	for name := range t.forReview {
		pending = slices.Concat(pending, t.pending(name, false), t.pending(name, true))
	}
	slices.SortFunc(pending, func(a, b *store.Result) int {
		return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(b.ID, a.ID))
	})
	for _, r := range pending {
		err := t.assessStored(ctx, r.ID)
		if ctx.Err() != nil {
			return
		}
		if errors.Is(err, engine.ErrUnavailable) {
			break // until another game is finished
		}
		t.failed[r.ID] = err != nil && !errors.Is(err, store.ErrNotFound)
	}
	if ctx.Err() == nil {
		t.cancel()
		t.cancel, t.caughtUp = nil, version
		t.Update()
	}
}

// assessStored assesses the game with an id, unless another tab has. It waits.
func (t *Tracker) assessStored(ctx context.Context, id string) error {
	if t.env.Store.LoadAssessments(id); t.env.Store.Assessment(id) != nil {
		return nil
	}
	g, err := t.env.Store.Find(id)
	if err != nil {
		return err
	}
	return t.assess(ctx, g.Copy(id), func(string) {})
}

// Verdict calls tell with the coach's first sentence on a finished game, which
// it assesses unless that is done. It waits, and may go on after tell.
func (t *Tracker) Verdict(ctx context.Context, g *store.Game, tell func(sentence string)) error {
	g = g.Copy(g.ID)
	t.verdicts++
	t.Update()
	defer func() {
		t.verdicts--
		t.Update()
	}()
	t.env.Store.LoadAssessments(g.ID)
	if a := t.env.Store.Assessment(g.ID); a != nil && a.Language == i18n.Current() {
		tell(a.Verdict)
		return nil
	}
	return t.assess(ctx, g, tell)
}

// assess waits for the coach, tells its verdict, and keeps the assessment of a game that is in the history.
func (t *Tracker) assess(ctx context.Context, g *store.Game, tell func(verdict string)) error {
	ctx, language := engine.InBackground(ctx), i18n.Current()
	g.Moves = g.Moves[:g.Played]
	a, err := engine.AssessJob.Call(ctx, t.env.Engine, t.forReview[g.Game](g.Record))
	if err != nil {
		return err
	}
	tell(a.Verdict)
	if g.Purpose == store.Practice {
		return nil
	}
	if _, err := t.env.Store.Find(g.ID); err != nil { // it may have been erased meanwhile
		return err
	}
	if !g.Linked && t.env.Store.Assessment(g.ID) == nil {
		if err := t.OnAssessed(ctx, g, a); err != nil {
			return err
		}
	}
	kept := &store.Assessment{Skill: a.Skill, Mistakes: map[string]int{}, Verdict: a.Verdict, Language: language}
	for _, m := range a.Mistakes {
		if m.Kind != "" {
			kept.Mistakes[m.Kind]++
		}
	}
	t.env.Store.SaveAssessment(g.ID, kept)
	return nil
}
