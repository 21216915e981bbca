package console

import (
	"math"
	"slices"
	"testing"

	"quartet/rules/game"
)

func TestEstimatesAreThoseOfTheTables(t *testing.T) {
	for name, c := range map[string]struct{ got, want Estimate }{
		"94 of 100":       {rate(94, 100), Estimate{0.94, 0.8752, 0.9722}},
		"none of 10":      {rate(0, 10), Estimate{0, 0, 0.2775}},
		"one of one":      {rate(1, 1), Estimate{1, 0.2065, 1}},
		"two scores":      {mean([]int{100, 102}, 1000), Estimate{101, 88.294, 113.706}},
		"five scores":     {mean([]int{11, 12, 13, 14, 15}, 100), Estimate{13, 11.0368, 14.9632}},
		"near the limits": {mean([]int{1, 6}, 6), Estimate{3.5, 0, 6}},
		"one score":       {mean([]int{4}, 6), Estimate{4, 0.1, 5.95}},
		"ten zeros":       {mean(make([]int, 10), 100), Estimate{0, 0, 30.85}},
	} {
		if max(math.Abs(c.got.Value-c.want.Value), math.Abs(c.got.Low-c.want.Low), math.Abs(c.got.High-c.want.High)) > 0.001 {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const runs, winRate, meanScore = 2000, 0.25, 3.5 // of a die, and of two coins that both show heads
	chance := game.NewChance("intervals")
	holds := func(e Estimate, truth float64) bool { return e.Low <= truth && truth <= e.High }
	for _, games := range []int{1, 3, 10, 100} {
		var rates, means int
		for range runs {
			won, scores := 0, slices.Repeat([]int{1}, games)
			for i := range scores {
				scores[i] += chance.IntN(6)
				won += chance.IntN(2) * chance.IntN(2)
			}
			if holds(rate(won, games), winRate) {
				rates++
			}
			if holds(mean(scores, 6), meanScore) {
				means++
			}
		}
		if min(rates, means) < runs*93/100 {
			t.Errorf("%d games: of %d intervals, %d hold the rate and %d the mean", games, runs, rates, means)
		}
	}
}
