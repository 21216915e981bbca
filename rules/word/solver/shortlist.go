package solver

import (
	"cmp"
	"slices"
)

// A candidate is a guess with what one look ahead says of its cost.
type candidate struct {
	guess           id
	estimate, floor cost
}

func (s *search) scanWork(now position) int64 {
	return int64(len(now.pool)+len(s.features)) * int64(len(now.answers)+workPerGuess)
}

// shortlist returns up to count guesses that might cost less than limit, the
// lowest estimate first. It ends early at a guess that is sure to cost bound.
func (s *search) shortlist(now position, count int, bound, limit cost) []candidate {
	n, rate := len(now.answers), s.rater(now)
	var list []candidate
	for i, guess := range now.pool {
		c, useful := rate(guess)
		if c.floor >= limit || !useful || len(list) == count && c.estimate >= list[count-1].estimate {
			continue
		}
		if c.estimate == bound && c.floor == bound {
			s.budget += int64(len(now.pool)-i) * int64(n+workPerGuess)
			return []candidate{c}
		}
		at, _ := slices.BinarySearchFunc(list, c.estimate+1, func(c candidate, e cost) int { return cmp.Compare(c.estimate, e) })
		list = slices.Insert(list[:min(len(list), count-1)], at, c)
	}
	return list
}

// rater returns a function that rates a guess in a position, and reports
// whether it can win or tell anything. It holds until the next scan.
func (s *search) rater(now position) func(guess id) (_ candidate, useful bool) {
	s.load(now.answers)
	tries := now.tries - 1
	steps, total := s.stepsUpTo(len(now.answers), tries), s.weigh(now.answers)
	return func(guess id) (candidate, bool) {
		sum, possible := s.split(guess, steps)
		firsts := sum & groupMask
		c := candidate{guess, total*oneGuess + sum>>groupBits, total*oneGuess + floor(firsts, total-firsts, tries)}
		if possible {
			won := floor(s.weights[guess], 0, tries)
			c.estimate, c.floor = c.estimate-won, c.floor-won
		}
		return c, possible || firsts > s.weights[now.answers[0]]
	}
}

// A scan sums two things at once: the groups' estimates, and in the low bits
// the weight of each group's first answer.
const (
	groupBits = 17
	groupMask = 1<<groupBits - 1
)

// stepsUpTo returns what each further answer of weight 1, up to n, adds to a group's sum.
func (s *search) stepsUpTo(n, tries int) []cost {
	steps := &s.steps[min(tries, len(s.steps)-1)]
	for size := len(*steps); size < n+lanes; size++ {
		step := (estimate(size+1, tries, s.length) - estimate(size, tries, s.length)) << groupBits
		if size == 0 {
			step++
		}
		*steps = append(*steps, step)
	}
	return *steps
}
