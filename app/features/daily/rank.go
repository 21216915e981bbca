package daily

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// Rank draws a daily game's place among the player's unaided ones of its mode, as one of a list of figures.
// A game without a place, or without others to be placed among, gets no figure.
func (g *Game) Rank(env features.Env, r saved.Result) app.UI {
	if !r.Counts() {
		return app.Text("")
	}
	all, _ := env.Store.Results(store.Dailies(g.Name))
	peers := slices.DeleteFunc(slices.Clone(all), func(other saved.Result) bool {
		return other.ID == r.ID || other.Mode != r.Mode || !other.Counts()
	})
	if g.Guesses {
		return ui.Element("div",
			ui.Text("dt", i18n.T("stats.byGuesses")),
			ui.Element("dd", histogram(r, peers)),
		)
	}
	rank, ok := placeAmong(peers, r, g.Measure(r.Mode))
	figure := ui.Figure{Label: i18n.T("stats.place"), Value: i18n.T("stats.rank", "rank", rank, "total", len(peers)+1)}
	return ui.When(ok && len(peers) > 0, figure.UI)
}

// placeAmong returns r's place among others, from 1, if it has a value by a measure.
func placeAmong(others []saved.Result, r saved.Result, m saved.Measure) (place int, ok bool) {
	r, _ = r.Unaided()
	own, ok := m.Of(r)
	place = 1
	for _, other := range others {
		unaided, _ := other.Unaided()
		if value, has := m.Of(unaided); has && m.Better(value, own) {
			place++
		}
	}
	return place, ok
}

// leastColumns is how many numbers of guesses a histogram has, even if some have no game.
const leastColumns = 6

// histogram draws games by their number of guesses, with the lost ones last, and marks where r stands.
func histogram(r saved.Result, others []saved.Result) app.UI {
	var t saved.Tally
	for _, each := range append(others, r) {
		t.Add(each, nil)
	}
	counts := make([]int, max(len(t.WinsByMoves), leastColumns+1))
	copy(counts, t.WinsByMoves)
	counts = append(counts[1:], t.Played-t.Won)

	lost := len(counts) - 1
	marked, outcome := lost, i18n.T("status.lost")
	if guesses, won := saved.FewMoves.Of(r); won {
		marked, outcome = min(guesses, lost)-1, i18n.T("stats.guesses", "count", guesses)
	}
	bars := make([]ui.Bar, len(counts))
	for i, count := range counts {
		bars[i] = ui.Bar{Label: strconv.Itoa(i + 1), Share: float64(count) / float64(slices.Max(counts)), Strong: i == marked}
	}
	bars[lost].Label = "X"
	return ui.Columns(i18n.T("stats.share", "outcome", outcome, "games", counts[marked], "total", t.Played), bars)
}
