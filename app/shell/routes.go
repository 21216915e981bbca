package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stage"
)

const notFoundPath = "/404"

// A route is one page of the site.
type route struct {
	path string
	name string      // the prefix of its texts: <name>.title and <name>.description
	seat *stage.Seat // nil unless it is a game's
	body func(revision int) app.UI
}

func (s *Site) allRoutes() []*route {
	routes := []*route{{path: "/", name: "home", body: func(revision int) app.UI { return &home{Revision: revision, site: s} }}}
	for _, seat := range s.seats {
		routes = append(routes, &route{path: seat.Path, name: seat.Name(), seat: seat, body: seat.Page})
	}
	return append(routes,
		&route{path: "/stats", name: "stats", body: func(revision int) app.UI { return &stats{Revision: revision, site: s} }},
		&route{path: "/settings", name: "settings", body: func(revision int) app.UI { return &settings{Revision: revision, site: s} }},
		&route{path: "/credits", name: "credits", body: func(int) app.UI { return s.credits() }},
		&route{path: notFoundPath, name: "notFound", body: func(int) app.UI { return s.notFound() }},
	)
}

func (r *route) heading() string     { return i18n.T(r.name + ".title") }
func (r *route) description() string { return i18n.T(r.name + ".description") }

func (r *route) title() string {
	if r.path == "/" {
		return "Quartet · " + r.heading()
	}
	return r.heading() + " · Quartet"
}

// A Page is what the site generator needs to prerender a route.
type Page struct {
	Path, Name         string
	Title, Description string
	Game               bool
	Body               app.UI
}

// Pages returns every page as a first visit finds it, in English.
func Pages() []Page {
	s := New()
	pages := make([]Page, len(s.routes))
	for i, r := range s.routes {
		open := *s
		open.route = r
		pages[i] = Page{r.path, r.heading(), r.title(), r.description(), r.seat != nil, &frame{site: &open}}
	}
	return pages
}
