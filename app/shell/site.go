// Package shell is the site around the games. It has the routes, the frame and
// its notices, the home page, settings and credits, and it joins each game to its
// session, the stage and the features.
package shell

import (
	"cmp"
	"context"
	"slices"

	"quartet/app/address"
	"quartet/app/backup"
	"quartet/app/browser"
	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/daily"
	"quartet/app/features/devices"
	"quartet/app/features/friends"
	"quartet/app/features/paste"
	"quartet/app/features/practice"
	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
)

// A Host is what a site runs in: a browser's tab, or a test's.
type Host struct {
	Storage  store.Host
	Earlier  backup.Earlier
	Engine   engine.Engine
	Location Location
	Fetch    i18n.Fetch
	Origin   string
	Traits   browser.Traits

	// Pause lets the page draw and hear input.
	Pause func(context.Context)
	// Persistent is as [browser.Persistent].
	Persistent func(ctx context.Context, ask bool) bool
	// NewDownload returns somewhere to write an export.
	NewDownload func() Download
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
	env      features.Env
	entries  []Entry
	dailies  daily.Games
	tables   friends.Games
	routes   []*route
	progress *progress.Tracker
	practice *practice.Program
	inbox    *paste.Inbox
	devices  *devices.Devices

	address  address.Address
	route    *route // the page that is open
	visible  bool
	lastGame string // the name of the game whose page was open last
	notices  notices
	backup   *Backup

	persistenceSought bool
	installable       bool // the browser has offered to install the site

	offlineReady bool // the whole site is kept for offline use

	listeners event.Listeners
}

// New returns a site with a session for each game. It has opened no page yet.
func New(host Host, games []Game) *Site {
	s := &Site{host: host, visible: true}
	host.Storage.Figures = s.figures
	st := store.New(host.Storage)
	st.OnDamage = s.notices.onDamage
	s.env = features.Env{
		Env:     session.Env{Scheduler: host.Storage.Scheduler, Engine: host.Engine, Random: host.Storage.Random},
		Store:   st,
		History: s,
		Origin:  host.Origin,
	}

	s.backup = newBackup(s)
	s.progress = progress.NewTracker(s.env, s.idle)
	s.practice = practice.NewProgram(s.env)
	s.progress.OnAssessed = s.practice.Collect
	s.practice.RecentPlay = s.recentPlay
	for _, g := range games {
		s.entries = append(s.entries, g.join(s))
	}
	s.tables = append(s.tables, friends.Wordle())
	s.inbox = newInbox(s)
	s.devices = newDevices(s)
	s.routes = s.allRoutes()

	s.Subscribe(s.listLessons)
	s.progress.Subscribe(s.practice.Notify)
	s.Subscribe(s.progress.Update)
	s.backup.Subscribe(s.progress.Update)
	st.Subscribe(s.progress.Update)
	s.Subscribe(s.adviseOnApp)
	st.Subscribe(s.adviseOnApp)
	st.Subscribe(func() { s.notices.showHealth(st.Health()) })
	return s
}

// Store returns the player's data.
func (s *Site) Store() *store.Store { return s.env.Store }

// Env returns what the features have of the site.
func (s *Site) Env() features.Env { return s.env }

// Practice returns the puzzles and the drills.
func (s *Site) Practice() *practice.Program { return s.practice }

// figures gives what a result's game wants tallied.
func (s *Site) figures(r saved.Result) map[saved.Measure]float64 {
	entry := s.Entry(r.Game)
	if entry == nil || entry.Info().Stats == nil || entry.Info().Stats.Figures == nil {
		return nil
	}
	return entry.Info().Stats.Figures(r)
}

// idle reports whether the tab is in view, with no game in play and no import or export running.
func (s *Site) idle() bool {
	return s.visible && !s.backup.busy() && s.route != nil && (s.route.game == nil || !s.route.game.inPlay())
}

// Subscribe calls listener whenever the address, the language or the tab's visibility has changed.
func (s *Site) Subscribe(listener func()) (unsubscribe func()) {
	return s.listeners.Subscribe(listener)
}

// Start reads the store, with what an earlier release has left in play, and opens the first page.
func (s *Site) Start() {
	s.env.Store.Start(s.backup.migration.TakeUpLocal)
	s.Arrive()
}

// Tidy begins what can wait until the first page is playable.
func (s *Site) Tidy() {
	s.awaitMidnight()
	s.backup.migrate()
	s.seekPersistenceInApp()
	s.env.Store.Recovered.Subscribe(s.backup.migrate)
}

// awaitMidnight has a page that stays in view show the new day. A finished game stays until the player moves on.
func (s *Site) awaitMidnight() {
	s.env.After(s.env.Midnight().Sub(s.env.Now()), func() {
		s.listeners.Notify()
		s.awaitMidnight()
	})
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
		s.route.game.leave()
	}
	if s.route != next {
		s.leavePage()
	}
	s.address, s.route = a, next
	if next.game != nil {
		s.lastGame = next.name
		next.game.open(a)
		next.game.setVisible(s.visible)
	}
	s.adviseOnLink(a)
	if next.path == devices.Path {
		s.devices.Open(a)
	}
	if next.name == "stats" && a.Game == "" && s.lastGame != "" {
		s.Replace(address.Address{Path: a.Path, Game: s.lastGame})
	}
	s.listeners.Notify()
}

// SetVisible says whether the player can see the tab.
func (s *Site) SetVisible(visible bool) {
	s.visible = visible
	if s.route.game != nil {
		s.route.game.setVisible(visible)
	}
	if visible { // a tab that was frozen has heard nothing of the others
		s.env.Store.Reload()
	} else {
		s.env.Store.Commit()
	}
	s.listeners.Notify() // the date may have changed too
}

// Entries returns the games.
func (s *Site) Entries() []Entry { return s.entries }

// Entry returns the game with a name, or nil.
func (s *Site) Entry(name string) Entry {
	if i := slices.IndexFunc(s.entries, func(e Entry) bool { return e.Info().Name == name }); i >= 0 {
		return s.entries[i]
	}
	return nil
}

// useLanguage fetches the texts of the player's language, and then switches to it.
func (s *Site) useLanguage(ctx context.Context, preferred []string) {
	wanted := func() string {
		return cmp.Or(i18n.Match(s.env.Store.Setting(languageSetting)), i18n.Match(preferred...), i18n.English)
	}
	language := wanted()
	if language == i18n.Current() {
		return
	}
	if err := i18n.Load(ctx, language, s.host.Fetch); err != nil {
		s.notices.add(noTextsNotice)
	} else if language == wanted() {
		i18n.Use(language)
		s.listeners.Notify()
	}
}
