package stage

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/event"
	"quartet/app/features/daily"
	"quartet/app/features/practice"
	"quartet/app/features/progress"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stats"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

// AnyGame is a [Game] of any types, as the catalogue lists it.
type AnyGame interface {
	// Start gives the game a session in a tab. It adds it to dailies if it has a
	// daily game, to tracker if it has a review, and to program if it has exercises.
	Start(env session.Env, dailies *daily.Games, tracker *progress.Tracker, program *practice.Program) Entry
}

// Entry is a game with its session, as the rest of the site sees it.
type Entry interface {
	Info() *Info

	// Open shows what an address of the game's page names, and Close is called when another page opens.
	Open(a address.Address)
	Close()
	Session() session.Any
	// Trainer returns that of the exercise on its page. There must be one.
	Trainer() practice.Commands

	// Subscribe calls listener whenever the game has changed.
	Subscribe(listener func()) (unsubscribe func())
	// InPlay reports whether its page shows a game that is not over.
	InPlay() bool
	// WorthKeeping reports whether the player would miss the game: it has a result, or many moves.
	WorthKeeping() bool

	// Page, Badges and HelpButton return the components of the page, its heading and its header.
	Page() app.UI
	Badges() app.UI
	HelpButton() app.UI

	// AddTo adds the game's functions to the console.
	AddTo(api *console.API)
	// Review waits for the console's review of a record.
	Review(ctx context.Context, record game.Record) (*console.Review, error)
	// Verify replays a game that comes from outside, and sets its outcome to the true one.
	Verify(g *store.Game) error
}

// Info describes a game to the pages that list the games.
type Info struct {
	Name, Path string
	Home       address.Address // what its card on the home page opens
	ModeName   func(mode string) string
	Daily      *daily.Game     // nil if it has no daily game
	Stats      *stats.Game     // nil if it has no statistics
	Credits    func() []Credit // nil if it has none
}

type entry[P session.Position[P], D any] struct {
	*Game[P, D]
	info    Info
	session *session.Session[P, D]
	dailies *daily.Games
	program *practice.Program
	verdict verdict[P, D]

	trainer         *practice.Trainer[P, D] // nil unless the address names an exercise
	review          *review.Review[P, D]    // nil unless the address names one
	event.Listeners                         // hear of the session, and of whichever review is open
}

// Start implements [AnyGame].
func (g *Game[P, D]) Start(env session.Env, dailies *daily.Games, tracker *progress.Tracker, program *practice.Program) Entry {
	rules := g.Rules
	e := &entry[P, D]{Game: g, session: session.New(rules, env), dailies: dailies, program: program, info: Info{Name: rules.Name, Path: rules.Path, Credits: g.Credits}}
	e.info.Home, e.info.ModeName = address.Address{Path: rules.Path, Mode: g.HomeVariant}, g.View.modeName
	if rules.Daily != nil {
		e.info.Daily = &daily.Game{Name: rules.Name, FinishingCounts: rules.Daily.FinishingCounts, Address: rules.DailyAddress, Score: g.View.Score}
		*dailies = append(*dailies, e.info.Daily)
	}
	if g.Measure != nil {
		e.info.Stats = &stats.Game{
			Name: rules.Name, Path: rules.Path, Measure: g.Measure, ModeName: g.View.modeName, Daily: e.info.Daily,
			Extras: g.Stats,
		}
	}
	if g.Review != nil {
		tracker.Add(rules.Name, rules.ForReview)
		if e.info.Stats != nil {
			e.info.Stats.Tracker, e.info.Stats.MistakeName = tracker, g.Review.MistakeName
		}
		e.verdict.session, e.verdict.tracker = e.session, tracker
		e.session.Subscribe(e.verdict.follow)
	}
	if g.Practice != nil {
		program.Add(rules.Name, rules.Path)
	}
	e.session.Subscribe(e.Notify)
	return e
}

func (e *entry[P, D]) Info() *Info { return &e.info }

