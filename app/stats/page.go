package stats

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/daily"
	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/app/ui"
)

// A Game is one that has statistics.
type Game struct {
	Name, Path string
	Measure    func(mode string) Measure
	ModeName   func(mode string) string
	Daily      *daily.Game // nil if it has no daily game
	Extras     Extras

	// These two are nil if it has no review.
	Tracker     *progress.Tracker
	MistakeName func(kind string) string
}

// Extras are what a game adds to its statistics. Either may be nil.
type Extras struct {
	Section func(results []*store.Result) app.UI // under the records of a mode
	Line    func(r store.Result) string          // under a game in the history
}

// Page returns the page of statistics. Its address holds the game, the mode and
// the length of the history, so that Back returns to them.
func Page(games []*Game, env session.Env, at address.Address) app.UI {
	return &page{Address: at, Language: i18n.Current(), games: games, env: env}
}

type page struct {
	app.Compo
	Address  address.Address
	Language string

	games   []*Game
	env     session.Env
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) { p.cleanup.Add(ui.Observe(ctx, nil, p.env.Store)) }
func (p *page) OnDismount()             { p.cleanup.Run() }

// game returns the game in the address, or else the first.
func (p *page) game() *Game {
	return p.games[max(slices.IndexFunc(p.games, func(g *Game) bool { return g.Name == p.Address.Game }), 0)]
}

func (p *page) choose(game, mode, show string) {
	p.env.History.Replace(address.Address{Path: p.Address.Path, Game: game, Mode: mode, Show: show})
}

func (p *page) Render() app.UI {
	g := p.game()
	var games []ui.Option
	for _, other := range p.games {
		games = append(games, ui.Option{Value: other.Name, Label: i18n.T(other.Name + ".title")})
	}
	chooseGame := func(name string) { p.choose(name, "", "") }
	return ui.Article(i18n.T("stats.title"),
		ui.Choice{ID: "stats-game", Label: i18n.T("stats.game"), Options: games, Value: g.Name, Choose: chooseGame}.Segments(),
		app.Div().ID("stats").Class("stack").DataSet("page", g.Name).Body(p.sections(g)...),
	)
}

func (p *page) sections(g *Game) []app.UI {
	all := p.env.Store.Results(g.Name)
	modes := modesOf(all)
	if len(modes) == 0 {
		var text app.UI = app.P().Text(i18n.T("stats.none"))
		if !p.env.Store.ResultsLoaded() { // not in a p, or the text that follows would count as a layout shift
			text = app.Span().Text(i18n.T("stage.loading"))
		}
		return []app.UI{app.Div().Class("card stack empty").Body(
			ui.Icon(g.Name),
			text,
			app.A().Class("button primary").Href(g.Path).Text(i18n.T("home.start")),
		)}
	}
	mode := modes[max(slices.Index(modes, p.Address.Mode), 0)]
	var options []ui.Option
	for _, m := range modes {
		options = append(options, ui.Option{Value: m, Label: g.ModeName(m)})
	}
	results := slices.DeleteFunc(slices.Clone(all), func(r *store.Result) bool { return r.Mode != mode })
	measure := g.Measure(mode)
	t := tallyOf(results, measure)
	chooseMode := func(mode string) { p.choose(g.Name, mode, "") }
	return []app.UI{
		ui.Card(i18n.T("stats.records"),
			ui.Choice{ID: "stats-mode-" + g.Name, Label: i18n.T("stats.mode"), Options: options, Value: mode, Choose: chooseMode}.Select(),
			ui.Figures(append(figures(g, results, t), p.streaks(g, all)...)...),
			ui.When(len(t.byMoves) > 0, func() app.UI { return distribution(t.byMoves) }),
			Trend("", t.trend, func(value float64) string { return measured(measure, value) }),
			app.P().Class("muted").Text(i18n.T("stats.unaided")),
		),
		ui.When(g.Extras.Section != nil, func() app.UI { return g.Extras.Section(results) }),
		p.progress(g),
		ui.Card(i18n.T("stats.history"), p.history(g, results)...),
	}
}

// figures sums up the results of one mode.
func figures(g *Game, results []*store.Result, t tally) []ui.Figure {
	measure := g.Measure(results[0].Mode)
	all := []ui.Figure{{Label: i18n.T("stats.played"), Value: i18n.Number(t.played)}}
	if best, ok := NewRecords(results, g.Measure).Best(*results[0]); ok {
		value := i18n.Number(best)
		if measure == LowTime {
			value = i18n.Seconds(best)
		}
		all = append(all, ui.Figure{Label: i18n.T("stats.best"), Value: value})
	}
	if t.won > 0 || measure != HighScore { // where score is the aim, a win may be out of reach
		all = append(all,
			ui.Figure{Label: i18n.T("stats.won"), Value: i18n.Number(t.won)},
			ui.Figure{Label: i18n.T("stats.rate"), Value: t.winRate()},
			ui.Figure{Label: i18n.T("stats.streak"), Value: i18n.Number(t.streak)},
			ui.Figure{Label: i18n.T("stats.longest"), Value: i18n.Number(t.longest)},
		)
	}
	return all
}

func (t tally) winRate() string {
	if t.played == 0 {
		return noFigure
	}
	return i18n.Percent(float64(t.won)/float64(t.played), 0)
}

// streaks returns the streaks of daily games, once there has been one.
func (p *page) streaks(g *Game, results []*store.Result) []ui.Figure {
	if g.Daily == nil {
		return nil
	}
	days := g.Daily.Days(results)
	if _, longest := days.Streaks(p.env.Today()); longest == 0 {
		return nil
	}
	return days.Figures(p.env.Today())
}

// measured writes a value with the unit of its measure.
func measured(measure Measure, value float64) string {
	switch measure {
	case LowTime:
		return i18n.Seconds(int(value))
	case FewMoves:
		return i18n.T("stats.guesses", "count", int(value))
	case Wins:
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

// Trend draws the latest values as a line, if there are two or more. Its caption begins with name, which may be "".
func Trend(name string, values []float64, write func(float64) string) app.UI {
	if len(values) < 2 {
		return app.Text("")
	}
	values = values[max(len(values)-trendLength, 0):]
	caption := i18n.T("stats.trend", "count", len(values))
	if name != "" {
		caption = name + " · " + caption
	}
	low, high := slices.Min(values), slices.Max(values)
	points := make([]ui.Point, len(values))
	for i, value := range values {
		points[i] = ui.Point{X: float64(i) / float64(len(values)-1), Y: 0.5}
		if high > low {
			points[i].Y = 0.08 + 0.84*(value-low)/(high-low)
		}
	}
	span := i18n.T("stats.span", "low", write(low), "high", write(high), "last", write(values[len(values)-1]))
	return app.Figure().Class("trend").Body(
		app.FigCaption().Text(caption),
		ui.Line(span, points, ui.Dot("latest", points[len(points)-1])),
		app.P().Class("muted").Aria("hidden", "true").Text(span),
	)
}
