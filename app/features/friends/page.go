package friends

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// Page returns the Friends page. Its address names the game and the day.
func (games Games) Page(env features.Env, at address.Address) app.UI {
	return &page{Address: at, Today: env.Today(), Language: i18n.Current(), games: games, env: env}
}

type page struct {
	app.Compo
	Address  address.Address
	Today    day.Day
	Language string

	games   Games
	env     features.Env
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) { p.cleanup.Add(ui.Observe(ctx, nil, p.env.Store)) }
func (p *page) OnDismount()             { p.cleanup.Run() }

func (p *page) choose(game, date string) {
	p.env.History.Replace(address.Address{Path: Path, Game: game, Daily: date})
}

// day returns the one in the address, or else today.
func (p *page) day() day.Day {
	if d, err := day.Parse(p.Address.Daily); err == nil {
		return d
	}
	return p.Today
}

func (p *page) Render() app.UI {
	var played Games
	var options []ui.Option
	for _, g := range p.games {
		sent, _ := p.env.Store.Results(store.Friends(g.Name, ""))
		if slices.ContainsFunc(sent, func(r saved.Result) bool { return r.Daily != "" }) {
			played = append(played, g)
			options = append(options, ui.Option{Value: g.Name, Label: g.Title()})
		}
	}
	if len(played) == 0 {
		return ui.Article(i18n.T("friends.title"), p.welcome(), p.people(nil), pasteLink())
	}

	g := cmp.Or(played.Find(p.Address.Game), played[0])
	results := g.results(p.env, "")
	chooseGame := func(name string) { p.choose(name, p.Address.Daily) }
	choice := ui.Text("h2", options[0].Label)
	if len(options) > 1 {
		choice = ui.Choice{ID: "friends-game", Label: i18n.T("stats.game"), Options: options, Value: g.Name, Choose: chooseGame}.Segments()
	}
	return ui.Article(i18n.T("friends.title"),
		choice,
		app.Div().ID("friends").Class("stack").DataSet("page", g.Name).Body(p.tables(g, results)...),
		p.people(records(results, g.Measure)),
		pasteLink(),
	)
}

func pasteLink() app.UI {
	return ui.Button{ID: "friends-paste", Label: i18n.T("friends.paste")}.Link(address.Address{Path: "/paste"})
}

func (p *page) welcome() app.UI {
	return ui.Block("card stack empty",
		ui.Icon("friends"),
		ui.Text("p", i18n.T("friends.none")),
		ui.Button{ID: "friends-play", Label: i18n.T("daily.play"), Look: ui.Primary}.Link(p.games[0].Address(address.Today, "")),
	)
}

// tables draws the day and its week, for each mode that a friend has played lately.
func (p *page) tables(g *Game, results []saved.Result) []app.UI {
	d, monday := p.day(), mondayOf(p.day())
	var modes []string
	for _, r := range during(results, monday-week, monday+week-1, "") {
		if !isOwn(r) && !slices.Contains(modes, r.Mode) {
			modes = append(modes, r.Mode)
		}
	}
	slices.Sort(modes)

	cards := []app.UI{p.dayPicker(g, results)}
	for _, mode := range modes {
		cards = append(cards,
			ui.When(len(modes) > 1, func() app.UI { return ui.Text("h3", g.ModeName(mode)) }),
			ui.Block("card stack", p.dayResults(g, mode, during(results, d, d, mode))),
			p.weekCard(g, mode, results),
		)
	}
	return append(cards, ui.When(modes == nil, func() app.UI { return ui.Text("p.card.muted", i18n.T("friends.quiet")) }))
}

// dayPicker draws the date, with buttons to the nearest earlier and later days on which a friend has played.
func (p *page) dayPicker(g *Game, results []saved.Result) app.UI {
	d, today := p.day().String(), p.Today.String()
	earlier, later, title := "", "", i18n.Date(p.day().Time())
	switch {
	case d < today:
		later = today
	case d == today:
		title = i18n.T("friends.today")
	default:
		earlier = today
	}
	for _, r := range results {
		switch {
		case isOwn(r):
		case r.Daily < d:
			earlier = max(earlier, r.Daily)
		case r.Daily > d:
			later = min(cmp.Or(later, r.Daily), r.Daily)
		}
	}
	turn := func(icon, label, to string) app.UI {
		return ui.Button{
			ID:       "turn-" + g.Name + icon + to,
			Label:    label,
			Icon:     icon,
			Look:     ui.Bare,
			Disabled: to == "",
			Do:       func() { p.choose(g.Name, to) },
		}.UI()
	}
	return ui.Block("calendar-head",
		turn("left", i18n.T("friends.earlier"), earlier),
		app.Elem("h2").Aria("live", "polite").Text(title),
		turn("right", i18n.T("friends.later"), later),
	)
}

func (p *page) weekCard(g *Game, mode string, results []saved.Result) app.UI {
	monday, measure := mondayOf(p.day()), g.Measure(mode)
	table := standings(during(results, monday, monday+week-1, mode), measure)
	before := p.winners(standings(during(results, monday-week, monday-1, mode), measure))
	title := i18n.T("friends.weekOf", "date", i18n.Date(monday.Time()))
	heading := title
	if monday == mondayOf(p.Today) {
		heading = i18n.T("friends.week")
	}

	rows := ui.Each(table, func(s standing) app.UI {
		return row(s.player == saved.Self, app.Text(strconv.Itoa(s.place)+". "+nameOf(p.env, s.player)), s.played, s.points)
	})
	return ui.Card(heading,
		ui.When(len(rows) > 0, func() app.UI {
			return tableOf(rows, i18n.T("friends.player"), i18n.T("friends.days"), i18n.T("friends.points"))
		}),
		ui.When(before != "", func() app.UI {
			return ui.Text("p.friends-winner", i18n.T("friends.lastWeek", "names", before))
		}),
		ui.Text("p.muted", i18n.T("friends.rule")),
		ui.When(len(rows) > 0, func() app.UI { return p.shareButton(g, mode) }),
	)
}

func (p *page) shareButton(g *Game, mode string) app.UI {
	id := "share-table-" + g.Name + "-" + mode + "-" + p.day().String()
	button := ui.Button{ID: id, Label: i18n.T("friends.share"), Icon: "share"}
	sharing := ui.Sharing{Text: func(bool) (string, error) { return g.TableText(p.env, mode, p.day()), nil }}
	return ui.DialogButton(button, i18n.T("action.share"), func() app.UI {
		return p.env.Signed(sharing).UI()
	})
}

// winners names those in first place, if they had anyone to beat.
func (p *page) winners(table []standing) string {
	var names []string
	for _, s := range table {
		if s.place == 1 && len(table) > 1 {
			names = append(names, nameOf(p.env, s.player))
		}
	}
	return strings.Join(names, ", ")
}

func tableOf(rows []app.UI, headings ...string) app.UI {
	heading := func(text string) app.UI { return app.Elem("th").Attr("scope", "col").Text(text) }
	return ui.Element("table.friends-table",
		ui.Element("thead", ui.Element("tr", ui.Each(headings, heading)...)),
		ui.Element("tbody", rows...),
	)
}

func row(own bool, head app.UI, figures ...int) app.UI {
	cells := ui.Each(figures, func(n int) app.UI { return ui.Text("td", i18n.Number(n)) })
	heading := app.Elem("th").Attr("scope", "row").Body(head)
	return app.Elem("tr").DataSet("own", own).Body(append([]app.UI{heading}, cells...)...)
}
