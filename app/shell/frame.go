package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/ui"
)

// frame is the root component. It stays mounted from page to page.
type frame struct {
	app.Compo

	site    *Site
	mounted func()
}

func (f *frame) OnMount(ctx app.Context) {
	ui.Attach(ctx)
	f.mounted()
}

func (f *frame) OnNav(app.Context) { f.site.arrive() }

func (f *frame) Render() app.UI {
	s := f.site
	s.revision++
	kind := "page"
	if s.route.seat != nil {
		kind = "game"
	}
	return app.Div().Class("frame frame-"+kind).DataSet("page", s.route.name).Body(
		s.header(),
		s.noticeBar(),
		app.Main().Body(s.route.body(s.revision)),
		ui.When(s.route.seat == nil, footer),
		ui.Dialog(),
	)
}

func (s *Site) header() app.UI {
	seat := s.route.seat
	return app.Header().Class("top").Body(
		app.A().Class("brand").Href("/").Aria("label", "Quartet, "+i18n.T("nav.home")).Body(ui.Icon("logo"), app.Span().Text("Quartet")),
		app.Div().Class("top-title").Body(
			ui.When(seat != nil, func() app.UI { return app.H1().TabIndex(-1).Text(s.route.heading()) }),
			ui.When(seat != nil, func() app.UI { return app.P().Text(strings.Join(seat.Badges(), " · ")) }),
		),
		app.Nav().Aria("label", i18n.T("nav.site")).Body(
			app.Div().Class("top-games").Body(each(s.seats, func(seat *stage.Seat) app.UI {
				return s.navLink(seat.Path, seat.Name(), i18n.T(seat.Name()+".title")).DataSet("page", seat.Name())
			})...),
			ui.When(seat != nil, func() app.UI {
				return ui.Button{ID: "help", Label: i18n.T("help.title"), Icon: "help", Look: ui.Bare, Do: s.openHelp}.UI()
			}),
			s.navLink("/stats", "stats", i18n.T("stats.title")),
			s.navLink("/settings", "settings", i18n.T("settings.title")),
		),
	)
}

func (s *Site) openHelp() { s.route.seat.OpenHelp() }

func (s *Site) navLink(path, icon, label string) app.HTMLA {
	link := app.A().Class("bare").Href(path).Aria("label", label).Title(label).Body(ui.Icon(icon))
	if path == s.route.path {
		link.Aria("current", "page")
	}
	return link
}

func footer() app.UI {
	return app.Footer().Class("foot").Body(
		app.P().Text(i18n.T("home.promise")),
		app.A().Href("/credits").Text(i18n.T("credits.title")),
	)
}

// article draws a page of text under its heading.
func article(heading string, body ...app.UI) app.UI {
	return app.Div().Class("article stack").Body(append([]app.UI{app.H1().TabIndex(-1).Text(heading)}, body...)...)
}

func card(heading string, body ...app.UI) app.UI {
	return app.Section().Class("card stack").Body(append([]app.UI{app.H2().Text(heading)}, body...)...)
}

func each[T any](items []T, draw func(T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = draw(item)
	}
	return elements
}
