package shell

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/daily"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/store"
	"quartet/app/ui"
)

// home is the front page: a card for each game, today's games, and a word on the console.
type home struct {
	app.Compo
	Today    day.Day
	Language string

	site    *Site
	cleanup ui.Cleanup
}

func (h *home) OnMount(ctx app.Context) { h.cleanup.Add(ui.Observe(ctx, nil, h.site.env.Store)) }
func (h *home) OnDismount()             { h.cleanup.Run() }

func (h *home) Render() app.UI {
	var dailies []app.UI
	for _, entry := range h.site.entries {
		if g := entry.Info().Daily; g != nil {
			dailies = append(dailies, h.dailyLink(g))
		}
	}
	return app.Div().Class("home").Body(
		app.Div().Class("hero").Body(
			app.H1().TabIndex(-1).Text(i18n.T("home.title")),
			app.P().Text(i18n.T("home.tagline")),
		),
		h.site.gameCards(),
		ui.Card(i18n.T("home.today"), app.Div().Class("dailies").Body(dailies...)),
		ui.Card(i18n.T("home.console"),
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

func (s *Site) gameCards() app.UI {
	return app.Ul().Class("cards").Body(ui.Each(s.entries, func(entry stage.Entry) app.UI {
		info, state := entry.Info(), i18n.T("home.start")
		free := s.freeGame(info.Name)
		underWay := free != nil && free.Played > 0 && !free.Over
		if underWay {
			state = i18n.T("home.underWay", "count", free.Played)
		}
		return app.Li().Body(app.A().Href(info.Path).DataSet("page", info.Name).DataSet("under-way", strconv.FormatBool(underWay)).Body(
			app.Div().Class("cards-picture").Body(ui.Icon(info.Name)),
			app.H2().Text(i18n.T(info.Name+".title")),
			app.P().Text(i18n.T(info.Name+".tagline")),
			app.Span().Class("cards-state").Body(app.Span().Text(state), ui.Icon("right")),
		))
	})...)
}

// freeGame returns the result of the game at a game's bare path, or nil if that has no move.
func (s *Site) freeGame(name string) *store.Result {
	id := s.env.Store.Slot(name)
	for _, r := range slices.Backward(s.env.Store.Results(name)) {
		if r.ID == id {
			return r
		}
	}
	return nil
}

func (h *home) dailyLink(g *daily.Game) app.UI {
	days, state := g.Days(h.site.env.Store.Results(g.Name)), i18n.T("home.dailyNew")
	if status := days[h.Today].Status(); status != "" {
		state = i18n.T("status." + string(status))
	}
	if streak, _ := days.Streaks(h.Today); streak > 0 {
		state += " · " + i18n.T("home.streak", "count", streak)
	}
	return ui.Button{ID: "daily-" + g.Name, Look: "daily"}.Link(g.Today()).DataSet("page", g.Name).Body(
		ui.Icon(g.Name),
		app.Strong().Text(i18n.T(g.Name+".title")),
		app.Span().Text(state),
	)
}

func (s *Site) notFound() app.UI {
	return app.Div().Class("home").Body(
		app.Div().Class("hero").Body(
			app.H1().TabIndex(-1).Text(i18n.T("notFound.title")),
			app.P().Text(i18n.T("notFound.description")),
		),
		s.gameCards(),
	)
}
