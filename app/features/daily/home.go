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
	return ui.Element("section.today",
		ui.Block("today-head",
			ui.Text("h2", i18n.T("daily.today")),
			ui.When(games.anyDecided(env), func() app.UI { return games.shareButton(env) }),
		),
		ui.Element("ul", ui.Each(games, func(g *Game) app.UI { return ui.Element("li", g.card(env)) })...),
	)
}

// card says how today's game stands, with the streak.
func (g *Game) card(env features.Env) app.UI {
	days := g.Days(env)
	today, to := days[env.Today()].own(), g.Today()
	state, icon := i18n.T("daily.new"), "play"
	if try := today.Try; try != nil {
		state = i18n.T("status." + string(try.Status))
		to.Mode = g.Address(try.Daily, try.Mode).Mode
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
		ui.Element("div",
			ui.Text("strong", g.title()),
			ui.Text("span", state),
			ui.When(streak > 0, func() app.UI { return ui.Text("span.today-streak", i18n.T("daily.streakOf", "count", streak)) }),
			ui.When(friends != "", func() app.UI { return ui.Text("span.today-friends", friends) }),
		),
		ui.Element("span.today-go", ui.Icon(icon)),
	)
}
