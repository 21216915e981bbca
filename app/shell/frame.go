package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/practice"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// frame is the root component. It stays mounted from page to page.
type frame struct {
	app.Compo

	site    *Site
	mounted func(app.Context)
	shown   address.Address
}

// Frame returns the whole page as a component.
func (s *Site) Frame() app.UI { return &frame{site: s} }

func (f *frame) OnMount(ctx app.Context) {
	f.shown = f.site.address
	ui.Observe(ctx, func() { f.followSite(ctx) }, f.site)
	f.mounted(ctx)
}

// followSite gives the document its title and language, and a new page the focus.
func (f *frame) followSite(ctx app.Context) {
	s, document := f.site, browser.Global("document")
	browser.Root().Set("lang", i18n.Current())
	document.Set("title", s.route.title())
	if meta := document.Call("querySelector", `meta[name="description"]`); meta.Truthy() {
		meta.Set("content", s.route.description())
	}
	switch {
	case s.address.Review != "" || s.route.game != nil && practice.IsExercise(s.address): // these take the focus themselves
	case s.address.Path != f.shown.Path:
		ui.Focus(ctx, "h1")
	case f.shown.Review != "":
		ui.Focus(ctx, "#review", "#board")
	}
	f.shown = s.address
}

func (f *frame) Render() app.UI {
	s, kind := f.site, "page"
	if s.route.game != nil {
		kind = "game"
	}
	return app.Div().Class("frame frame-"+kind).DataSet("page", s.route.name).Body(
		&header{Path: s.route.path, Language: i18n.Current(), site: s},
		&noticeBar{Language: i18n.Current(), OnGame: s.route.game != nil, site: s},
		app.Elem("main").Body(s.route.body()),
		ui.When(s.route.game == nil, s.footer),
	)
}

type header struct {
	app.Compo
	Path, Language string

	site *Site
}

// CompoID makes the header anew for each game, so that nothing in it is about the last one.
func (h *header) CompoID() string { return h.Path }

func (h *header) Render() app.UI {
	route := h.site.find(h.Path)
	game := route.game
	return app.Elem("header").Class("top").Body(
		app.A().Class("brand").Href("/").Aria("label", "Quartet, "+i18n.T("nav.home")).Body(ui.Icon("logo"), app.Span().Text("Quartet")),
		app.Div().Class("top-title").Body(
			ui.When(game != nil, func() app.UI { return app.Elem("h1").TabIndex(-1).Text(route.heading()) }),
			ui.When(game != nil, func() app.UI { return game.badges() }),
		),
		app.Elem("nav").Aria("label", i18n.T("nav.site")).Body(
			app.Div().Class("top-games").Body(ui.Each(h.site.entries, func(entry Entry) app.UI {
				info := entry.Info()
				return h.link(info.Path, info.Name, i18n.T(info.Name+".title")).DataSet("page", info.Name)
			})...),
			ui.When(game != nil, func() app.UI { return game.helpButton() }),
			ui.When(game == nil, func() app.UI { return h.link(practice.Path, "practice", i18n.T("practice.title")) }),
			h.link("/stats", "stats", i18n.T("stats.title")),
			h.link("/settings", "settings", i18n.T("settings.title")),
		),
	)
}

func (h *header) link(path, icon, label string) app.HTMLA {
	link := app.A().Class("bare").Href(path).Aria("label", label).Title(label).Body(ui.Icon(icon))
	if path == h.Path {
		link.Aria("current", "page")
	}
	return link
}

func (s *Site) footer() app.UI {
	offline := ""
	if s.offlineReady {
		offline = i18n.T("home.offline")
	}
	return app.Elem("footer").Class("foot").Body(
		app.P().Text(i18n.T("home.promise")),
		app.A().Href("/credits").Text(i18n.T("credits.title")),
		app.P().ID("offline").Text(offline),
	)
}
