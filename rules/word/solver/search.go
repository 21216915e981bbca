package solver

import (
	"math"
	"slices"

	"quartet/rules/word"
)

// A position is a node of the game tree.
type position struct {
	answers []id // those left, in order, so the heaviest is first
	pool    []id // the guesses that the rule accepts
	tries   int
}

// A search finds what positions cost, by branch and bound over the most
// promising guesses of each.
type search struct {
	scanner
	rule   word.Rule
	opener id    // the guess to make without a search, or none
	budget int64 // what is left; once it is negative, results mean nothing
	width  int   // how many guesses to try in each position
	cuts   int   // counts the times that width left a guess untried
	known  map[uint64]finding
	steps  [3][]cost // see stepsUpTo
}

// A finding is what is known of a position's cost.
type finding struct {
	cost    cost
	atLeast bool // no strategy was found, but none costs less
	width   int  // the widest search that it holds for
}

// What other work costs in the budget's unit, a scan's comparison of two words.
const (
	workPerGuess   = 6 // a scan's overhead
	workPerCompare = 6 // a comparison outside a scan
)

// fewAnswers is the most answers that stand a chance of being all told apart
// by one of themselves.
const fewAnswers = 16

// after returns the cost of a position when it is played from guess, or some
// number from limit up if it costs that much.
func (s *search) after(guess *spelling, now position, limit cost) cost {
	groups := s.groups(guess, now.answers)
	tries := now.tries - 1
	total := s.weigh(now.answers) * oneGuess
	for _, g := range groups {
		total += s.floorOf(g.answers, tries)
	}

	// The cheap bounds come first, as they often reach the limit on their own.
	open := groups[:0]
	for _, g := range groups {
		bound, exact := s.bound(g.answers, tries)
		if total += bound - s.floorOf(g.answers, tries); total >= limit {
			return total
		}
		if !exact {
			g.bound = bound
			open = append(open, g)
		}
	}
	if len(open) == 0 {
		return total
	}

	slices.SortStableFunc(open, func(a, b group) int { return len(b.answers) - len(a.answers) })
	poolAfter := s.pools(guess, now.pool)
	for _, g := range open {
		total -= g.bound
		total += s.least(position{g.answers, poolAfter(g.pattern), tries}, g.bound, limit-total)
		if total >= limit || s.budget < 0 {
			break
		}
	}
	return total
}

// least returns the cost of a position, known to be at least bound, or some
// number from limit up if it costs that much.
func (s *search) least(now position, bound, limit cost) cost {
	key := s.key(now)
	if f, ok := s.known[key]; ok && f.width >= s.width && (!f.atLeast || f.cost >= limit) {
		if f.width < math.MaxInt {
			s.cuts++
		}
		return f.cost
	}
	if s.budget -= s.scanWork(now); s.budget < 0 {
		return limit
	}

	cuts, best := s.cuts, limit
	for i, c := range s.shortlist(now, s.width+1, bound, limit) {
		if best == bound || s.budget < 0 {
			break
		}
		if i == s.width {
			s.cuts++
		} else if c.floor < best {
			best = min(best, s.after(&s.words[c.guess], now, best))
		}
	}
	if s.budget >= 0 {
		f := finding{best, best == limit, s.width}
		if s.cuts == cuts || best == bound {
			f.width, s.cuts = math.MaxInt, cuts
		}
		s.known[key] = f
	}
	return best
}

// bound returns a lower bound on the cost of answers, found by trying only the
// answers themselves, and whether it is their exact cost.
func (s *search) bound(answers []id, tries int) (_ cost, exact bool) {
	n, lowest := len(answers), s.floorOf(answers, tries)
	if floorIsExact(n, tries) || n > fewAnswers {
		return lowest, floorIsExact(n, tries)
	}
	// Above the floor, a guess costs the weight by which it is lighter than the
	// heaviest answer, and that of each answer which it leaves with a heavier one.
	heaviest := s.weights[answers[0]]
	leastExtra := heaviest + 1
	for _, guess := range answers {
		var seen [fewAnswers]pattern
		extra, clashes := heaviest-s.weights[guess], 0
		for i := 0; i < n && extra < leastExtra; i++ {
			s.budget -= workPerCompare
			seen[i] = s.compare(&s.words[guess], &s.words[answers[i]])
			if slices.Contains(seen[:i], seen[i]) {
				extra += s.weights[answers[i]]
				clashes++
			}
		}
		if extra < leastExtra {
			leastExtra, exact = extra, clashes == 0 || clashes == 1 && tries > 2
		}
		if extra == 0 {
			break
		}
	}
	// A word that is no answer costs at least the heaviest one's weight.
	return lowest + min(leastExtra, heaviest)*oneGuess, exact
}

// A group is the answers of which a guess shows one pattern.
type group struct {
	pattern pattern
	answers []id
	bound   cost
}

// groups splits answers by guess, leaving out the guess itself.
func (s *search) groups(guess *spelling, answers []id) []group {
	s.budget -= 3 * workPerCompare * int64(len(answers))
	keys := make([]uint64, len(answers))
	for i, answer := range answers {
		keys[i] = uint64(s.compare(guess, &s.words[answer]))<<32 | uint64(answer)
	}
	slices.Sort(keys)

	var groups []group
	sorted, start := make([]id, len(keys)), 0
	for i, key := range keys {
		sorted[i] = id(key)
		if p := pattern(key >> 32); p != s.solved() && (i+1 == len(keys) || pattern(keys[i+1]>>32) != p) {
			groups = append(groups, group{pattern: p, answers: sorted[start : i+1]})
			start = i + 1
		}
	}
	return groups
}

// pools returns a function that gives the words of pool that the rule still
// accepts once guess has shown a pattern.
func (s *search) pools(guess *spelling, pool []id) func(pattern) []id {
	if s.rule != word.Hard && s.rule != word.Strict {
		return func(pattern) []id { return pool }
	}
	s.budget -= workPerCompare * int64(len(pool))
	patterns := make([]pattern, len(pool))
	for i, w := range pool {
		patterns[i] = s.compare(guess, &s.words[w])
	}
	return func(shown pattern) []id {
		s.budget -= int64(len(pool))
		var kept []id
		for i, p := range patterns {
			if accepts(s.rule, shown, p) {
				kept = append(kept, pool[i])
			}
		}
		return kept
	}
}

// key hashes a position. Two of a search's positions sharing all 64 bits is
// too unlikely to guard against.
func (s *search) key(now position) uint64 {
	h := uint64(now.tries)<<32 | uint64(len(now.answers))
	mix := func(ids []id) {
		for _, w := range ids {
			h = (h ^ h>>29) * 0xbf58476d1ce4e5b9
			h += uint64(w)
		}
	}
	mix(now.answers)
	if len(now.pool) < len(s.words) {
		mix(now.pool)
	}
	return h
}
