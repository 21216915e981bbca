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
	n, tries := len(now.answers), now.tries-1
	s.load(now.answers)
	weights := s.weights(n, tries)
	single := floor(1, tries)
	further := floor(2, tries) - single

	var list []candidate
	for i, guess := range now.pool {
		sum, possible := s.split(guess, weights)
		groups := int(sum & groupMask)
		c := candidate{guess, cost(n)*oneGuess + cost(sum>>groupBits), 0}
		c.floor = cost(n)*oneGuess + cost(groups)*single + cost(n-groups)*further
		if possible {
			c.estimate, c.floor = c.estimate-single, c.floor-single
		}
		if c.floor >= limit || groups == 1 && !possible || len(list) == count && c.estimate >= list[count-1].estimate {
			continue
		}
		if c.estimate == bound {
			s.budget += int64(len(now.pool)-i) * int64(n+workPerGuess)
			return []candidate{c}
		}
		at, _ := slices.BinarySearchFunc(list, c.estimate+1, func(c candidate, e cost) int { return cmp.Compare(c.estimate, e) })
		list = slices.Insert(list[:min(len(list), count-1)], at, c)
	}
	return list
}

// A scan sums two things at once: the groups' estimates, and in the low bits
// their number.
const (
	groupBits = 17
	groupMask = 1<<groupBits - 1
)

// weights returns what each further answer, up to n, adds to a group's sum.
func (s *search) weights(n, tries int) []int64 {
	steps := &s.steps[min(tries, len(s.steps)-1)]
	for size := len(*steps); size < n+lanes; size++ {
		step := int64(estimate(size+1, tries, s.length)-estimate(size, tries, s.length)) << groupBits
		if size == 0 {
			step++
		}
		*steps = append(*steps, step)
	}
	return *steps
}
