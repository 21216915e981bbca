package shell

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/features/free"
	"quartet/app/features/guide"
	"quartet/app/features/late"
	"quartet/app/features/practice"
	"quartet/app/features/progress"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stats"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A Game is a [parts.Game] of any types, as the catalogue lists it.
type Game interface {
	// join gives the game a session in a tab, and adds it to the site's features.
	join(*Site) Entry
}

// GameOf returns a game for the catalogue.
func GameOf[P session.Position[P], D any](g *parts.Game[P, D]) Game { return described[P, D]{g} }

type described[P session.Position[P], D any] struct{ *parts.Game[P, D] }

// Entry is a game with its session, as the rest of the site sees it.
type Entry interface {
	Info() *Info
	// Trainer returns the commands of the exercise on its page, which must show one.
	Trainer() practice.Commands
	// Review returns the commands of the review on its page, which must show one.
	Review() review.Commands
	// Screen returns the screen that stands on its page in place of the game, or nil.
	Screen() parts.Screen

	// Play and those below it are the commands that need no position type.
	Play(move string) *session.Command
	NextHint() *session.Command
	Retry()
	NewGame(options any) *session.Command
	Again() *session.Command
	Rematch() *session.Command
	OpenVariant(variant string)
	PlayFree()
	// GuidedMove returns the move that a guided game asks for, or "".
	GuidedMove() string
	// ShareText returns what Share sends, and Invitation is as in [stage.Site].
	ShareText(withMoves bool) (string, error)
	Invitation(line string, start func(name string) game.Record, sent func()) ui.Sharing

	// open shows what an address of the game's page names, and leave is called when another page opens.
	open(a address.Address)
	leave()
	setVisible(visible bool)
	// sync returns a command that ends once the page has its game.
	sync() *session.Command
	// inPlay reports whether its page shows a game that is not over.
	inPlay() bool

	// card returns the home card of what is on its page.
	card() parts.Card
	// page, badges and helpButton return the components of the page, its heading and its header.
	page() app.UI
	badges() app.UI
	helpButton() app.UI

	// keepLink keeps the results in an address's link, and returns how many were new.
	keepLink(ctx context.Context, a address.Address) (added int, err error)

	addTo(api *console.API)
	reviewRecord(ctx context.Context, record game.Record) (*console.Review, error)
	// verify replays an attempt that comes from outside, and sets its outcome to the true one.
	verify(a *saved.Attempt) error
	// complete works out how far an attempt came, if its game keeps that.
	complete(a *saved.Attempt)
	// dailyOptions returns the setting that would make an attempt's options those of the player's daily game, if it has any.
	dailyOptions(a saved.Attempt) (name, value string)
}

// Info describes a game to the pages that list the games.
type Info struct {
	Name, Path string
	Cards      []parts.Card // one at least
	ModeName   func(mode string) string
	Free       free.Slots
	Daily      *daily.Game           // nil if it has no daily game
	Stats      *stats.Game           // nil if it has no statistics
	Credits    func() []parts.Credit // nil if it has none

	Elsewhere func(features.Env, string) app.UI // as in [parts.Game]
}

// An entry joins one game to its session, the stage and the features.
type entry[P session.Position[P], D any] struct {
	game    *parts.Game[P, D]
	info    Info
	site    *Site
	env     features.Env
	session *session.Session[P, D]
	verdict *progress.Verdict // nil if the game has no review

	address   address.Address // of the session's game, or of the one being opened; zero before the first
	visited   string          // the id of an earlier free game that a link has opened, which takes no other's place
	requested int             // counts the games that have been asked for, so that only the last sets the address
	loaded    int             // what requested was for the last game that has come
	shown     bool            // the page is open, and shows the session's game
	pushing   bool            // the address is changing to that of a game which the session has already

	otherDevice saved.Result // stands in for the board of a daily game that was played on another device

	trainer *practice.Trainer[P, D] // nil unless the address names an exercise
	further parts.Screen            // nil unless the address names one
	review  *review.Review[P, D]    // nil unless the address names one

	tallies         map[string]saved.Tally // by mode, since the store or the game last changed
	event.Listeners                        // are told when what the stage's slots show has changed
	screens         event.Listeners        // are told when the session or the open review has changed
}

func (g described[P, D]) join(site *Site) Entry {
	e := &entry[P, D]{game: g.Game, site: site, env: site.env, tallies: map[string]saved.Tally{}}
	e.session = session.New(g.Rules, site.env.Env, e.save)
	e.describe()

	if g.Review != nil {
		site.progress.Add(e.info.Name, g.Rules.ForReview)
		e.verdict = site.progress.NewVerdict()
		e.verdict.Subscribe(e.Notify)
	}
	if g.Practice != nil {
		site.practice.Add(e.info.Name, g.Path, e.practiceLinks)
	}
	if e.info.Daily != nil {
		table := e.table()
		e.info.Daily.Friends = func(date string) string { return table.Line(e.env, date, "") }
		site.dailies = append(site.dailies, e.info.Daily)
		site.tables = append(site.tables, table)
	}

	e.session.Subscribe(e.followSession)
	e.followCard()
	e.env.Store.Subscribe(func() {
		clear(e.tallies)
		e.Notify()
		e.screens.Notify()
	})
	e.env.Store.Reloaded.Subscribe(e.followStore)
	e.env.Store.Recovered.Subscribe(e.reopenIfBlank)
	e.env.Store.Erased.Subscribe(e.forgetGame)
	return e
}

