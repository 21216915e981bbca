package stats

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/app/ui"
)

// noFigure stands for a figure that there is none of.
const noFigure = "–"

// Standing draws a game's place among the player's unaided games of its purpose and mode, as one of a list of figures.
func (g *Game) Standing(env session.Env, r store.Result) app.UI {
	place := ui.Figure{Label: i18n.T("stats.place"), Value: noFigure}
	if !r.Counts() {
		return place.UI()
	}
	peers := slices.DeleteFunc(slices.Clone(env.Store.Results(g.Name)), func(other *store.Result) bool {
		return other.ID == r.ID || other.Mode != r.Mode || other.Purpose != r.Purpose || !other.Counts()
	})
	measure := g.Measure(r.Mode)
	if rank, ok := measure.rank(r, peers); ok {
		place.Value = i18n.T("stats.rank", "rank", rank, "total", len(peers)+1)
	}
	if measure != FewMoves {
		return place.UI()
	}
	return app.Div().Body(
		app.Dt().Text(i18n.T("stats.byGuesses")),
		app.Dd().Body(histogram(tallyOf(append(peers, &r), measure), r)),
	)
}

// rank returns r's place among others, from 1, if it has a value by this measure.
func (m Measure) rank(r store.Result, others []*store.Result) (rank int, ok bool) {
	r, _ = r.Unaided()
	own, ok := m.of(r)
	for _, other := range others {
		unaided, _ := other.Unaided()
		if value, has := m.of(unaided); has && value != own && (value > own) == (m == HighScore) {
			rank++
		}
	}
	return rank + 1, ok
}

// histogram draws the games by their number of guesses, with the lost ones last, and marks where r stands.
func histogram(t tally, r store.Result) app.UI {
	counts := make([]int, max(len(t.byMoves), leastRows+1))
	copy(counts, t.byMoves)
	counts = append(counts[1:], t.played-t.won)
	lost := len(counts) - 1
	marked, outcome := lost, i18n.T("status.lost")
	if guesses, won := FewMoves.of(r); won {
		marked, outcome = guesses-1, measured(FewMoves, float64(guesses))
	}
	bars := make([]ui.Bar, len(counts))
	for i, count := range counts {
		bars[i] = ui.Bar{Label: strconv.Itoa(i + 1), Share: float64(count) / float64(slices.Max(counts)), Strong: i == marked}
	}
	bars[lost].Label = "X"
	return ui.Columns(i18n.T("stats.share", "outcome", outcome, "games", counts[marked], "total", t.played), bars)
}
