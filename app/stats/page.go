// Package stats shows the player's records, their progress and the history of games.
package stats

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/daily"
	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/ui"
)

// A Game is one that has statistics.
type Game struct {
	parts.Stats
	Name, Path string
	ModeName   func(mode string) string
	Daily      *daily.Game   // nil if it has no daily game
	Brought    func() app.UI // draws what has come along from another site; nil if nothing can
	// Against says whom a game was played against and who won, or "". If theirs, the game is a friend's own.
	Against func(saved.Result) (line string, theirs bool)

	// These two are nil if it has no review.
	Tracker     *progress.Tracker
	MistakeName func(kind string) string
}

// Page returns the page of statistics. Its address holds the game, the mode and
// the length of the history, so that Back returns to them.
func Page(games []*Game, env features.Env, at address.Address) app.UI {
	return &page{Address: at, Language: i18n.Current(), games: games, env: env}
}

type page struct {
	app.Compo
	Address  address.Address
	Language string

	games   []*Game
	env     features.Env
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) { p.cleanup.Add(ui.Observe(ctx, nil, p.env.Store)) }
func (p *page) OnDismount()             { p.cleanup.Run() }

// game returns the game in the address, or else the one that was played last.
func (p *page) game() *Game {
	last := p.games[0]
	for _, g := range p.games {
		if g.Name == p.Address.Game {
			return g
		}
		if p.env.Store.LastPlayed(g.Name) > p.env.Store.LastPlayed(last.Name) {
			last = g
		}
	}
	return last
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
	modes := p.env.Store.Modes(g.Name)
	if len(modes) == 0 {
		text := ui.Text("p", i18n.T("stats.none"))
		if !p.env.Store.Started() { // not in a p, or the text that follows would count as a layout shift
			text = ui.Text("span", i18n.T("stage.loading"))
		}
		start := app.A().Class("button primary").Href(g.Path).Text(i18n.T("home.start"))
		return []app.UI{
			ui.Block("card stack empty", ui.Icon(g.Name), text, start),
			ui.When(g.Brought != nil, g.Brought),
		}
	}
	mode := modes[max(slices.Index(modes, p.Address.Mode), 0)]
	var options []ui.Option
	for _, m := range modes {
		options = append(options, ui.Option{Value: m, Label: g.ModeName(m)})
	}
	t := p.env.Store.Tally(g.Name, mode)
	measure := g.Measure(mode)
	choice := ui.Choice{
		ID:      "stats-mode-" + g.Name,
		Label:   i18n.T("stats.mode"),
		Options: options,
		Value:   mode,
		Choose:  func(mode string) { p.choose(g.Name, mode, "") },
	}
	streaks := p.streaks(g)
	return []app.UI{
		ui.Card(i18n.T("stats.records"),
			choice.Select(),
			ui.Figures(append(g.figures(t, measure), streaks...)...),
			ui.When(streaks != nil, daily.DevicesLink),
			ui.When(g.Guesses && len(t.WinsByMoves) > 0, func() app.UI { return distribution(t.WinsByMoves) }),
			ui.Trend("", trendOf(t, measure), func(value float64) string { return g.measured(measure, value) }),
			ui.When(measure == saved.LowTime && len(t.BestTimes) > 1, func() app.UI {
				return bestTimes(t.BestTimes, p.env.Now().Location())
			}),
			ui.Text("p.muted", i18n.T("stats.unaided")),
			ui.When(g.Details != nil && g.Details(mode) != "", func() app.UI { return p.detailsSwitch(g, mode) }),
		),
		ui.When(g.Brought != nil, g.Brought),
		ui.When(g.Section != nil && p.detailed(g, mode), func() app.UI { return g.Section(t) }),
		p.progress(g),
		ui.Card(i18n.T("stats.history"), p.history(g, mode)...),
	}
}

// detailed reports whether the game's own section and lines are to be drawn.
func (p *page) detailed(g *Game, mode string) bool {
	return g.Details == nil || p.env.Store.Setting(g.Details(mode)) == "on"
}

func (p *page) detailsSwitch(g *Game, mode string) app.UI {
	setting := g.Details(mode)
	set := func(on bool) { p.env.Store.Set(setting, ui.OnOff(on)) }
	return ui.Switch(setting, i18n.T(g.Name+".details"), p.detailed(g, mode), set)
}

// streaks returns the streaks of daily games, once there has been one.
func (p *page) streaks(g *Game) []ui.Figure {
	if g.Daily == nil {
		return nil
	}
	days := g.Daily.Days(p.env)
	if _, longest := days.Streaks(p.env.Today()); longest == 0 {
		return nil
	}
	return days.Figures(p.env.Today())
}