// Open keeps a review open behind a mistake that is tried again, so that the way back finds it as it was.
func (e *entry[P, D]) Open(a address.Address) {
	exercise := e.Practice != nil && practice.IsExercise(a)
	if e.review != nil && e.review.Shows(a) && (exercise || e.trainer != nil) {
		e.review.Pause()
	} else {
		e.closeReview()
	}
	e.closeTrainer()
	switch {
	case exercise:
		e.session.Close()
		e.trainer = practice.Open(e.program, e.Rules, a, func() (*store.Game, error) { return review.Played(e.session, a) })
	case a.Review == "" || e.Game.Review == nil:
		e.session.Open(a)
	case e.review == nil:
		e.session.Close()
		e.review = review.Open(e.session, a)
		e.review.Subscribe(e.Notify)
	}
	e.Notify()
}

func (e *entry[P, D]) Close() {
	e.closeTrainer()
	e.closeReview()
	e.session.Close()
}

func (e *entry[P, D]) closeTrainer() {
	if e.trainer != nil {
		e.trainer.Close()
		e.trainer = nil
	}
}

func (e *entry[P, D]) closeReview() {
	if e.review != nil {
		e.review.Close()
		e.review = nil
	}
}

func (e *entry[P, D]) Session() session.Any       { return e.session }
func (e *entry[P, D]) Trainer() practice.Commands { return e.trainer }
func (e *entry[P, D]) Verify(g *store.Game) error { return e.Rules.Verify(g) }

func (e *entry[P, D]) InPlay() bool {
	return e.review == nil && e.trainer == nil && !e.session.Snapshot().Game.Over
}

// movesWorthKeeping is the length at which even an unfinished game would be missed.
const movesWorthKeeping = 20

func (e *entry[P, D]) WorthKeeping() bool {
	g := e.session.Snapshot().Game
	return g.Over || g.Played >= movesWorthKeeping
}

func (e *entry[P, D]) Page() app.UI {
	if e.View.Overlay == nil {
		return e.screen()
	}
	return app.Div().Class("contents").Body(e.screen(), e.View.Overlay(e.session))
}

// screen returns the component that the address names.
func (e *entry[P, D]) screen() app.UI {
	if e.trainer != nil {
		return practice.Page(e.trainer, e.Practice, e.explain)
	}
	if e.review != nil {
		return review.Page(e.review, e.Game.Review, e.Practice, e.explain)
	}
	return newPage(e)
}

func (e *entry[P, D]) Badges() app.UI {
	return &badges{source: e, key: e.info.Name + i18n.Current(), text: e.badgeText(), read: e.badgeText}
}

// shown returns the game on the page.
func (e *entry[P, D]) shown() (store.Result, store.Friend) {
	if e.trainer != nil {
		return store.Result{Purpose: store.Practice}, store.Friend{}
	}
	if e.review != nil {
		return e.review.Snapshot().Game, e.review.Snapshot().Friend
	}
	return e.session.Snapshot().Game, e.session.Snapshot().Friend
}

func (e *entry[P, D]) HelpButton() app.UI {
	return ui.When(e.View.Help != nil, func() app.UI {
		return ui.DialogButton(ui.Button{ID: "help", Label: i18n.T("help.title"), Icon: "help", Look: ui.Bare}, i18n.T("help.title"), func() app.UI {
			return app.Div().Class("stack help").Body(
				e.View.Help(),
				ui.When(e.Game.Review != nil, func() app.UI {
					return app.Details().Body(app.Summary().Text(i18n.T("help.coach")), review.Method(e.info.Name))
				}),
			)
		})
	})
}

func (e *entry[P, D]) AddTo(api *console.API) {
	for name, f := range console.GameFuncs(e.session) {
		api.Funcs[e.info.Name+"."+name] = f
	}
	api.Runners[e.info.Name] = console.RunnerOf(e.Rules)
	if e.View.ShareText != nil {
		api.Funcs[e.info.Name+".share"] = func(_ console.Args, reply func(any, error)) {
			e.session.Refresh().Finally(func(error) { reply(e.shareText(asSquares)) })
		}
	}
	for name, call := range e.Calls {
		api.Funcs[e.info.Name+"."+name] = call.Func(e.session.Env())
	}
	for name, global := range e.Globals {
		api.Globals[name] = func(args console.Args) error { return global(e.session, args) }
	}
	if e.Usage != "" {
		api.Usage = append(api.Usage, e.Usage)
	}
}

func (e *entry[P, D]) Review(ctx context.Context, record game.Record) (*console.Review, error) {
	if e.Game.Review == nil {
		return nil, session.ErrNoCoach
	}
	return console.ReviewOf(ctx, e.session.Env().Engine, e.Rules, record)
}
