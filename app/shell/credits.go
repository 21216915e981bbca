package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/ui"
)

func (s *Site) credits() app.UI {
	body := []app.UI{app.P().Text(i18n.T("credits.about"))}
	for _, entry := range s.entries {
		if info := entry.Info(); len(info.Credits) > 0 {
			body = append(body, ui.Card(i18n.T(info.Name+".title"), creditList(info.Credits)))
		}
	}
	return ui.Article(i18n.T("credits.title"), append(body, ui.Card(i18n.T("credits.software"), creditList([]stage.Credit{
		{Name: "Go", By: "The Go Authors", Licence: "BSD-3-Clause", LicenceURL: "/licences/go.txt"},
		{Name: "go-app", By: "Maxence Charriere", Licence: "MIT", LicenceURL: "/licences/go-app.txt"},
	})))...)
}

func creditList(credits []stage.Credit) app.UI {
	return app.Ul().Class("credits").Lang(i18n.English).Body(ui.Each(credits, func(c stage.Credit) app.UI {
		return app.Li().Body(
			app.Strong().Text(c.Name),
			app.Span().Class("muted").Text(c.By),
			// go-app would take a link without a target for one of our pages.
			app.A().Href(c.LicenceURL).Target("_blank").Aria("label", c.Licence+", "+c.Name).Text(c.Licence),
		)
	})...)
}
