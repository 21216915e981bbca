package console

import (
	"math"
	"slices"
)

// z95 is the half-width of a normal 95% interval, in standard deviations, and tail is what it leaves on each side.
const (
	z95  = 1.959964
	tail = 0.025
)

// A Summary says how good the player of a [Run] is.
type Summary struct {
	WinRate   Estimate `json:"winRate"`
	MeanScore Estimate `json:"meanScore"`
}

// An Estimate is a measured value with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// rate returns a share with Wilson's interval, which has a width even if every game ends alike.
func rate(won, games int) Estimate {
	n := float64(games)
	low := func(count float64) float64 {
		spread := z95 * math.Sqrt(count*(n-count)/n+z95*z95/4)
		return count * count / (n * (count + z95*z95/2 + spread)) // this form is exactly 0 for a count of 0
	}
	return Estimate{float64(won) / n, low(float64(won)), 1 - low(float64(games-won))}
}

// mean returns the mean of scores that lie from 0 to most, with Student's interval. Scores that are
// all alike, as that of one game is, show no spread. The interval then allows for as many games
// with any other score as chance could have hidden.
func mean(scores []int, most int) Estimate {
	n := float64(len(scores))
	var sum, squares float64
	for _, score := range scores {
		sum += float64(score)
	}
	value, top := sum/n, float64(max(most, slices.Max(scores)))
	for _, score := range scores {
		squares += (float64(score) - value) * (float64(score) - value)
	}
	if squares == 0 {
		hidden := 1 - math.Pow(tail, 1/n)
		return Estimate{value, value - hidden*value, value + hidden*(top-value)}
	}
	margin := student(n-1) * math.Sqrt(squares/(n-1)/n)
	return Estimate{value, max(value-margin, 0), min(value+margin, top)}
}

// student returns the half-width of a 95% interval in standard errors, to within 0.1%.
func student(degrees float64) float64 {
	if few := [...]float64{12.706, 4.303, 3.182}; int(degrees) <= len(few) {
		return few[int(degrees)-1]
	}
	return z95 + (2.37227+(2.8225+(2.55585+1.58953/degrees)/degrees)/degrees)/degrees // the Cornish–Fisher expansion
}
