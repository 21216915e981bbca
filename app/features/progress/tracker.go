// Package progress has the coach assess each finished game once, in the
// background, and works out from the assessments how the player is getting on.
package progress

import (
	"context"
	"errors"
	"slices"
	"time"

	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
	"quartet/rules/game"
)

const (
	// idleDelay is how long the player must have been out of a game before the tracker catches up.
	idleDelay = time.Second
	// backlog is how many of a game's latest results, unaided and assisted each,
	// it catches up on. All of a large import would keep a phone busy for hours.
	// Beyond those it assesses again the ones that an earlier coach did, so that a trend keeps its length.
	backlog = 30
)

// An assessment is what is kept of a finished game's review.
type assessment struct {
	Coach    int            `json:"coach,omitempty"`    // the [engine.CoachVersion] that made it
	Skill    *float64       `json:"skill,omitempty"`    // from 0 to 1; nil where the game has none
	Mistakes map[string]int `json:"mistakes,omitempty"` // how many of each kind
	Verdict  string         `json:"verdict"`            // the coach's first sentence
	Language string         `json:"language"`           // of the verdict
}

// A Tracker assesses the game on a result sheet at once. It catches up on
// others, such as imported ones, only while no game is being played.
type Tracker struct {
	// OnAssessed is told of each game of the player's own, before its assessment is
	// stored. After an error or a crash it is told of that game again.
	OnAssessed func(ctx context.Context, a saved.Attempt, assessed engine.Assessment) error
	// Listeners hear whenever a [Tracker.Report] may have changed.
	event.Listeners

	env       features.Env
	idle      func() bool
	forReview map[string]func(game.Record) game.Record // by the name of each game that has a coach
	stored    store.Cache[assessment]

	recent   map[string]*recent    // by the game's name
	assessed map[string]assessment // by [saved.Result.Key]: those of the recent games
	outdated map[string]bool       // likewise: the games that another version of the coach assessed
	failed   map[string]bool       // likewise: the games that could not be assessed, which wait for the next visit

	verdicts   int // how many are being waited for
	catchingUp *task.Task[struct{}]
	caughtUp   bool // no result has changed since it last caught up
}

// NewTracker returns a tracker of no games. idle reports whether there is time to catch up.
func NewTracker(env features.Env, idle func() bool) *Tracker {
	t := &Tracker{
		OnAssessed: func(context.Context, saved.Attempt, engine.Assessment) error { return nil },
		env:        env,
		idle:       idle,
		forReview:  map[string]func(game.Record) game.Record{},
		stored:     store.NewCache[assessment](env.Store, store.AssessmentsCache),
		recent:     map[string]*recent{},
		assessed:   map[string]assessment{},
		outdated:   map[string]bool{},
		failed:     map[string]bool{},
	}
	env.Store.Finished.Subscribe(t.outdate)
	env.Store.Reloaded.Subscribe(t.outdate)
	env.Store.Erased.Subscribe(func() {
		clear(t.assessed)
		clear(t.outdated)
	})
	return t
}

// Add tracks the game of that name. forReview is its [session.Rules.ForReview].
func (t *Tracker) Add(name string, forReview func(game.Record) game.Record) {
	t.forReview[name] = forReview
	t.recent[name] = new(recent)
}

// outdate notes that there may be other finished games than those that were read.
func (t *Tracker) outdate() {
	t.caughtUp = false
	for _, r := range t.recent {
		r.current = false
	}
	t.Update()
}

// Update starts or stops catching up. It must be called whenever what idle reports may have changed.
func (t *Tracker) Update() {
	switch idle := t.verdicts == 0 && t.idle(); {
	case !idle && t.catchingUp.Running():
		t.catchingUp.Cancel()
	case idle && !t.catchingUp.Running() && !t.caughtUp && t.env.Store.Started():
		t.catchingUp = task.Run(t.env, t.catchUp).Then(func(struct{}, error) { t.Update() })
	default:
		return
	}
	t.Notify()
}

// pending returns the games of that name that it has yet to catch up on.
func (t *Tracker) pending(name string, assisted bool) (pending []saved.Result) {
	for i, r := range t.recent[name].latest(trendLength, assisted) {
		_, assessed := t.assessed[r.Key()]
		wanted := i < backlog || t.outdated[r.Key()]
		if wanted && !assessed && !t.failed[r.Key()] && r.Source == "" {
			pending = append(pending, r)
		}
	}
	return pending
}

// catchUp assesses the pending games, the newest first.
func (t *Tracker) catchUp(ctx context.Context) error {
	if err := task.Sleep(ctx, t.env, idleDelay); err != nil {
		return err
	}
	var pending []saved.Result
	for name := range t.forReview {
		t.read(ctx, name)
		pending = slices.Concat(pending, t.pending(name, false), t.pending(name, true))
	}
	saved.SortNewestFirst(pending)

	for _, r := range pending {
		err := t.assessStored(ctx, r)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if errors.Is(err, engine.ErrUnavailable) {
			break // until another game is finished
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			t.failed[r.Key()] = true
		}
	}
	t.caughtUp = ctx.Err() == nil
	for _, r := range t.recent {
		t.caughtUp = t.caughtUp && r.current
	}
	t.Notify()
	return nil
}

// load reads the stored assessments of some results, unless that is done. One by another version of the coach counts as missing.
func (t *Tracker) load(ctx context.Context, results ...saved.Result) {
	var keys []string
	for _, r := range results {
		if _, loaded := t.assessed[r.Key()]; !loaded {
			keys = append(keys, r.Key())
		}
	}
	for key, a := range t.stored.Load(ctx, keys...) {
		if a.Coach == engine.CoachVersion {
			t.assessed[key] = a
		} else {
			t.outdated[key] = true
		}
	}
}

// assessStored assesses a game, unless another tab has.
func (t *Tracker) assessStored(ctx context.Context, r saved.Result) error {
	t.load(ctx, r)
	if _, done := t.assessed[r.Key()]; done {
		return nil
	}
	a, err := t.env.Store.Find(ctx, r.ID)
	if err != nil {
		return err
	}
	found, err := t.assess(ctx, a)
	if err != nil {
		return err
	}
	return t.keep(ctx, a, found)
}

// A freshAssessment is one as the coach gives it, before it is cut down for storing.
type freshAssessment struct {
	engine.Assessment
	language string
}

func (t *Tracker) assess(ctx context.Context, a saved.Attempt) (found freshAssessment, err error) {
	found.language = i18n.Current()
	record := t.forReview[a.Game](a.PlayedRecord())
	found.Assessment, err = engine.AssessJob.Call(engine.InBackground(ctx), t.env.Engine, record)
	return found, err
}

// keep stores the assessment of a game that is in the history.
func (t *Tracker) keep(ctx context.Context, a saved.Attempt, found freshAssessment) error {
	if !a.InHistory() {
		return nil
	}
	if _, err := t.env.Store.Find(ctx, a.ID); err != nil { // it may have been erased meanwhile
		return err
	}
	key := a.Result().Key()
	if _, again := t.assessed[key]; !again && !a.Linked {
		if err := t.OnAssessed(engine.InBackground(ctx), a, found.Assessment); err != nil {
			return err
		}
	}

	kept := assessment{
		Coach:    engine.CoachVersion,
		Skill:    found.Skill,
		Mistakes: map[string]int{},
		Verdict:  found.Verdict,
		Language: found.language,
	}
	for _, m := range found.Mistakes {
		if m.Kind != "" {
			kept.Mistakes[m.Kind]++
		}
	}
	t.assessed[key] = kept
	t.stored.Put(key, kept)
	t.Notify()
	return nil
}
