package twenty48

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/late"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// largestTile names the series of each game's largest tile.
const largestTile saved.Measure = "tile"

// milestones are the tiles whose rates are tallied. Each names a series, with 1 for a game that reached it.
var milestones = []int{512, 1024, 2048, 4096, 8192}

func measure(mode string) saved.Measure {
	if mode == model.Sprint {
		return saved.FewMoves
	}
	return saved.HighScore
}

// tileFigures leaves out a sprint and a late start, which are given their large tiles, and a result whose moves are not known.
func tileFigures(r saved.Result) map[saved.Measure]float64 {
	tile, err := strconv.Atoi(r.Detail)
	if err != nil || r.Mode == model.Sprint || late.IsMode(r.Mode) {
		return nil
	}
	if r.UnaidedStatus == game.Won { // even if the winning move was taken back
		tile = max(tile, twenty48.Goal)
	}
	figures := map[saved.Measure]float64{largestTile: float64(tile)}
	for _, milestone := range milestones {
		figures[saved.Measure(strconv.Itoa(milestone))] = float64(min(tile/milestone, 1))
	}
	return figures
}

func bestTile(t saved.Tally) int { return int(t.Series[largestTile].High) }

// tileSection draws the best tile, and how often the large ones are reached once any has been.
func tileSection(t saved.Tally) app.UI {
	var bars []ui.Bar
	for _, milestone := range milestones {
		label := strconv.Itoa(milestone)
		s := t.Series[saved.Measure(label)]
		share := s.Sum / float64(max(s.Count, 1))
		bars = append(bars, ui.Bar{Label: label, Value: i18n.Percent(share, 0), Share: share, Strong: milestone >= twenty48.Goal})
	}
	return ui.When(bestTile(t) > 0, func() app.UI {
		return ui.Card(i18n.T("twenty48.bestTile"), ui.Block("best-tile",
			tileOf(bestTile(t)),
			ui.When(bars[0].Share > 0, func() app.UI { return ui.Bars(i18n.T("twenty48.reached"), bars) }),
		))
	})
}
