package stats

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// figures sums up the results of one mode.
func (g *Game) figures(t saved.Tally, measure saved.Measure) []ui.Figure {
	all := []ui.Figure{{Label: i18n.T("stats.played"), Value: i18n.Number(t.Played)}}
	if best, ok := t.Best(measure); ok {
		value := i18n.Number(best)
		if measure == saved.LowTime {
			value = i18n.Seconds(best)
		}
		all = append(all, ui.Figure{Label: i18n.T("stats.best"), Value: value})
	}
	if g.Guesses && t.Won > 0 {
		all = append(all, ui.Figure{Label: i18n.T("stats.averageGuesses"), Value: i18n.Decimal(averageGuesses(t), 1)})
	}
	if measure == saved.LowTime {
		all = append(all, averageTimes(t)...)
	}
	if t.Won > 0 || t.Played > 0 && measure != saved.HighScore { // where score is the aim, a win may be out of reach
		all = append(all,
			ui.Figure{Label: i18n.T("stats.won"), Value: i18n.Number(t.Won)},
			ui.Figure{Label: i18n.T("stats.rate"), Value: i18n.Percent(float64(t.Won)/float64(t.Played), 0)},
			ui.Figure{Label: i18n.T("stats.streak"), Value: i18n.Number(t.Streak)},
			ui.Figure{Label: i18n.T("stats.longest"), Value: i18n.Number(t.Longest)},
		)
	}
	return all
}

// averageGuesses returns how many guesses a win has taken.
func averageGuesses(t saved.Tally) float64 {
	total := 0
	for guesses, wins := range t.WinsByMoves {
		total += guesses * wins
	}
	return float64(total) / float64(t.Won)
}

// measured writes a value with the unit of its measure.
func (g *Game) measured(measure saved.Measure, value float64) string {
	switch measure {
	case saved.LowTime:
		return i18n.Seconds(int(value))
	case saved.FewMoves:
		if g.Guesses {
			return i18n.T("stats.guesses", "count", int(value))
		}
		return i18n.T("stats.moves", "count", int(value))
	case saved.Wins:
		return i18n.Percent(value, 0)
	default:
		return i18n.T("stats.points", "count", int(value))
	}
}

// leastRows is how many rows a distribution has, even if some are empty.
const leastRows = 6

func distribution(byMoves []int) app.UI {
	rows := make([]int, max(len(byMoves)-1, leastRows))
	copy(rows, byMoves[1:])
	return ui.Distribution(i18n.T("stats.distribution"), rows)
}

// rateWindow is how many games a win rate is taken over.
const rateWindow = 10

// trendOf returns the latest values of a measure, or for [saved.Wins] of the win rate.
func trendOf(t saved.Tally, measure saved.Measure) []float64 {
	if measure == saved.Wins {
		return runningMeans(t.Series[measure].Latest, rateWindow)
	}
	return t.Series[measure].Latest
}

// runningMeans returns, for each value, the mean of it and those just before it.
func runningMeans(values []float64, window int) []float64 {
	means := make([]float64, len(values))
	var sum float64
	for i, value := range values {
		sum += value
		if i >= window {
			sum -= values[i-window]
		}
		means[i] = sum / float64(min(i+1, window))
	}
	return means
}
