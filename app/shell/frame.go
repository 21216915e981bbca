package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/devices"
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
	document.Set("title", s.route.title(s.pageName()))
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
		&header{Path: s.route.path, Name: s.pageName(), Language: i18n.Current(), site: s},
		&noticeBar{Language: i18n.Current(), Full: s.route.game != nil || s.route.path == devices.Path, site: s},
		ui.Element("main", s.route.body()),
		ui.When(s.route.game == nil, s.footer),
	)
}

type header struct {
	app.Compo
	Path, Name, Language string

	site *Site
}

// CompoID makes the header anew for each game, so that nothing in it is about the last one.
func (h *header) CompoID() string { return h.Path }

func (h *header) Render() app.UI {
	route := h.site.find(h.Path)
	game := route.game
	return ui.Element("header.top",
		app.A().Class("brand").Href("/").Aria("label", "Quartet, "+i18n.T("nav.home")).
			Body(ui.Icon("logo"), ui.Text("span", "Quartet")),
		ui.Block("top-title",
			ui.When(game != nil, func() app.UI { return app.Elem("h1").TabIndex(-1).Text(i18n.T(h.Name + ".title")) }),
			ui.When(game != nil, func() app.UI { return game.badges() }),
		),
		app.Elem("nav").Aria("label", i18n.T("nav.site")).Body(
			ui.Block("top-games", h.gameLinks()...),
			ui.When(game != nil, func() app.UI { return game.helpButton() }),
			ui.When(game == nil, func() app.UI { return h.link(practice.Path, "practice") }),
			h.link("/stats", "stats"),
			h.link("/settings", "settings"),
		),
	)
}

func (h *header) gameLinks() (links []app.UI) {
	for _, entry := range h.site.entries {
		info := entry.Info()
		for _, card := range info.Cards {
			links = append(links, h.link(info.addressOf(card).String(), card.Name).DataSet("page", info.Name))
		}
	}
	return links
}

// link draws the icon of the page with a name.
func (h *header) link(to, name string) app.HTMLA {
	label := i18n.T(name + ".title")
	link := app.A().Class("bare").Href(to).Aria("label", label).Title(label).Body(ui.Icon(name))
	if name == h.Name {
		link.Aria("current", "page")
	}
	return link
}

func (s *Site) footer() app.UI {
	offline := ""
	if s.offlineReady {
		offline = i18n.T("home.offline")
	}
	return ui.Element("footer.foot",
		ui.Text("p", i18n.T("home.promise")),
		app.A().Href("/credits").Text(i18n.T("credits.title")),
		ui.Text("p#offline", offline),
	)
}
