package shell

import (
	"context"
	"net/url"
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/backup"
	"quartet/app/browser"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// gcPercent makes collections rarer than Go's default of 100. In wasm each one
// holds up a frame, and the page's heap is small.
const gcPercent = 300

// importGCPercent makes them rarer still during an import or an export, which makes much garbage.
const importGCPercent = 900

// memoryLimit makes them frequent again if the heap does grow large: wasm never gives memory back.
const memoryLimit = 160 << 20

// Run takes over from the prerendered page in a browser. It never returns.
func Run(games func(i18n.Fetch) []Game) {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(memoryLimit)
	language := browser.Host().Get("language").String()
	texts := func(context.Context, string) ([]byte, error) {
		return []byte(browser.Host().Get("texts").String()), nil
	}
	_ = i18n.Load(context.Background(), language, texts) // the boot script has fetched them
	i18n.Use(language)

	coaches := &engine.Client{Start: func(receive func(string)) engine.Worker { return browser.StartWorker(receive) }}
	tabs := browser.NewChannel("quartet")
	s := New(browserHost(coaches, tabs), games(browser.Fetch))
	tabs.Listen(s.env.Store.Reload)
	s.visible = !browser.Hidden()
	s.Start()
	s.tidyAddressBar()
	s.listen()

	app.Route(app.Window().URL().Path, func() app.Composer {
		return &frame{site: s, mounted: func(ctx app.Context) {
			browser.Location{}.OnNavigate(func(to string) { s.follow(ctx, to) }, func() {
				ui.CloseDialog()
				s.Arrive()
			})
			go s.finishStarting(ctx, coaches)
		}}
	})
	app.RunWhenOnBrowser()
}

func browserHost(coaches engine.Engine, tabs browser.Channel) Host {
	earlier := func(name, table string) store.Database {
		return &browser.Database{Name: name, Table: table, IfExists: true}
	}
	return Host{
		Storage: store.Host{
			Database:  &browser.Database{Name: "quartet-3", Table: "data"},
			Local:     browser.LocalStorage{},
			Scheduler: browser.Scheduler{},
			Random:    browser.RandomText,
			Broadcast: tabs.Post,
		},
		Earlier: backup.Earlier{
			Local:       browser.LocalStorage{},
			Archive:     earlier("quartet", "documents"),
			Lines:       earlier("quartet", "lines"),
			Assessments: earlier("quartet-assessments", "documents"),
			Checkpoints: earlier("quartet-checkpoints", "documents"),
		},
		Engine:      coaches,
		Location:    browser.Location{},
		Fetch:       browser.Fetch,
		Origin:      browser.Origin(),
		Traits:      browser.Detect(),
		Pause:       browser.Yield,
		Persistent:  browser.Persistent,
		NewDownload: func() Download { return &browser.Files{MediaType: "application/json"} },
	}
}

// tidyAddressBar drops a slash or .html from the end of a page's path. It also
// drops what package url refuses, such as a stray %, on which go-app would panic.
func (s *Site) tidyAddressBar() {
	location := s.host.Location
	if s.route.path == s.address.Path && browser.Global("location").Get("pathname").String() != s.address.Path {
		location.Replace(s.address.String())
	}
	if _, err := url.Parse(s.host.Origin + location.Current()); err != nil {
		location.Replace(s.route.path)
	}
}

// follow opens the address of a link that was clicked.
func (s *Site) follow(ctx app.Context, to string) {
	ui.CloseDialog()
	a, from := address.Parse(to), s.address
	s.Push(a)
	if a.Path == from.Path && s.route.game != nil {
		ui.Focus(ctx, `#board [tabindex="0"]`, "#board")
	} else {
		app.Window().Call("scrollTo", 0, 0)
	}
}

// finishStarting waits until the page shows its game, and only then does what can wait.
func (s *Site) finishStarting(ctx app.Context, coaches *engine.Client) {
	drawn := func() {
		done := make(chan struct{})
		ui.AfterDraw(ctx, func() { close(done) })
		<-done
	}
	_ = s.env.Store.Ready(ctx) // the page's context never ends
	if game := s.route.game; game != nil {
		game.sync().Wait(ctx)
	}
	drawn()
	console.Install(s.Console(), drawn)
	browser.Host().Call("ready")

	s.Tidy()
	_, _ = browser.Await(ctx, browser.Host().Call("pause")) // it never rejects
	coaches.Load()
	if s.address.Path == "/" {
		s.practice.ListLessons()
	}
	i18n.Warm()
}

func (s *Site) listen() {
	ui.IgnoreStrayTaps()
	browser.Listen(app.Window(), "blur", func(app.Event) { s.env.Store.Commit() }) // the player may be off to a window beside this one
	browser.Listen(browser.Global("document"), "visibilitychange", func(app.Event) { s.SetVisible(!browser.Hidden()) })

	browser.Listen(app.Window(), "quartet-update", func(app.Event) { s.notices.add(updateNotice) })
	followOffer := func(app.Event) { s.SetInstallable(browser.Host().Get("installable").Bool()) }
	browser.Listen(app.Window(), "quartet-installable", followOffer)
	followOffer(app.Event{})
	browser.Listen(app.Window(), "appinstalled", func(app.Event) { s.Installed() })
	browser.Listen(app.Window(), "quartet-offline", func(app.Event) {
		s.offlineReady = browser.Host().Get("offlineReady").Bool()
		s.listeners.Notify()
	})

	s.env.Store.Subscribe(func() {
		s.applyLook()
		go s.useLanguage(context.Background(), browser.Languages())
	})
	s.backup.Subscribe(func() {
		if s.backup.busy() {
			debug.SetGCPercent(importGCPercent)
		} else {
			debug.SetGCPercent(gcPercent)
		}
	})
	s.applyLook()
}
