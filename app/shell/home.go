package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
)

// home is the front page: a card for each game, today's games, and a word on the console.
type home struct {
	app.Compo
	Revision int

	site *Site
}

func (h *home) Render() app.UI {
	var dailies []app.UI
	for _, seat := range h.site.seats {
		if seat.Rules.Traits().Daily {
			dailies = append(dailies, dailyButton(seat))
		}
	}
	return app.Div().Class("home").Body(
		app.Div().Class("hero").Body(
			app.H1().TabIndex(-1).Text(i18n.T("home.title")),
			app.P().Text(i18n.T("home.tagline")),
		),
		gameCards(h.site.seats),
		card(i18n.T("home.today"), app.Div().Class("dailies").Body(dailies...)),
		card(i18n.T("home.console"),
			app.P().Class("muted").Text(i18n.T("home.consoleAbout")),
			app.Dl().Class("commands").Body(
				command("play()", i18n.T("home.play")),
				command("games()", i18n.T("home.games")),
				command("quartet.help()", i18n.T("home.api")),
			),
		),
	)
}

func command(code, about string) app.UI {
	return app.Div().Body(app.Dt().Body(app.Code().Text(code)), app.Dd().Text(about))
}

func gameCards(seats []*stage.Seat) app.UI {
	return app.Ul().Class("cards").Body(each(seats, func(seat *stage.Seat) app.UI {
		state, underWay := i18n.T("home.start"), "false"
		if g := seat.Store.Refresh(seat.Name()); g != nil && g.UnderWay() {
			state, underWay = i18n.T("home.underWay", "count", g.Played), "true"
		}
		return app.Li().Body(app.A().Href(seat.Path).DataSet("page", seat.Name()).DataSet("under-way", underWay).Body(
			app.Div().Class("cards-picture").Body(ui.Icon(seat.Name())),
			app.H2().Text(i18n.T(seat.Name()+".title")),
			app.P().Text(i18n.T(seat.Name()+".tagline")),
			app.Span().Class("cards-state").Body(app.Span().Text(state), ui.Icon("right")),
		))
	})...)
}

func dailyButton(seat *stage.Seat) app.UI {
	today, days := seat.Table.Today(), seat.Days()
	state := i18n.T("home.dailyNew")
	if status := days[today].Status; status != "" {
		state = i18n.T("status." + string(status))
	} else if g := seat.Store.Current(seat.Name()); g != nil && g.Daily == today.String() && g.UnderWay() {
		state = i18n.T("status." + string(game.Playing))
	}
	if streak, _ := days.Streaks(today); streak > 0 {
		state += " · " + i18n.T("home.streak", "count", streak)
	}
	open := func() {
		seat.StartDaily(seat.Table.Today())
		ui.Navigate(seat.Path)
	}
	return ui.Button{ID: "daily-" + seat.Name(), Look: "daily", Do: open}.UI().DataSet("page", seat.Name()).Body(
		ui.Icon(seat.Name()),
		app.Strong().Text(i18n.T(seat.Name()+".title")),
		app.Span().Text(state),
	)
}

func (s *Site) notFound() app.UI {
	return app.Div().Class("home").Body(
		app.Div().Class("hero").Body(
			app.H1().TabIndex(-1).Text(i18n.T("notFound.title")),
			app.P().Text(i18n.T("notFound.description")),
		),
		gameCards(s.seats),
	)
}
