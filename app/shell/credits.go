package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/ui"
)

func (s *Site) credits() app.UI {
	var credits []parts.Credit
	for _, entry := range s.entries {
		if list := entry.Info().Credits; list != nil {
			credits = append(credits, list()...)
		}
	}
	software := []parts.Source{
		{
			Name:       "Go",
			By:         "The Go Authors",
			Home:       "https://go.dev/",
			Licence:    "BSD-3-Clause",
			LicenceURL: "/licences/go.txt",
		},
		{
			Name:       "go-app",
			By:         "Maxence Charriere",
			Home:       "https://github.com/maxence-charriere/go-app",
			Licence:    "MIT",
			LicenceURL: "/licences/go-app.txt",
		},
		{
			Name:       "barcode",
			By:         "Florian Sundermann",
			Home:       "https://github.com/boombuler/barcode",
			Licence:    "MIT",
			LicenceURL: "/licences/barcode.txt",
		},
	}
	credits = append(credits, parts.Credit{Title: i18n.T("credits.software"), Sources: software})
	about := ui.Text("p", i18n.T("credits.about"))
	return ui.Article(i18n.T("credits.title"), append([]app.UI{about}, ui.Each(credits, creditCard)...)...)
}

func creditCard(c parts.Credit) app.UI {
	return ui.Card(c.Title,
		ui.When(c.Terms != "", func() app.UI { return ui.Text("p", c.Terms) }),
		ui.Element("ul.credits", ui.Each(c.Sources, sourceItem)...),
	)
}

func sourceItem(s parts.Source) app.UI {
	licence := i18n.T("credits.licence", "name", s.Licence)
	return ui.Element("li",
		newTabLink(s.Home).Lang(i18n.English).Body(ui.Text("strong", s.Name)),
		app.Elem("span").Class("muted").Lang(i18n.English).Text(s.By),
		ui.When(s.Gives != "", func() app.UI { return ui.Text("span", s.Gives) }),
		newTabLink(s.LicenceURL).Aria("label", licence+", "+s.Name).Text(licence),
	)
}

// newTabLink has a target, or go-app would take the address for one of our pages.
func newTabLink(url string) app.HTMLA {
	return app.A().Href(url).Target("_blank")
}
