package daily

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Section draws today's games for the home page, each as a link that plays it.
func (games Games) Section(env features.Env) app.UI {
	return app.Elem("section").Class("today").Body(
		app.Div().Class("today-head").Body(
			app.Elem("h2").Text(i18n.T("daily.today")),
			ui.When(games.anyDecided(env), func() app.UI { return games.shareButton(env) }),
		),
		app.Elem("ul").Body(ui.Each(games, func(g *Game) app.UI { return app.Elem("li").Body(g.card(env)) })...),
	)
}

// card says how today's game stands, with the streak.
func (g *Game) card(env features.Env) app.UI {
	days := g.Days(env)
	today, to, state, icon := days[env.Today()].own(), g.Today(), i18n.T("daily.new"), "play"
	if try := today.Try; try != nil {
		state, to.Mode = i18n.T("status."+string(try.Status)), g.Address(try.Daily, try.Mode).Mode
	}
	if today.decided() {
		state, icon = state+" · "+g.Score(*today.Try), "review"
		if today.Try.Assisted {
			state += " · " + i18n.T("stage.assisted")
		} else if today.Status() == game.Won {
			icon = "good"
		}
	}
	streak, _ := days.Streaks(env.Today())
	friends := g.Friends(env.Today().String())
	link := ui.Button{ID: "daily-" + g.Name, Look: "today-game"}.Link(to)
	return link.DataSet("page", g.Name).DataSet("status", string(today.Status())).Body(
		ui.Icon(g.Name),
		app.Div().Body(
			app.Elem("strong").Text(g.title()),
			app.Span().Text(state),
			ui.When(streak > 0, func() app.UI { return app.Span().Class("today-streak").Text(i18n.T("daily.streakOf", "count", streak)) }),
			ui.When(friends != "", func() app.UI { return app.Span().Class("today-friends").Text(friends) }),
		),
		app.Span().Class("today-go").Body(ui.Icon(icon)),
	)
}
