package solver

import "math"

// A cost sums, over a set of answers, the guesses that a strategy spends on
// each and the games that it loses. One loss outweighs any number of guesses.
type cost int64

const (
	oneGuess cost = 1 << 8 // leaves room for an estimate's fractions
	oneLoss  cost = 1 << 28
	infinite cost = math.MaxInt64 / 2
)

// mean returns the guesses and the losses for each of n answers.
func (c cost) mean(n int) (guesses, losses float64) {
	return float64(c%oneLoss) / float64(oneGuess) / float64(n), float64(c/oneLoss) / float64(n)
}

// floor returns the least that n answers can cost with some tries left: one is
// guessed at once, and the rest on the next try. It is exact for up to two
// answers, and for fewer than two tries.
func floor(n, tries int) cost {
	switch {
	case n == 0:
		return 0
	case tries == 0:
		return cost(n) * oneLoss
	case tries == 1:
		return cost(n)*oneGuess + cost(n-1)*oneLoss
	}
	return cost(2*n-1) * oneGuess
}

// floorIsExact reports whether floor needs no search to confirm it.
func floorIsExact(n, tries int) bool {
	return n <= 2 || tries <= 1
}

// estimate returns what n answers of some length usually cost. The curve
// follows searched costs: a longer guess tells more.
func estimate(n, tries, length int) cost {
	if floorIsExact(n, tries) {
		return floor(n, tries)
	}
	slope := 4.8 / float64(length*length)
	extra := slope * math.Log(float64(n+2)/4)
	return floor(n, tries) + cost(extra*float64(n)*float64(oneGuess))
}
