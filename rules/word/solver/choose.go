package solver

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
)

// none is the id of no word.
const none id = -1

const (
	// rootGuesses is the most guesses that are tried for the move itself.
	rootGuesses = 256
	// rootBreadth is how many times wider the search is there than further on.
	rootBreadth = 8
	// rootShare is the part of the budget, one in so many, that may go to ranking them.
	rootShare = 6
)

// A choice is a guess with its cost.
type choice struct {
	text     string
	cost     cost
	searched bool // the cost is that of a strategy, not an estimate
}

// begin returns a search, and the position that clues lead to.
func (s *Solver) begin(clues []clue, options Options) (*search, position, error) {
	rule := cmp.Or(options.Rule, word.Normal)
	switch {
	case rule != word.Normal && rule != word.Hard && rule != word.Strict:
		return nil, position{}, fmt.Errorf("%q is not a rule", rule)
	case options.Budget < 0:
		return nil, position{}, fmt.Errorf("the budget %d is negative", options.Budget)
	case len(clues) >= word.MaxGuesses || slices.ContainsFunc(clues, func(c clue) bool { return c.pattern == s.solved() }):
		return nil, position{}, game.ErrOver
	}
	opener := none
	if len(clues) == 0 && options.Opener != "" {
		if opener = id(slices.Index(s.texts, options.Opener)); opener == none {
			return nil, position{}, fmt.Errorf("the opener %q is not an accepted guess", options.Opener)
		}
	}
	now := position{
		answers: s.fitting(clues),
		pool:    s.obeying(rule, clues, span(0, len(s.words))),
		tries:   word.MaxGuesses - len(clues),
	}
	return &search{
		scanner: scanner{Solver: s},
		rule:    rule,
		opener:  opener,
		budget:  cmp.Or(options.Budget, defaultBudget),
		known:   map[uint64]finding{},
	}, now, nil
}

// choose returns the best guess that the budget lets the search find. It
// searches ever wider, until it has left nothing untried.
func (s *search) choose(now position) choice {
	if s.opener != none {
		return s.guessAt(s.texts[s.opener], now)
	}
	bound, _ := s.bound(now.answers, now.tries)
	candidates := s.candidates(now, bound)
	best := choice{text: s.texts[candidates[0].guess], cost: infinite}
	for s.width = 1; s.budget >= 0; s.width *= 2 {
		s.cuts = 0
		tried := 0
		for _, c := range candidates {
			if c.floor >= best.cost {
				continue
			}
			if tried++; tried > rootBreadth*s.width {
				s.cuts++
				break
			}
			found := s.after(&s.words[c.guess], now, best.cost)
			if s.budget < 0 {
				break
			}
			if found < best.cost {
				best = choice{s.texts[c.guess], found, true}
			}
		}
		if s.cuts == 0 {
			break
		}
	}
	if !best.searched {
		best.cost = candidates[0].estimate
	}
	return best
}

// candidates returns the guesses worth trying for the move itself, at least
// one. Of two that seem as good, a possible answer comes first.
func (s *search) candidates(now position, bound cost) []candidate {
	answers, others := now.answers, now.pool
	if familiar := s.familiar(answers); len(familiar) > 0 {
		answers, others = familiar, s.familiar(others)
	}
	if affordable := max(s.budget, 0) / rootShare / int64(len(now.answers)+workPerGuess); affordable < int64(len(others)) {
		others = s.promising(others, now.answers, int(affordable))
	}
	// Where the answers are too many to scan, winning at once hardly counts.
	now.pool = slices.Clone(answers[:min(len(answers), len(others)/4+1)])
	first := now.pool
	for _, w := range others {
		if _, taken := slices.BinarySearch(first, w); !taken {
			now.pool = append(now.pool, w)
		}
	}
	s.budget -= s.scanWork(now)
	return s.shortlist(now, rootGuesses, bound, infinite)
}

// familiar returns the words that are not obscure.
func (s *Solver) familiar(words []id) []id {
	return slices.DeleteFunc(slices.Clone(words), func(w id) bool { return s.obscure[w] })
}

// guessAt returns a guess with its estimated cost.
func (s *search) guessAt(text string, now position) choice {
	guess := s.spell(text)
	total := s.weigh(now.answers) * oneGuess
	for _, g := range s.groups(&guess, now.answers) {
		total += s.estimateOf(g.answers, now.tries-1)
	}
	return choice{text: text, cost: total}
}

func (s *search) describe(c choice, now position) Guess {
	total, spelt := s.weigh(now.answers), s.spell(c.text)
	guess := Guess{Word: c.text}
	wrong := 0
	for _, g := range s.groups(&spelt, now.answers) {
		size := len(g.answers)
		wrong += size
		guess.Patterns++
		guess.MeanLeft += float64(size) * float64(s.weigh(g.answers)) / float64(total)
		guess.MostLeft = max(guess.MostLeft, size)
	}
	if guess.Possible = wrong < len(now.answers); guess.Possible {
		guess.Patterns++
	}
	guess.Guesses, guess.Risk = c.cost.mean(total)
	return guess
}
