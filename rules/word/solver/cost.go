package solver

import "math"

// A cost sums, over a set of answers, the guesses that a strategy spends on
// each and the games that it loses, each times the answer's weight. One loss outweighs any number of guesses.
type cost int64

const (
	oneGuess cost = 1 << 8 // leaves room for an estimate's fractions
	oneLoss  cost = 1 << 28
	infinite cost = math.MaxInt64 / 2
)

// mean returns the guesses and the losses for answers of some total weight.
func (c cost) mean(weight cost) (guesses, losses float64) {
	return float64(c%oneLoss) / float64(oneGuess) / float64(weight), float64(c/oneLoss) / float64(weight)
}

// weigh returns the sum of the answers' weights.
func (s *Solver) weigh(answers []id) (weight cost) {
	for _, w := range answers {
		weight += s.weights[w]
	}
	return weight
}

// floor returns the least that answers can cost with some tries left: those of
// weight first are guessed at once, and those of weight rest on the next try.
func floor(first, rest cost, tries int) cost {
	switch tries {
	case 0:
		return (first + rest) * oneLoss
	case 1:
		return (first+rest)*oneGuess + rest*oneLoss
	}
	return (first + 2*rest) * oneGuess
}

// floorOf returns the floor of one or more answers. It is exact for up to two
// answers, and for fewer than two tries.
func (s *Solver) floorOf(answers []id, tries int) cost {
	return floor(s.weights[answers[0]], s.weigh(answers[1:]), tries)
}

// floorIsExact reports whether floor needs no search to confirm it.
func floorIsExact(n, tries int) bool {
	return n <= 2 || tries <= 1
}

// estimate returns what n equally likely answers of some length usually cost.
// The curve follows searched costs: a longer guess tells more.
func estimate(n, tries, length int) cost {
	least := floor(cost(min(n, 1)), cost(max(n-1, 0)), tries)
	if floorIsExact(n, tries) {
		return least
	}
	slope := 4.8 / float64(length*length)
	extra := slope * math.Log(float64(n+2)/4)
	return least + cost(extra*float64(n)*float64(oneGuess))
}

// estimateOf returns what answers usually cost. Each adds, by its weight, what
// one more answer adds to an estimate, so the likeliest are found soonest.
func (s *search) estimateOf(answers []id, tries int) (total cost) {
	steps := s.stepsUpTo(len(answers), tries)
	for i, w := range answers {
		total += s.weights[w] * (steps[i] >> groupBits)
	}
	return total
}
