package stats

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// skillWindow is how many games each point of the line of skill is the mean of.
const skillWindow = 5

// progressCard shows what the coach has found in the latest games, of whatever mode.
type progressCard struct {
	app.Compo

	game     *Game
	store    *store.Store
	language string
	zone     *time.Location
	cleanup  ui.Cleanup
}

func (p *page) progress(g *Game) app.UI {
	return ui.When(g.Tracker != nil, func() app.UI {
		return &progressCard{game: g, store: p.env.Store, language: p.Language, zone: p.env.Now().Location()}
	})
}

func (c *progressCard) CompoID() string { return c.game.Name + c.language }

func (c *progressCard) OnMount(ctx app.Context) {
	c.cleanup.Add(ui.Observe(ctx, nil, c.game.Tracker, c.store))
}

func (c *progressCard) OnDismount() { c.cleanup.Run() }

func (c *progressCard) Render() app.UI {
	report := c.game.Tracker.Report(c.game.Name)
	trend, hasTrend := report.Trend()
	habit, hasHabit := report.Habit()
	var lead string
	switch {
	case !report.Loaded:
		lead = i18n.T("stage.loading")
	case hasTrend:
		lead = describeTrend(trend)
	default:
		lead = i18n.T("progress.tooFew", "games", len(report.Games), "needed", progress.TrendGames)
	}
	return ui.Card(i18n.T("progress.title"),
		ui.Text("p#progress", lead),
		ui.When(hasTrend, func() app.UI { return c.skillChart(report.Games) }),
		ui.When(hasHabit, func() app.UI { return c.habit(habit) }),
		ui.When(report.Pending > 0, func() app.UI {
			return ui.Text("p.muted", i18n.T("progress.pending", "count", report.Pending))
		}),
		ui.Text("p.muted", i18n.T("progress.about")),
	)
}

func describeTrend(t progress.Trend) string {
	key := "progress.level"
	switch {
	case t.Clear && t.Now > t.Before:
		key = "progress.risen"
	case t.Clear:
		key = "progress.fallen"
	}
	halves := i18n.T("progress.halves", "count", t.Games, "now", i18n.Points(t.Now), "before", i18n.Points(t.Before))
	return i18n.T(key) + " " + halves
}

// skillChart keeps to the whole scale, so that a small change looks small.
func (c *progressCard) skillChart(games []progress.Game) app.UI {
	skills := make([]float64, len(games))
	for i, g := range games {
		skills[i] = g.Skill
	}
	means := runningMeans(skills, skillWindow)[skillWindow-1:]
	points := make([]ui.Point, len(means))
	for i, mean := range means {
		points[i] = ui.Point{X: float64(i) / float64(len(means)-1), Y: mean}
	}
	first, last := points[0], points[len(points)-1]
	label := i18n.T("progress.line", "first", i18n.Points(first.Y), "last", i18n.Points(last.Y))
	date := func(g progress.Game) string { return i18n.Date(time.UnixMilli(g.Ended).In(c.zone)) }
	axes := ui.Axes{
		Caption: i18n.T("progress.chart", "count", skillWindow),
		Top:     i18n.Points(1),
		Bottom:  i18n.Points(0),
		Left:    date(games[skillWindow-1]),
		Right:   date(games[len(games)-1]),
	}
	return axes.Around(ui.Line(label, points, ui.Dot("latest", last)))
}

func (c *progressCard) habit(h progress.Habit) app.UI {
	name, evidence := i18n.T("progress.noHabit"), i18n.T("progress.lately", "count", h.Games)
	if h.Kind != "" {
		name, evidence = c.game.MistakeName(h.Kind), i18n.T("progress.times", "times", h.Times, "count", h.Games)
	}
	return ui.Element("dl#habit.habit",
		ui.Text("dt", i18n.T("progress.habit")),
		ui.Element("dd", ui.Text("strong", name)),
		ui.Text("dd", evidence),
	)
}
