package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stage"
)

func (s *Site) credits() app.UI {
	body := []app.UI{app.P().Text(i18n.T("credits.about"))}
	for _, seat := range s.seats {
		if len(seat.Credits) > 0 {
			body = append(body, card(i18n.T(seat.Name()+".title"), creditList(seat.Credits)))
		}
	}
	return article(i18n.T("credits.title"), append(body, card(i18n.T("credits.software"), creditList([]stage.Credit{
		{Name: "Go", By: "The Go Authors", Licence: "BSD-3-Clause", LicenceURL: "/licences/go.txt"},
		{Name: "go-app", By: "Maxence Charriere", Licence: "MIT", LicenceURL: "/licences/go-app.txt"},
	})))...)
}

func creditList(credits []stage.Credit) app.UI {
	return app.Ul().Class("credits").Lang(i18n.English).Body(each(credits, func(c stage.Credit) app.UI {
		return app.Li().Body(
			app.Strong().Text(c.Name),
			app.Span().Class("muted").Text(c.By),
			// go-app would take a link without a target for one of our pages.
			app.A().Href(c.LicenceURL).Target("_blank").Aria("label", c.Licence+", "+c.Name).Text(c.Licence),
		)
	})...)
}
