// Package shell is the site around the games: the frame and its notices, the
// home page, statistics, settings and credits.
package shell

import (
	"embed"
	"io/fs"
	"net/url"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/catalog"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/app/worker"
)

//go:embed texts
var texts embed.FS

// Site is the state of one tab.
type Site struct {
	store  *store.Store
	seats  []*stage.Seat
	routes []*route

	route    *route      // the page that is open
	lastSeat *stage.Seat // the game whose page was open last
	notices  notices
	revision int
}

// New returns the site with every game of the catalogue seated.
func New() *Site {
	s := &Site{store: store.New(browser.LocalStorage{}, &browser.Database{Name: "quartet"}, browser.RandomText)}
	s.store.OnTrouble = s.notices.trouble
	world := referee.World{
		Store: s.store, Now: browser.Now, Uptime: browser.Uptime, Random: browser.RandomText,
		Go: func(filing func()) {
			go filing()
			s.keepIfWorthIt()
		},
	}
	sources := []fs.FS{texts}
	for _, entry := range catalog.Games() {
		s.seats = append(s.seats, stage.NewSeat(entry, world))
		sources = append(sources, entry.Texts)
	}
	i18n.Load(sources...)
	s.routes, s.lastSeat = s.allRoutes(), s.seats[0]
	return s
}

// Seats returns a seat for each game.
func (s *Site) Seats() []*stage.Seat { return s.seats }

// keepIfWorthIt asks the browser to keep our storage, once there is a result in it.
func (s *Site) keepIfWorthIt() {
	if slices.ContainsFunc(s.seats, func(seat *stage.Seat) bool { return len(s.store.Results(seat.Name())) > 0 }) {
		browser.AskToPersist()
	}
}

// gcPercent makes collections rarer than Go's default of 100. In wasm each one
// holds up a frame, and the page's heap is small.
const gcPercent = 300

// Run takes over from the prerendered page, and calls ready just before the
// page takes input. It never returns.
func (s *Site) Run(ready func()) {
	debug.SetGCPercent(gcPercent)
	s.applySettings()
	s.listen()
	s.arrive()

	newFrame := func() app.Composer { return &frame{site: s, mounted: func() { go s.finishStarting(ready) }} }
	for _, r := range s.routes {
		app.Route(r.path, newFrame)
	}
	app.Route(app.Window().URL().Path, newFrame) // an unknown path gets our own page too
	app.RunWhenOnBrowser()
}

// finishStarting waits until the page shows its game, and only then does what can wait.
func (s *Site) finishStarting(ready func()) {
	if seat := s.route.seat; seat != nil {
		_ = seat.Await(func() error { return nil })
	}
	ui.Settle()
	ready()
	browser.Host().Call("ready")

	s.loadResults()
	s.store.Tidy()
	ui.Redraw()
	worker.Warm()
	i18n.Warm()
}

func (s *Site) loadResults() {
	s.store.LoadResults()
	ui.Redraw()
}

func (s *Site) listen() {
	ui.IgnoreStrayClicks()
	// This comes before go-app's own listener, which must not see a fragment.
	browser.Listen(app.Window(), "popstate", func(app.Event) { s.arrive() })
	browser.Listen(app.Window(), "quartet-update", func(app.Event) { ui.Redraw() })
	browser.Listen(browser.Global("document"), "visibilitychange", func(app.Event) {
		if seat := s.route.seat; seat != nil {
			seat.Watch(!browser.Hidden())
		}
		ui.Redraw() // the date may have changed too
	})
	browser.OnStorage(func(key, text string) {
		s.store.Notice(key, text)
		s.applySettings()
		if seat := s.route.seat; seat != nil {
			seat.Follow()
		}
		go s.loadResults()
	})
}

// arrive opens the page in the address bar. It takes a link's fragment out of
// the address, so that a reload keeps the moves played since.
func (s *Site) arrive() {
	path, fragment := browser.Address()
	next := s.find(path)
	if _, err := url.PathUnescape(path); next.path != notFoundPath || err != nil { // go-app can't parse a stray %
		path = next.path
	}
	browser.Rewrite(path)
	if next == s.route && fragment == "" {
		return
	}

	previous := s.route
	s.route = next
	ui.CloseDialog()
	if previous != nil && previous != next {
		if previous.seat != nil {
			previous.seat.Leave()
		}
		app.Window().Call("scrollTo", 0, 0)
		ui.Focus("h1")
	}
	if next.seat != nil {
		s.lastSeat = next.seat
		next.seat.Arrive(fragment, !browser.Hidden())
	}
	s.describePage()
	ui.Redraw()
}

// find returns the route for a path, which may end in a slash or in .html.
func (s *Site) find(path string) *route {
	path = "/" + strings.TrimSuffix(strings.Trim(strings.ToLower(path), "/"), ".html")
	for _, r := range s.routes {
		if r.path == path || r.path == "/" && path == "/index" {
			return r
		}
	}
	return s.find(notFoundPath)
}

func (s *Site) describePage() {
	document := browser.Global("document")
	document.Set("title", s.route.title())
	if meta := document.Call("querySelector", `meta[name="description"]`); meta.Truthy() {
		meta.Set("content", s.route.description())
	}
}
