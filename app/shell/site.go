// Package shell is the site around the games: the routes, the frame and its
// notices, the home page, settings and credits.
package shell

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features/daily"
	"quartet/app/features/practice"
	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/store"
)

// A Host is what a site runs in: a browser's tab, or a test's.
type Host struct {
	Store     *store.Store
	Engine    engine.Engine
	Location  Location
	Scheduler session.Scheduler
	Fetch     i18n.Fetch
	Random    func() string
	Origin    string

	// These three wait.
	Pause      func()                             // lets the page draw and hear input
	Persistent func(ask bool) bool                // as [browser.Persistent]
	SaveFiles  func(files map[string][]byte) bool // reports false if the player declined
}

// Location is the address bar and the tab's history.
type Location interface {
	Current() string
	Push(address string)
	Replace(address string)
	// Back returns to the previous entry if that is a page of the site, and reports whether it is.
	Back() bool
}

// Site is the state of one tab. It has no browser in it but what its host gives.
type Site struct {
	host     Host
	env      session.Env
	entries  []stage.Entry
	dailies  daily.Games
	routes   []*route
	progress *progress.Tracker
	practice *practice.Program

	address address.Address
	route   *route // the page that is open
	visible bool
	last    string // the name of the game whose page was open last
	notices notices
	backup  Backup

	persistenceSought bool

	offlineReady bool // the whole site is kept for offline use

	listeners event.Listeners
}

// New returns a site with a session for each game. It has opened no page yet.
func New(host Host, games []stage.AnyGame) *Site {
	s := &Site{host: host, visible: true}
	s.env = session.Env{Store: host.Store, Engine: host.Engine, History: s, Scheduler: host.Scheduler, Origin: host.Origin, Random: host.Random}
	host.Store.OnError = s.notices.onStoreError
	host.Store.OnSave = func() { s.env.After(store.CheckpointDelay, host.Store.Checkpoint) }
	s.backup.site = s
	s.progress = progress.NewTracker(s.env, s.idle)
	s.practice = practice.NewProgram(s.env)
	s.progress.OnAssessed = s.practice.Collect
	for _, g := range games {
		entry := g.Start(s.env, &s.dailies, s.progress, s.practice)
		entry.Subscribe(func() {
			s.progress.Update()
			if entry.WorthKeeping() {
				s.keepStorage()
			}
		})
		s.entries = append(s.entries, entry)
	}
	s.routes = s.allRoutes()
	s.Subscribe(s.progress.Update)
	s.backup.Subscribe(s.progress.Update)
	host.Store.Subscribe(s.progress.Update)
	return s
}

// idle reports whether the tab is in view, with no game in play and no import or export running.
func (s *Site) idle() bool {
	return s.visible && s.backup.cancel == nil && s.route != nil && (s.route.game == nil || !s.route.game.InPlay())
}

// Subscribe calls listener whenever the address, the language or the tab's visibility has changed.
func (s *Site) Subscribe(listener func()) (unsubscribe func()) {
	return s.listeners.Subscribe(listener)
}

// Start opens the first page.
func (s *Site) Start() {
	s.host.Store.Migrate()
	s.Arrive()
}

// Recover brings back what a browser that was killed, or whose storage is full, has lost. It waits.
func (s *Site) Recover() {
	s.host.Store.Recover()
	if s.route.game != nil {
		s.route.game.Session().Refresh()
	}
}

// Tidy does what can wait until the first page is playable. It waits.
func (s *Site) Tidy() {
	s.host.Store.LoadResults()
	s.host.Store.Tidy()
	s.progress.Load()
}

// Arrive opens the page in the address bar, at the start and after Back or Forward.
func (s *Site) Arrive() { s.open(address.Parse(s.host.Location.Current())) }

// Push implements [address.History].
func (s *Site) Push(a address.Address) {
	if a != s.address {
		s.host.Location.Push(a.String())
		s.open(a)
	}
}

// Replace implements [address.History]. It ignores a page that is no longer the one open.
func (s *Site) Replace(a address.Address) {
	if a.Path == s.address.Path && a.Review == s.address.Review {
		s.address = a
		s.host.Location.Replace(a.String())
		s.listeners.Notify()
	}
}

// Back implements [address.History].
func (s *Site) Back(fallback address.Address) {
	if !s.host.Location.Back() {
		s.host.Location.Replace(fallback.String())
		s.open(fallback)
	}
}

func (s *Site) open(a address.Address) {
	next := s.find(a.Path)
	if s.route != nil && s.route != next && s.route.game != nil {
		s.route.game.Close()
	}
	if s.route != next && s.env.Store.DeviceValue(toldOfStorage) != "" {
		s.notices.dismiss(storageNotice)
	}
	s.address, s.route = a, next
	if next.game != nil {
		s.last = next.name
		next.game.Open(a)
		next.game.Session().SetVisible(s.visible)
	}
	if next.path == practice.Path {
		s.env.Go(s.practice.ListDrills)
	}
	if next.name == "stats" && a.Game == "" && s.last != "" {
		s.Replace(address.Address{Path: a.Path, Game: s.last})
	}
	s.listeners.Notify()
}

// SetVisible says whether the player can see the tab.
func (s *Site) SetVisible(visible bool) {
	s.visible = visible
	if s.route.game != nil {
		s.route.game.Session().SetVisible(visible)
	}
	s.listeners.Notify() // the date may have changed too
}

// OnStorage must be called when another tab has set a key of local storage.
func (s *Site) OnStorage(key, text string) {
	s.host.Store.OnStorage(key, text)
	if s.route.game != nil {
		s.route.game.Session().Refresh()
	}
	s.env.Go(s.host.Store.LoadResults)
}

// Console returns the JavaScript API.
func (s *Site) Console() console.API {
	api := console.API{
		Funcs:   map[string]console.Func{"review": console.Call(s.review).Func(s.env)},
		Globals: map[string]console.Global{}, Runners: map[string]console.Runner{}, Env: s.env,
	}
	for _, entry := range s.entries {
		entry.AddTo(&api)
	}
	return api
}

func (s *Site) review(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
	record, err := console.RecordArg(args)
	if err != nil {
		return nil, err
	}
	entry := s.Entry(record.Game)
	if entry == nil {
		return nil, fmt.Errorf("%q is not one of the games", record.Game)
	}
	return entry.Review(ctx, record)
}

// Entries returns the games.
func (s *Site) Entries() []stage.Entry { return s.entries }

// Entry returns the game with a name, or nil.
func (s *Site) Entry(name string) stage.Entry {
	if i := slices.IndexFunc(s.entries, func(e stage.Entry) bool { return e.Info().Name == name }); i >= 0 {
		return s.entries[i]
	}
	return nil
}

// Verify replays an imported game by the rules of the game that it names.
func (s *Site) Verify(g *store.Game) error {
	if entry := s.Entry(g.Game); entry != nil {
		return entry.Verify(g)
	}
	return store.ErrNewer
}

// useLanguage waits for the texts of the player's language, and then switches to it.
func (s *Site) useLanguage(preferred []string) {
	wanted := func() string {
		return cmp.Or(i18n.Match(s.host.Store.Setting(languageSetting)), i18n.Match(preferred...), i18n.English)
	}
	language := wanted()
	if language == i18n.Current() {
		return
	}
	if err := i18n.Load(context.Background(), language, s.host.Fetch); err != nil {
		s.notices.add(noTextsNotice)
	} else if language == wanted() {
		i18n.Use(language)
		s.listeners.Notify()
	}
}
