package stats

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// historyPage is how many more games the history shows at a time.
const historyPage = 15

// mostListed bounds what an address can ask for.
const mostListed = 1_000_000

// history lists the results of a mode, the newest first.
func (p *page) history(g *Game, mode string) []app.UI {
	results, _ := p.env.Store.Results(store.History(g.Name, mode, p.listed()+1))
	hasMore := len(results) > p.listed()
	var items []app.UI
	for _, r := range results[:min(len(results), p.listed())] {
		items = append(items, p.historyItem(g, r))
	}
	more := func() { p.choose(p.Address.Game, p.Address.Mode, strconv.Itoa(p.listed()+historyPage)) }
	return []app.UI{
		ui.Element("ol.history", items...),
		ui.When(hasMore, func() app.UI { return ui.Button{ID: "history-more", Label: i18n.T("stats.more"), Do: more}.UI() }),
	}
}

// listed returns how many games the address asks for.
func (p *page) listed() int {
	n, _ := strconv.Atoi(p.Address.Show) // anything but a number asks for the first page
	return min(max(n, historyPage), mostListed)
}

func (p *page) historyItem(g *Game, r saved.Result) app.UI {
	headline := i18n.T("status." + string(r.Status))
	measure := g.Measure(r.Mode)
	if value, ok := measure.Of(r); ok {
		headline += " · " + g.measured(measure, float64(value))
	}
	label, to := i18n.T("stats.continue"), address.Address{Path: g.Path, Game: r.ID}
	if r.Over {
		label, to = i18n.T("stats.replay"), address.Address{Path: g.Path, Review: r.ID}
	}
	against, theirs := g.Against(r)
	if theirs {
		headline, against = against, headline
	}
	return app.Elem("li").DataSet("status", string(r.Status)).Body(
		app.Div().ID("about-"+r.ID).Body(
			ui.Text("strong", headline),
			ui.Text("span.muted", Describe(r, p.env)),
			ui.When(against != "", func() app.UI { return ui.Text("span", against) }),
			ui.When(g.Line != nil && p.detailed(g, r.Mode), func() app.UI { return ui.Text("span.muted", g.Line(r)) }),
		),
		ui.When(r.Source == "" && (!r.Over || g.Tracker != nil), func() app.UI {
			return ui.Button{ID: "open-" + r.ID, Label: label}.Link(to).Aria("describedby", "about-"+r.ID)
		}),
	)
}

// Describe gives a game's date, its length and what sets it apart. A daily game has the date of its own day.
func Describe(r saved.Result, env features.Env) string {
	details := []string{i18n.Date(time.UnixMilli(r.Updated).In(env.Now().Location()))}
	if r.Source != saved.Brief {
		details = append(details, i18n.T("stats.moves", "count", r.Played))
	}
	switch r.Purpose {
	case saved.Daily:
		details[0] = daily.Date(r)
		details = append(details, i18n.T("action.daily"))
	case saved.Challenge:
		details = append(details, i18n.T("stage.linked"))
	case saved.Free, saved.Practice:
	}
	if r.Source == saved.Brief || r.Source == saved.FromDevice || r.Source == saved.FromLink && r.Player == "" {
		details = append(details, i18n.T("devices.done"))
	}
	if r.Assisted {
		details = append(details, i18n.T("stage.assisted"))
	}
	return strings.Join(details, " · ")
}
