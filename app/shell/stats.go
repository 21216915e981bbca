package shell

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/store"
	"quartet/app/ui"
)

// historyPage is how many more games the history shows at a time.
const historyPage = 15

// stats is the page of statistics, for one game and mode at a time.
type stats struct {
	app.Compo
	Revision int

	site *Site
	mode string // "" for the one played last
	more int    // pages of history beyond the first
}

func (p *stats) Render() app.UI {
	seat := p.site.lastSeat
	var games []ui.Option
	for _, s := range p.site.seats {
		games = append(games, ui.Option{Value: s.Name(), Label: i18n.T(s.Name() + ".title")})
	}
	return article(i18n.T("stats.title"),
		ui.Choice{ID: "stats-game", Label: i18n.T("stats.game"), Options: games, Value: seat.Name(), Choose: p.chooseGame}.Segments(),
		app.Div().ID("stats").Class("stack").DataSet("page", seat.Name()).Body(p.sections(seat)...),
	)
}

func (p *stats) chooseGame(name string) {
	i := slices.IndexFunc(p.site.seats, func(s *stage.Seat) bool { return s.Name() == name })
	p.site.lastSeat, p.mode, p.more = p.site.seats[i], "", 0
}

func (p *stats) chooseMode(mode string) { p.mode, p.more = mode, 0 }

func (p *stats) sections(seat *stage.Seat) []app.UI {
	all := seat.Store.Results(seat.Name())
	modes := modesOf(all)
	if len(modes) == 0 {
		var text app.UI = app.P().Text(i18n.T("stats.none"))
		if !seat.Store.ResultsLoaded() { // not in a p, lest the text that follows it count as a layout shift
			text = app.Span().Text(i18n.T("stage.loading"))
		}
		return []app.UI{app.Div().Class("card stack empty").Body(
			ui.Icon(seat.Name()),
			text,
			app.A().Class("button primary").Href(seat.Path).Text(i18n.T("home.start")),
		)}
	}
	mode := modes[max(slices.Index(modes, p.mode), 0)]
	var options []ui.Option
	for _, m := range modes {
		options = append(options, ui.Option{Value: m, Label: seat.View.ModeName(m)})
	}
	results := slices.DeleteFunc(slices.Clone(all), func(r *store.Result) bool { return r.Mode != mode })
	measure := seat.View.Measure(mode)
	t := tallyOf(results, measure)
	return []app.UI{
		card(i18n.T("stats.records"),
			ui.Choice{ID: "stats-mode-" + seat.Name(), Label: i18n.T("stats.mode"), Options: options, Value: mode, Choose: p.chooseMode}.Select(),
			figures(seat, mode, t),
			ui.When(len(t.byMoves) > 0, func() app.UI { return distribution(t.byMoves) }),
			ui.When(len(t.trend) > 1, func() app.UI { return trend(t.trend, measure) }),
			app.P().Class("muted").Text(i18n.T("stats.unaided")),
		),
		card(i18n.T("stats.history"), p.history(seat, results)...),
	}
}

func figures(seat *stage.Seat, mode string, t tally) app.UI {
	measure := seat.View.Measure(mode)
	all := []ui.Figure{{Label: i18n.T("stats.played"), Value: i18n.Number(t.played)}}
	if best, ok := seat.Best(mode); ok {
		value := i18n.Number(best)
		if measure == stage.LowTime {
			value = i18n.Seconds(best)
		}
		all = append(all, ui.Figure{Label: i18n.T("stats.best"), Value: value})
	}
	if t.won > 0 || measure != stage.HighScore { // where score is the aim, a win may be out of reach
		all = append(all,
			ui.Figure{Label: i18n.T("stats.won"), Value: i18n.Number(t.won)},
			ui.Figure{Label: i18n.T("stats.rate"), Value: i18n.Percent(float64(t.won)/float64(max(t.played, 1)), 0)},
			ui.Figure{Label: i18n.T("stats.streak"), Value: i18n.Number(t.streak)},
			ui.Figure{Label: i18n.T("stats.longest"), Value: i18n.Number(t.longest)},
		)
	}
	if current, longest := seat.Days().Streaks(seat.Table.Today()); longest > 0 {
		all = append(all,
			ui.Figure{Label: i18n.T("daily.streak"), Value: i18n.Number(current)},
			ui.Figure{Label: i18n.T("daily.longest"), Value: i18n.Number(longest)},
		)
	}
	return ui.Figures(all...)
}

