package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/devices"
	"quartet/app/features/friends"
	"quartet/app/features/paste"
	"quartet/app/features/practice"
	"quartet/app/i18n"
	"quartet/app/stats"
)

const notFoundPath = "/404"

// A route is one page of the site.
type route struct {
	path string
	name string // the prefix of its texts: <name>.title and <name>.description
	game Entry  // nil unless it is a game's
	body func() app.UI
}

func (s *Site) allRoutes() []*route {
	homePage := func() app.UI { return &home{Today: s.env.Today(), Language: i18n.Current(), site: s} }
	routes := []*route{{path: "/", name: "home", body: homePage}}
	var counted []*stats.Game
	for _, entry := range s.entries {
		info := entry.Info()
		routes = append(routes, &route{path: info.Path, name: info.Name, game: entry, body: entry.page})
		if info.Stats != nil {
			counted = append(counted, info.Stats)
		}
	}
	return append(routes,
		&route{path: practice.Path, name: "practice", body: s.practice.Overview},
		&route{path: friends.Path, name: "friends", body: func() app.UI { return s.tables.Page(s.env, s.address) }},
		&route{path: "/stats", name: "stats", body: func() app.UI { return stats.Page(counted, s.env, s.address) }},
		&route{path: "/settings", name: "settings", body: func() app.UI { return &settings{Language: i18n.Current(), site: s} }},
		&route{path: paste.Path, name: "paste", body: s.pastePage},
		&route{path: devices.Path, name: "devices", body: s.devices.Page},
		&route{path: "/credits", name: "credits", body: s.credits},
		&route{path: notFoundPath, name: "notFound", body: s.notFound},
	)
}

// find returns the route for a path.
func (s *Site) find(path string) *route {
	for _, r := range s.routes {
		if r.path == path {
			return r
		}
	}
	return s.find(notFoundPath)
}

func (r *route) heading() string     { return i18n.T(r.name + ".title") }
func (r *route) description() string { return i18n.T(r.name + ".description") }

// title returns the document's title, given the name of what the route shows.
func (r *route) title(name string) string {
	heading := i18n.T(name + ".title")
	if r.path == "/" {
		return "Quartet · " + heading
	}
	return heading + " · Quartet"
}
