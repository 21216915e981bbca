// Package solver is the word game's coach. It lists the answers that the clues
// leave, finds the best guess by searching the game tree, and judges a guess.
//
// The best guess is the one that least often runs out of tries and, among
// those, takes the fewest guesses on average. The solver sees the rows of clues
// and never the answer.
package solver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"quartet/rules/word"
)

// ErrNothingFits is the error for clues that no listed word agrees with.
var ErrNothingFits = errors.New("no listed word fits the clues")

// defaultBudget keeps a hint within 200 ms in a browser.
const defaultBudget = 8_000_000

// maxWords, a limit on the words and on the sum of their weights, keeps the
// sums of costs from overflowing.
const maxWords = 100_000

// A Solver knows the words of one language and length. It never changes, so
// it may be shared.
type Solver struct {
	alphabet
	texts    []string // the answers, the heaviest first, then the other accepted guesses
	words    []spelling
	weights  []cost
	obscure  []bool
	answers  int // how many of the words are answers
	features []feature
}

// An id is a word's index in a Solver.
type id = int32

// Options steer a search. The zero value suits a hint under the normal rule.
type Options struct {
	Rule word.Rule

	// Opener, if set, is taken as the best first guess without a search.
	Opener string

	// Budget limits the search, in units of about one comparison of two words.
	// The same budget always gives the same result. Zero means as much as a
	// browser does in under a tenth of a second.
	Budget int64
}

// A Guess is a word with what it promises, over the answers that were left.
type Guess struct {
	Word     string
	Possible bool // it is one of those answers

	Patterns int     // how many different rows it can show
	MeanLeft float64 // how many answers it leaves on average; a right guess leaves none
	MostLeft int     // how many it leaves at worst

	// Guesses is how many guesses the game takes from here on average, this one
	// included, and Risk the chance that it is lost. Both are those of the best
	// play that the search found, or estimates where the budget allowed none.
	Guesses, Risk float64
}

// An Answer is a word that may be the hidden one.
type Answer struct {
	Word    string
	Weight  int  // how likely it is beside the others; at least 1
	Obscure bool // it is suggested only once every answer left is obscure
}

// New returns a solver for words in upper case, to which every answer is
// equally likely. An answer is an accepted guess
// whether or not guesses has it. All words must have the same length, one
// that the game allows, and use at most 32 different letters between them.
func New(guesses, answers []string) (*Solver, error) {
	weighted := make([]Answer, len(answers))
	for i, text := range answers {
		weighted[i] = Answer{Word: text, Weight: 1}
	}
	return NewWeighted(guesses, weighted)
}

// NewWeighted is like [New], for answers of which some are likelier than others.
func NewWeighted(guesses []string, answers []Answer) (*Solver, error) {
	if len(answers) == 0 {
		return nil, errors.New("the list of answers is empty")
	}
	n, total := len(guesses)+len(answers), len(guesses)
	for _, a := range answers {
		if a.Weight < 1 || a.Weight > maxWords {
			return nil, fmt.Errorf("the weight of %q must be from 1 to %d, not %d", a.Word, maxWords, a.Weight)
		}
		total += a.Weight
	}
	if total > maxWords {
		return nil, fmt.Errorf("the lists weigh as much as %d words, and the most is %d", total, maxWords)
	}
	s := &Solver{
		alphabet: alphabet{length: utf8.RuneCountInString(answers[0].Word)},
		texts:    make([]string, 0, n),
		words:    make([]spelling, 0, n),
		weights:  make([]cost, 0, n),
		obscure:  make([]bool, 0, n),
	}
	if s.length < word.MinLength || s.length > maxLength {
		return nil, fmt.Errorf("%q must have from %d to %d letters", answers[0].Word, word.MinLength, maxLength)
	}
	all := append(make([]Answer, 0, n), answers...)
	slices.SortStableFunc(all, func(a, b Answer) int { return cmp.Compare(b.Weight, a.Weight) })
	for _, text := range guesses {
		all = append(all, Answer{Word: text, Weight: 1})
	}
	isAnswer := make(map[uint64]bool, len(answers))
	for i, a := range all {
		if err := s.learn(a.Word); err != nil {
			return nil, err
		}
		spelt := s.spell(a.Word)
		if isAnswer[spelt.letters] {
			continue
		}
		if i < len(answers) {
			isAnswer[spelt.letters] = true
		}
		s.texts, s.words = append(s.texts, a.Word), append(s.words, spelt)
		s.weights, s.obscure = append(s.weights, cost(a.Weight)), append(s.obscure, a.Obscure)
	}
	s.answers = len(isAnswer)
	s.features = numberFeatures(s.words, s.length)
	return s, nil
}