// measured writes a value with the unit of its measure.
func measured(measure stage.Measure, value float64) string {
	switch measure {
	case stage.LowTime:
		return i18n.Seconds(int(value))
	case stage.FewMoves:
		return i18n.T("stats.guesses", "count", int(value))
	case stage.Wins:
		return i18n.Percent(value, 0)
	default:
		return i18n.T("stats.points", "count", int(value))
	}
}

func distribution(byMoves []int) app.UI {
	most := slices.Max(byMoves)
	var bars []ui.Bar
	for moves, wins := range byMoves[1:] {
		bars = append(bars, ui.Bar{
			Label: strconv.Itoa(moves + 1), Value: i18n.Number(wins), Share: float64(wins) / float64(most), Strong: wins == most,
		})
	}
	return ui.Bars(i18n.T("stats.distribution"), bars)
}

func trend(values []float64, measure stage.Measure) app.UI {
	low, high := slices.Min(values), slices.Max(values)
	points := make([]ui.Point, len(values))
	for i, value := range values {
		points[i] = ui.Point{X: float64(i) / float64(len(values)-1), Y: 0.5}
		if high > low {
			points[i].Y = 0.08 + 0.84*(value-low)/(high-low)
		}
	}
	span := i18n.T("stats.span", "low", measured(measure, low), "high", measured(measure, high), "last", measured(measure, values[len(values)-1]))
	return app.Figure().Class("trend").Body(
		app.FigCaption().Text(i18n.T("stats.trend", "count", len(values))),
		ui.Line(span, points, ui.Dot("latest", points[len(points)-1])),
		app.P().Class("muted").Aria("hidden", "true").Text(span),
	)
}

func (p *stats) history(seat *stage.Seat, results []*store.Result) []app.UI {
	hidden := max(len(results)-(p.more+1)*historyPage, 0)
	var items []app.UI
	for _, r := range slices.Backward(results[hidden:]) {
		items = append(items, historyItem(seat, r))
	}
	return []app.UI{
		app.Ol().Class("history").Body(items...),
		ui.When(hidden > 0, func() app.UI {
			return ui.Button{ID: "history-more", Label: i18n.T("stats.more"), Do: func() { p.more++ }}.UI()
		}),
	}
}

func historyItem(seat *stage.Seat, r *store.Result) app.UI {
	headline := i18n.T("status." + string(r.Status))
	measure := seat.View.Measure(r.Mode)
	if value, ok := measure.Of(r); ok {
		headline += " · " + measured(measure, float64(value))
	}
	details := []string{i18n.Date(time.UnixMilli(r.Updated).In(browser.Now().Location())), i18n.T("stats.moves", "count", r.Played)}
	if r.Daily != "" {
		details = append(details, i18n.T("action.daily"))
	}
	if r.Assisted {
		details = append(details, i18n.T("stage.assisted"))
	}

	id, label, open := r.ID, i18n.T("stats.replay"), seat.Replay
	if !r.Over {
		label, open = i18n.T("stats.continue"), seat.Continue
	}
	button := ui.Button{ID: "open-" + id, Label: label, Do: func() {
		ui.Navigate(seat.Path)
		ui.AfterRedraw(func() { open(id) })
	}}
	return app.Li().DataSet("status", string(r.Status)).Body(
		app.Div().ID("about-"+id).Body(app.Strong().Text(headline), app.Span().Class("muted").Text(strings.Join(details, " · "))),
		button.UI().Aria("describedby", "about-"+id),
	)
}
