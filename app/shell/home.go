package shell

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features/friends"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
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

func (h *home) OnMount(ctx app.Context) {
	h.cleanup.Add(ui.Observe(ctx, nil, h.site.env.Store, h.site.practice))
}

func (h *home) OnDismount() { h.cleanup.Run() }

func (h *home) Render() app.UI {
	st := h.site.env.Store
	wasShown := func(e Entry) bool { return st.HasShown(e.Info().Name) }
	isRegular := st.Count() > 0 || slices.ContainsFunc(h.site.entries, wasShown)
	return app.Div().Class("home").DataSet("regular", isRegular).Body(
		ui.Block("hero",
			app.Elem("h1").TabIndex(-1).Text(i18n.T("home.title")),
			ui.Text("p", i18n.T("home.tagline")),
		),
		h.site.dailies.Section(h.site.env),
		friends.HomeCard(h.site.env),
		pasteLink("home-paste", ui.Inline), // shown in the installed app alone
		h.site.practice.HomeCard(),
		ui.Element("section.home-games", ui.Text("h2", i18n.T("home.free")), h.site.gameCards()),
		h.unfinished(), // after the cards, which would move when it comes
		ui.Card(i18n.T("home.console"),
			ui.Text("p.muted", i18n.T("home.consoleAbout")),
			ui.Element("dl.commands",
				command("play()", i18n.T("home.play")),
				command("games()", i18n.T("home.games")),
				command("quartet.help()", i18n.T("home.api")),
			),
		),
	)
}

func command(code, about string) app.UI {
	return ui.Element("div", ui.Element("dt", ui.Text("code", code)), ui.Text("dd", about))
}

func (s *Site) gameCards() app.UI {
	var cards []app.UI
	for _, entry := range s.entries {
		for _, card := range entry.Info().Cards {
			cards = append(cards, ui.Element("li", s.gameCard(entry.Info(), card)))
		}
	}
	return ui.Element("ul.cards", cards...)
}

func (s *Site) gameCard(info *Info, card parts.Card) app.UI {
	state := i18n.T("home.start")
	r, _ := s.env.Store.Result(info.Free.Of(card.Variant).ID)
	underWay := r.UnderWay()
	if underWay {
		state = i18n.T("home.underWay", "count", r.Played)
	}
	to := info.addressOf(card)
	if r.Over { // the card says Play
		to.View = address.NewGame
	}
	link := app.A().ID("free-" + card.Name).Href(to.String())
	return link.DataSet("page", info.Name).DataSet("under-way", strconv.FormatBool(underWay)).Body(
		ui.Block("cards-picture", ui.Icon(card.Name)),
		ui.Text("strong", titleOf(card)),
		ui.Text("p", i18n.T(card.Name+".tagline")),
		ui.Element("span.cards-state", ui.Text("span", state), ui.Icon("right")),
	)
}

// mostUnfinished is how many games the list of those under way shows. The history has the rest.
const mostUnfinished = 3

// unfinished lists the latest games under way that no card stands for.
func (h *home) unfinished() app.UI {
	var games []saved.Result
	for _, entry := range h.site.entries {
		games = append(games, h.withoutCard(entry.Info())...)
	}
	games = slices.DeleteFunc(games, func(r saved.Result) bool { return !r.UnderWay() })
	saved.SortNewestFirst(games)
	return ui.When(len(games) > 0, func() app.UI {
		return ui.Element("section.home-games",
			ui.Text("h2", i18n.T("home.unfinished")),
			ui.Element("ul.unfinished", ui.Each(games[:min(len(games), mostUnfinished)], h.unfinishedLink)...),
		)
	})
}

// withoutCard returns the results of a game that the page has no other link for:
// challenges, and earlier days' games.
func (h *home) withoutCard(info *Info) []saved.Result {
	st := h.site.env.Store
	challenges, _ := st.Results(store.OpenChallenges(info.Name, mostUnfinished))
	results := slices.Clone(challenges)
	if info.Daily != nil {
		dailies, _ := st.Results(store.Dailies(info.Name))
		today := h.Today.String()
		for _, r := range dailies {
			if r.UnderWay() && r.Daily != today {
				results = append(results, r)
			}
		}
	}
	return results
}

func (h *home) unfinishedLink(r saved.Result) app.UI {
	info := h.site.Entry(r.Game).Info()
	card := info.cardOf(r.Mode)
	to := address.Address{Path: info.Path, Game: r.ID}
	return ui.Element("li", app.A().ID("resume-"+r.ID).Href(to.String()).DataSet("page", r.Game).Body(
		ui.Icon(card.Name),
		ui.Text("strong", titleOf(card)),
		ui.Text("span", info.ModeName(r.Mode)+" · "+stats.Describe(r, h.site.env)),
	))
}

func (s *Site) notFound() app.UI {
	return ui.Block("home",
		ui.Block("hero",
			app.Elem("h1").TabIndex(-1).Text(i18n.T("notFound.title")),
			ui.Text("p", i18n.T("notFound.description")),
		),
		s.gameCards(),
	)
}
