package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/catalog"
	"quartet/app/store"
)

// A Page is what the site generator needs to prerender a route.
type Page struct {
	Path, Name         string
	Title, Description string
	Game               bool
	Body               app.UI
}

// blank returns the site as a first visit finds it. Outside a browser its storage is empty.
func blank() *Site {
	return New(Host{Store: store.New(browser.LocalStorage{}, nil, nil, nil, nil), Scheduler: browser.Scheduler{}}, catalog.Games(nil))
}

// Pages returns every page as a first visit finds it, in the current language.
func Pages() []Page {
	var pages []Page
	for _, r := range blank().routes {
		s := blank()
		s.route, s.address.Path = s.find(r.path), r.path
		pages = append(pages, Page{r.path, r.heading(), r.title(), r.description(), r.game != nil, s.Frame()})
	}
	return pages
}

// ConsoleNames lists the functions of the console API.
func ConsoleNames() []string { return blank().Console().Names() }
