// Package coach teaches the word game. It gives hints, reviews a game as
// findings that a player can check on the board, and makes puzzles of mistakes.
// Putting them into words is the caller's part; searching is package solver's.
package coach

import (
	"errors"
	"slices"
	"strings"

	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// Words are what a coach knows of one language and length.
type Words struct {
	// Plausible are the words that it takes for possible answers. Its own
	// guesses come from them too.
	Plausible []solver.Answer

	// Others gives the rest of the accepted words, in lists from the likeliest.
	// A hint turns to them only when no plausible word fits the clues.
	Others func() [][]string

	// Openers has the best first guess under each rule. One that is missing is searched for.
	Openers map[word.Rule]string

	// Budget limits each search, as [solver.Options.Budget] does.
	Budget int64
}

// A Coach never changes, so it may be shared.
type Coach struct {
	words  Words
	solver *solver.Solver
	known  map[string]solver.Answer // the plausible words
}

// New returns a coach that knows words.
func New(words Words) (*Coach, error) {
	s, err := solver.NewWeighted(nil, words.Plausible)
	if err != nil {
		return nil, err
	}
	known := make(map[string]solver.Answer, len(words.Plausible))
	for _, a := range words.Plausible {
		known[a.Word] = a
	}
	return &Coach{words, s, known}, nil
}

func (c *Coach) options(rule word.Rule) solver.Options {
	return solver.Options{Rule: rule, Opener: c.words.Openers[rule], Budget: c.words.Budget}
}

// A Hint is the best guess, with what leads up to it.
type Hint struct {
	solver.Guess

	Among   int  // how many words fit the clues
	Unusual bool // no plausible word does, so those are other accepted words

	// Letters are those of the guess that no row has tried, in order.
	Letters []rune
}

// Hint returns the best guess to follow rows, or [solver.ErrNothingFits] if no
// accepted word fits them.
func (c *Coach) Hint(rule word.Rule, rows []word.Row) (Hint, error) {
	hint, err := hintFrom(c.solver, c.options(rule), rows)
	if !errors.Is(err, solver.ErrNothingFits) || c.words.Others == nil {
		return hint, err
	}
	for _, others := range c.words.Others() {
		fitting, err := fitting(others, rows)
		if err != nil {
			return Hint{}, err
		}
		if len(fitting) == 0 {
			continue
		}
		s, err := solver.New(c.familiar(), fitting)
		if err != nil {
			return Hint{}, err
		}
		hint, err = hintFrom(s, c.options(rule), rows)
		hint.Unusual = true
		return hint, err
	}
	return Hint{}, solver.ErrNothingFits
}

func hintFrom(s *solver.Solver, options solver.Options, rows []word.Row) (Hint, error) {
	best, err := s.Best(rows, options)
	if err != nil {
		return Hint{}, err
	}
	left, err := s.Left(rows)
	return Hint{Guess: best, Among: len(left), Letters: untried(best.Word, rows)}, err
}

// fitting returns the words that agree with every row.
func fitting(words []string, rows []word.Row) ([]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	s, err := solver.New(nil, words)
	if err != nil {
		return nil, err
	}
	return s.Left(rows)
}

// familiar returns the plausible words that are not obscure.
func (c *Coach) familiar() (words []string) {
	for _, a := range c.words.Plausible {
		if !a.Obscure {
			words = append(words, a.Word)
		}
	}
	return words
}

// untried returns the different letters of guess that no row has, in order.
func untried(guess string, rows []word.Row) (letters []rune) {
	for _, letter := range guess {
		tried := slices.ContainsFunc(rows, func(row word.Row) bool { return strings.ContainsRune(row.Word(), letter) })
		if !tried && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}