// describe fills in the entry's [Info].
func (e *entry[P, D]) describe() {
	g, name := e.game, e.game.Rules.Name
	e.info = Info{
		Name:      name,
		Path:      g.Path,
		Cards:     g.Cards,
		ModeName:  e.modeName,
		Free:      free.Slots{Store: e.env.Store, Game: name, Variants: g.Variants},
		Credits:   g.Credits,
		Elsewhere: g.Elsewhere,
	}
	if g.Cards == nil {
		e.info.Cards = []parts.Card{{Name: name}}
	}
	if g.Daily != nil {
		e.info.Daily = &daily.Game{Rules: *g.Daily, Name: name, Path: g.Path, Score: e.score, Measure: e.measure}
		e.info.Daily.Guesses = g.Stats != nil && g.Stats.Guesses
	}
	if g.Stats == nil {
		return
	}
	e.info.Stats = &stats.Game{
		Stats:    *g.Stats,
		Name:     name,
		Path:     g.Path,
		ModeName: e.modeName,
		Daily:    e.info.Daily,
		Against:  e.against,
	}
	if g.FromWordle {
		e.info.Daily.Past, e.info.Stats.Brought = e.site.wordleStreak, e.site.wordleCard
	}
	if g.Review != nil {
		e.info.Stats.Tracker, e.info.Stats.MistakeName = e.site.progress, g.Review.MistakeName
	}
}

// save is where each change to the session's game goes.
func (e *entry[P, D]) save(a saved.Attempt) {
	if a.ID == guide.ID {
		return
	}
	e.env.Store.Save(a)
	e.env.Store.SetShown(&a)
	late.Note(e.env, &a)
	if a.Purpose == saved.Free && saved.Root(a.ID) != e.visited {
		e.info.Free.Hold(&a)
	}
}

// movesWorthKeeping is the length at which even an unfinished game would be missed.
const movesWorthKeeping = 20

// followSession tells the features of a new snapshot.
func (e *entry[P, D]) followSession() {
	now := e.session.Snapshot()
	if now.Guided {
		e.screens.Notify()
		return
	}
	if now.Change.Cause != session.Moved {
		clear(e.tallies)
	}
	if now.Change.Cause == session.Undone && e.movedToCopy(now.Game) {
		e.setAddress(e.AddressOf(now.Game), e.shown)
	}
	if e.verdict != nil {
		a, _ := e.session.Attempt() // with no game there is no verdict
		e.verdict.Follow(a, now.Visible)
	}
	if now.Game.Over || now.Game.Played >= movesWorthKeeping {
		e.site.seekPersistence()
	}
	e.site.progress.Update()
	e.screens.Notify()
}

// movedToCopy reports whether play has gone on in a copy for practice, while the address still names the finished game.
func (e *entry[P, D]) movedToCopy(r saved.Result) bool {
	return r.Purpose == saved.Practice && saved.Root(e.address.Game) != saved.Root(r.ID)
}

func (e *entry[P, D]) Info() *Info                       { return &e.info }
func (e *entry[P, D]) Trainer() practice.Commands        { return e.trainer }
func (e *entry[P, D]) Review() review.Commands           { return e.review }
func (e *entry[P, D]) Session() *session.Session[P, D]   { return e.session }
func (e *entry[P, D]) Play(move string) *session.Command { return e.session.Play(move, session.Player) }
func (e *entry[P, D]) Retry()                            { e.session.Retry() }
func (e *entry[P, D]) NextHint() *session.Command        { return e.session.NextHint() }
func (e *entry[P, D]) Visit(a address.Address)           { e.env.History.Push(a) }
func (e *entry[P, D]) Setting(name string) string        { return e.env.Store.Setting(name) }
func (e *entry[P, D]) Set(name, value string)            { e.env.Store.Set(name, value) }

// Tally implements [stage.Site].
func (e *entry[P, D]) Tally(mode string) saved.Tally {
	t, known := e.tallies[mode]
	if !known {
		t = e.env.Store.Tally(e.info.Name, mode)
		e.tallies[mode] = t
	}
	return t
}

func (e *entry[P, D]) modeName(mode string) string {
	if e.game.ModeName == nil {
		return mode
	}
	return e.game.ModeName(mode)
}

func (e *entry[P, D]) score(r saved.Result) string {
	if e.game.Score == nil || r.Source == saved.Brief && !e.game.Stats.Guesses {
		return i18n.T("status." + string(r.Status))
	}
	return e.game.Score(r)
}

func (e *entry[P, D]) measure(mode string) saved.Measure {
	if e.game.Stats == nil {
		return saved.Wins
	}
	return e.game.Stats.Measure(mode)
}

func (e *entry[P, D]) verify(a *saved.Attempt) error {
	if err := e.game.Rules.Verify(a); err != nil {
		return err
	}
	a.Sender = saved.CleanName(a.Sender)
	return challenge.CheckClaim(e.game.Rules, a.Record, a.Claim)
}

func (e *entry[P, D]) complete(a *saved.Attempt) {
	if e.game.Rules.Reached == nil {
		return
	}
	if g, err := e.game.Rules.Resume(*a); err == nil { // one that does not replay is reported when it is opened
		a.Detail = g.Detail
	}
}

func (e *entry[P, D]) dailyOptions(a saved.Attempt) (name, value string) {
	at, err := e.game.Rules.Begin(a.Setup, a.Seed)
	if err != nil || !e.info.Daily.FollowsOptions() {
		return "", ""
	}
	return e.info.Daily.OptionsSetting(), string(saved.Encode(at.Options()))
}
