package stats

import (
	"slices"

	"quartet/app/store"
	"quartet/rules/game"
)

// The trend shows so many games, and a win rate is taken over so many.
const (
	trendLength = 50
	rateWindow  = 10
)

// leastRows is how many rows a distribution has, even if some are empty.
const leastRows = 6

// A tally sums up the games that count in one mode.
type tally struct {
	played, won     int
	streak, longest int       // of wins
	byMoves         []int     // wins, by the number of moves they took
	trend           []float64 // of the measure, or else of the win rate
}

func tallyOf(results []*store.Result, measure Measure) (t tally) {
	var wins []float64
	for _, result := range results {
		if !result.Counts() {
			continue
		}
		r, _ := result.Unaided()
		t.played++
		wins = append(wins, 0)
		if r.Status == game.Won {
			wins[len(wins)-1] = 1
			t.won++
			t.streak++
			t.longest = max(t.longest, t.streak)
		} else {
			t.streak = 0
		}
		if value, ok := measure.of(r); ok {
			t.trend = append(t.trend, float64(value))
		}
		if measure == FewMoves && r.Status == game.Won {
			t.byMoves = append(t.byMoves, make([]int, max(max(r.Played, leastRows)+1-len(t.byMoves), 0))...)
			t.byMoves[r.Played]++
		}
	}
	if measure == Wins {
		t.trend = runningMeans(wins, rateWindow)
	}
	return t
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

// modesOf returns the modes that results have, the one played last first.
func modesOf(results []*store.Result) (modes []string) {
	for _, r := range slices.Backward(results) {
		if !slices.Contains(modes, r.Mode) {
			modes = append(modes, r.Mode)
		}
	}
	return modes
}
