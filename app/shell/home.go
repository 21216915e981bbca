package shell

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/stats"
	"quartet/app/store"
	"quartet/app/ui"
)

// home is the front page: today's games, a card for each game, the other games under way, and a word on the console.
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
	return app.Div().Class("home").Body(
		app.Div().Class("hero").Body(
			app.H1().TabIndex(-1).Text(i18n.T("home.title")),
			app.P().Text(i18n.T("home.tagline")),
		),
		h.site.dailies.Section(h.site.env),
		h.site.practice.HomeCard(),
		app.Section().Class("home-games").Body(app.H2().Text(i18n.T("home.free")), h.site.gameCards()),
		h.unfinished(), // after the cards, which would move when it comes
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
		free := s.freeGame(entry)
		underWay := free != nil && isUnderWay(free)
		if underWay {
			state = i18n.T("home.underWay", "count", free.Played)
		}
		return app.Li().Body(app.A().ID("free-"+info.Name).Href(info.Home.String()).DataSet("page", info.Name).DataSet("under-way", strconv.FormatBool(underWay)).Body(
			app.Div().Class("cards-picture").Body(ui.Icon(info.Name)),
			app.Strong().Text(i18n.T(info.Name+".title")),
			app.P().Text(i18n.T(info.Name+".tagline")),
			app.Span().Class("cards-state").Body(app.Span().Text(state), ui.Icon("right")),
		))
	})...)
}

// freeGame returns the result of the game that a card opens, or nil if that has no move.
func (s *Site) freeGame(entry stage.Entry) *store.Result {
	id := entry.Session().FreeID(entry.Info().Home.Mode)
	for _, r := range slices.Backward(s.env.Store.Results(entry.Info().Name)) {
		if r.ID == id {
			return r
		}
	}
	return nil
}

func isUnderWay(r *store.Result) bool { return r.Played > 0 && !r.Over }

// mostUnfinished is how many games the list of those under way shows. The history has the rest.
const mostUnfinished = 3

// unfinished lists the latest games under way that no card stands for.
func (h *home) unfinished() app.UI {
	var games []*store.Result
	for _, entry := range h.site.entries {
		for _, r := range h.site.env.Store.Results(entry.Info().Name) {
			if isUnderWay(r) && h.lacksCard(entry, r) {
				games = append(games, r)
			}
		}
	}
	slices.SortFunc(games, func(a, b *store.Result) int { return cmp.Compare(b.Updated, a.Updated) })
	return ui.When(len(games) > 0, func() app.UI {
		return app.Section().Class("home-games").Body(
			app.H2().Text(i18n.T("home.unfinished")),
			app.Ul().Class("unfinished").Body(ui.Each(games[:min(len(games), mostUnfinished)], h.unfinishedLink)...),
		)
	})
}

// lacksCard reports whether a game is one to go back to that the page has no other link for.
func (h *home) lacksCard(entry stage.Entry, r *store.Result) bool {
	switch r.Purpose {
	case store.Daily:
		return r.Daily != h.Today.String()
	case store.Free: // another variant's, and not one that New game has replaced
		return r.ID == entry.Session().FreeID(r.Mode) && r.ID != entry.Session().FreeID(entry.Info().Home.Mode)
	default:
		return r.Purpose == store.Challenge
	}
}

func (h *home) unfinishedLink(r *store.Result) app.UI {
	info := h.site.Entry(r.Game).Info()
	return app.Li().Body(app.A().ID("resume-"+r.ID).Href(address.Address{Path: info.Path, Game: r.ID}.String()).DataSet("page", r.Game).Body(
		ui.Icon(r.Game),
		app.Strong().Text(i18n.T(r.Game+".title")),
		app.Span().Text(info.ModeName(r.Mode)+" · "+stats.Describe(*r, h.site.env)),
	))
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
