package daily

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Calendar returns a component with today's game, the streaks, and the past days of a month.
func Calendar(g *Game, env features.Env) app.UI {
	return &calendar{game: g, env: env, shown: env.Today()}
}

type calendar struct {
	app.Compo

	game    *Game
	env     features.Env
	shown   day.Day // any day of the month that is shown
	cleanup ui.Cleanup
}

func (c *calendar) OnMount(ctx app.Context) { c.cleanup.Add(ui.Observe(ctx, nil, c.env.Store)) }
func (c *calendar) OnDismount()             { c.cleanup.Run() }

func (c *calendar) Render() app.UI {
	today, days := c.env.Today(), c.game.Days(c.env)
	rule := i18n.T("daily.rule.win")
	if c.game.FinishingCounts {
		rule = i18n.T("daily.rule.finish")
	}
	return ui.Block("stack",
		ui.Text("p.muted", i18n.T("daily.about")+" "+rule),
		ui.Button{ID: "daily-today", Label: i18n.T("daily.play"), Look: ui.Primary}.Link(c.game.Today()),
		ui.Figures(days.Figures(today)...),
		c.month(today, days),
		DevicesLink(),
	)
}

// Figures returns the current and the longest streak.
func (days Days) Figures(today day.Day) []ui.Figure {
	current, longest := days.Streaks(today)
	return []ui.Figure{
		{Label: i18n.T("daily.streak"), Value: i18n.Number(current)},
		{Label: i18n.T("daily.longest"), Value: i18n.Number(longest)},
	}
}

func (c *calendar) month(today day.Day, days Days) app.UI {
	first := c.shown - day.Day(c.shown.Time().Day()-1)
	next := day.Of(first.Time().AddDate(0, 1, 0))

	var cells []app.UI
	for initial := range strings.FieldsSeq(i18n.T("daily.weekdays")) {
		cells = append(cells, app.Elem("span").Aria("hidden", "true").Text(initial))
	}
	for range (first.Time().Weekday() + 7 - time.Monday) % 7 {
		cells = append(cells, app.Elem("span"))
	}
	for d := first; d < next; d++ {
		cells = append(cells, c.day(d, today, days[d]))
	}
	turn := func(icon, label string, to day.Day, possible bool) app.UI {
		return ui.Button{
			ID:       "month-" + to.String(),
			Label:    label,
			Icon:     icon,
			Look:     ui.Bare,
			Disabled: !possible,
			Do:       func() { c.shown = to },
		}.UI()
	}
	return ui.Block("calendar",
		ui.Block("calendar-head",
			turn("left", i18n.T("daily.earlier"), first-1, first > day.First),
			app.Elem("h3").Aria("live", "polite").Text(i18n.Month(first.Time())),
			turn("right", i18n.T("daily.later"), next, next <= today),
		),
		ui.Block("calendar-days", cells...),
		legend(c.game.past.Streak > 0),
	)
}

// legend explains the looks of the days. Screen readers hear each day's own label instead.
func legend(brought bool) app.UI {
	key := func(status game.Status, late bool, label string) app.UI {
		sample := app.Elem("span").Class("day").DataSet("status", string(status)).DataSet("late", strconv.FormatBool(late))
		return ui.Element("li", sample, app.Text(label))
	}
	return app.Elem("ul").Class("calendar-legend").Aria("hidden", "true").Body(
		key(game.Won, false, i18n.T("status.won")),
		key(game.Lost, false, i18n.T("status.lost")),
		key(game.Won, true, i18n.T("daily.late")),
		key(game.Playing, false, i18n.T("status.playing")),
		key("", false, i18n.T("daily.unplayed")),
		ui.When(brought, func() app.UI {
			return ui.Element("li", app.Elem("span").Class("day").DataSet("brought", "true"), app.Text(i18n.T("wordle.title")))
		}),
	)
}

// day draws a link to the game whose result it shows.
func (c *calendar) day(d, today day.Day, result Day) app.UI {
	number := strconv.Itoa(d.Time().Day())
	if d > today {
		return app.Elem("span").Aria("hidden", "true").Text(number)
	}
	label, mode, late := i18n.Date(d.Time()), c.game.Featured, false
	if try := result.Try; try != nil {
		label = Date(*try) + ", " + i18n.T("status."+string(try.Status))
		mode, late = try.Mode, Late(*try)
	}
	if result.brought && result.Try == nil {
		label += ", " + i18n.T("wordle.title")
	}
	link := ui.Button{ID: "day-" + d.String(), Label: number, Look: "day"}.Link(c.game.Address(d.String(), mode))
	if d == today {
		link.Aria("current", "date")
	}
	link.DataSet("brought", strconv.FormatBool(result.brought && result.Try == nil))
	return link.Aria("label", label).DataSet("status", string(result.Status())).DataSet("late", strconv.FormatBool(late))
}
