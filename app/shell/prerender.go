package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/store"
)

// A Page is what the site generator needs to prerender a route.
type Page struct {
	Path, Name         string
	Title, Description string
	Preview            string // the title of a link to it, which most often names a daily game
	Game               bool
	Body               app.UI
}

// blank returns the site as a first visit finds it. Outside a browser its storage is empty.
func blank(games []Game) *Site {
	return New(Host{Storage: store.Host{Local: browser.LocalStorage{}, Scheduler: browser.Scheduler{}}}, games)
}

// Pages returns every page as a first visit finds it, in the current language.
func Pages(games []Game) []Page {
	var pages []Page
	for _, r := range blank(games).routes {
		s := blank(games)
		s.route, s.address.Path = s.find(r.path), r.path
		pages = append(pages, Page{
			Path:        r.path,
			Name:        r.heading(),
			Title:       r.title(s.pageName()),
			Description: r.description(),
			Preview:     r.title(r.name),
			Game:        r.game != nil,
			Body:        s.Frame(),
		})
	}
	return pages
}

// ConsoleNames lists the functions of the console API.
func ConsoleNames(games []Game) []string { return blank(games).Console().Names() }