// Left returns the answers that agree with every row, the likeliest first and
// else in the order of their list. If none does, it returns the accepted guesses that do.
func (s *Solver) Left(rows []word.Row) ([]string, error) {
	clues, err := s.read(rows)
	if err != nil {
		return nil, err
	}
	return s.textsOf(s.fitting(clues)), nil
}

// Split divides the answers that rows leave by the row that guess would show of
// each. The largest group comes first, and each is in the order of [Solver.Left].
func (s *Solver) Split(rows []word.Row, guess string) ([][]string, error) {
	clues, err := s.read(rows)
	if err != nil {
		return nil, err
	}
	if n := utf8.RuneCountInString(guess); n != s.length {
		return nil, fmt.Errorf("%q has %d letters, not %d", guess, n, s.length)
	}
	var groups [][]string
	spelt, places := s.spell(guess), map[pattern]int{}
	for _, w := range s.fitting(clues) {
		p := s.compare(&spelt, &s.words[w])
		if _, seen := places[p]; !seen {
			places[p], groups = len(groups), append(groups, nil)
		}
		groups[places[p]] = append(groups[places[p]], s.texts[w])
	}
	slices.SortStableFunc(groups, func(a, b []string) int { return len(b) - len(a) })
	return groups, nil
}

// Best returns the best guess to follow rows, or [ErrNothingFits]. After a
// right guess or the last one, the error is [game.ErrOver].
func (s *Solver) Best(rows []word.Row, options Options) (Guess, error) {
	clues, err := s.read(rows)
	if err != nil {
		return Guess{}, err
	}
	search, now, err := s.begin(clues, options)
	if err != nil {
		return Guess{}, err
	}
	if len(now.answers) == 0 {
		return Guess{}, ErrNothingFits
	}
	return search.describe(search.choose(now), now), nil
}

// A clue is a row as the solver holds it.
type clue struct {
	guess   spelling
	pattern pattern
}

func (s *Solver) read(rows []word.Row) ([]clue, error) {
	clues := make([]clue, len(rows))
	for i, row := range rows {
		if len(row) != s.length {
			return nil, fmt.Errorf("row %d has %d letters, not %d", i+1, len(row), s.length)
		}
		clues[i] = clue{s.spell(row.Word()), patternOf(row)}
	}
	return clues, nil
}

// fitting returns the answers that agree with clues, or else the other words that do.
func (s *Solver) fitting(clues []clue) []id {
	if left := s.obeying(word.Strict, clues, span(0, s.answers)); len(left) > 0 {
		return left
	}
	return s.obeying(word.Strict, clues, span(s.answers, len(s.words)))
}

// obeying returns the words of pool that rule accepts after clues.
func (s *Solver) obeying(rule word.Rule, clues []clue, pool []id) []id {
	if rule != word.Hard && rule != word.Strict {
		return pool
	}
	if rule == word.Hard {
		clues = clues[max(len(clues)-1, 0):]
	}
	for _, c := range clues {
		var kept []id
		for _, w := range pool {
			if accepts(rule, c.pattern, s.compare(&c.guess, &s.words[w])) {
				kept = append(kept, w)
			}
		}
		pool = kept
	}
	return pool
}

// accepts reports whether the hard or the strict rule accepts a word after a
// guess that showed a pattern, given what that guess would show of the word.
func accepts(rule word.Rule, shown, ofWord pattern) bool {
	return ofWord == shown || rule == word.Hard && ofWord&shown == shown
}

func (s *Solver) textsOf(ids []id) []string {
	texts := make([]string, len(ids))
	for i, w := range ids {
		texts[i] = s.texts[w]
	}
	return texts
}

// span returns the ids from first up to, but not including, end.
func span(first, end int) []id {
	ids := make([]id, end-first)
	for i := range ids {
		ids[i] = id(first + i)
	}
	return ids
}
