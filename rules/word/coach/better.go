package coach

import (
	"slices"
	"strings"

	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// A Split is how a guess divides the words that fit, by the row it would show of each.
type Split struct {
	Word     string
	Possible bool       // it is one of those words
	Groups   [][]string // the largest first

	// MeanLeft is how many words it leaves on average. A right guess leaves none.
	MeanLeft float64

	// Untried has its letters that no row had tried, and Telling those of them that only some of the words have.
	Untried, Telling []rune
}

// MostLeft returns how many words the guess leaves at worst. A right guess leaves none.
func (s Split) MostLeft() int {
	if len(s.Groups) == 0 || s.Possible && len(s.Groups) == 1 {
		return 0
	}
	return len(s.Groups[0])
}

// An Edge is what one guess has over another.
type Edge string

// The edges. With [LeavesFewer] and [MoreGroups] the guess also leaves clearly fewer words on average.
const (
	OnlyWord    Edge = "onlyWord"    // it was the only word that fitted
	CouldWin    Edge = "couldWin"    // it was one of the words that fitted, and the other was not
	LeavesFewer Edge = "leavesFewer" // it leaves fewer words at worst
	MoreGroups  Edge = "moreGroups"  // it divides them into more groups
	Likelier    Edge = "likelier"    // both fitted, and it is the commoner word
)

// Narrows reports whether the edge lies in how the guess divides the words.
func (e Edge) Narrows() bool { return e == LeavesFewer || e == MoreGroups }

// clearlyFewer is the greatest share of another guess's words that one may leave, to have an edge by it.
const clearlyFewer = 0.9

func (j judge) split(rows []word.Row, guess string) (Split, error) {
	groups, err := j.solver.Split(rows, guess)
	if err != nil {
		return Split{}, err
	}
	s := Split{Word: guess, Groups: groups, Untried: untried(guess, rows)}
	var left, total int
	for _, group := range groups {
		weight := 0
		for _, w := range group {
			weight += j.weight(w)
		}
		total += weight
		if group[0] == guess {
			s.Possible = true
		} else {
			left += weight * len(group)
		}
	}
	s.MeanLeft = float64(left) / float64(max(total, 1))
	words := slices.Concat(groups...)
	s.Telling = slices.DeleteFunc(slices.Clone(s.Untried), func(letter rune) bool { return !separates(letter, words) })
	return s, nil
}

// separates reports whether some of the words have a letter, and some do not.
func separates(letter rune, words []string) bool {
	has := func(w string) bool { return strings.ContainsRune(w, letter) }
	lacks := func(w string) bool { return !has(w) }
	return slices.ContainsFunc(words, has) && slices.ContainsFunc(words, lacks)
}

// better returns a guess that has an edge over a turn's, whose verdict is v, or nil.
func (j judge) better(t Turn, earlier []word.Row, v solver.Verdict) (*Split, Edge, error) {
	words := []string{v.Best.Word}
	// The plainest answer to a clue that was wasted is a word that keeps to it.
	if v.Loss >= mistakeLoss && t.Ignored != nil && t.Ignored.Wasteful() && !v.Best.Possible {
		fitting, err := j.goodFit(earlier, t.Before)
		if err != nil {
			return nil, "", err
		}
		if fitting != "" {
			words = []string{fitting, v.Best.Word}
		}
	}
	for _, w := range words {
		better, err := j.split(earlier, w)
		if err != nil {
			return nil, "", err
		}
		edge := j.edge(better, t, len(earlier)+1 == word.MaxGuesses)
		if edge != "" {
			return &better, edge, nil
		}
	}
	return nil, "", nil
}

// bestFit returns the best of the words that fit the rows.
func (j judge) bestFit(rows []word.Row) (string, error) {
	best, err := j.solver.Best(rows, solver.Options{Rule: word.Strict, Budget: j.options.Budget})
	return best.Word, err
}

// goodFit returns the best of the words that the rows leave, or "" if even that would be a mistake.
func (j judge) goodFit(rows []word.Row, words []string) (string, error) {
	fitting, err := j.bestFit(rows)
	if err != nil || anyFitWillDo(rows, words) {
		return fitting, err
	}
	row, err := word.Feedback(fitting, fitting) // the loss does not depend on the row that comes
	if err != nil {
		return "", err
	}
	v, err := j.solver.Judge(append(slices.Clip(rows), row), j.options)
	if err != nil || v.Loss >= mistakeLoss {
		return "", err
	}
	return fitting, nil
}

// edge returns what a has over a turn's guess, or "". On the last try it no longer counts
// how they split the words, and while many are left it hardly counts which could win.
func (j judge) edge(a Split, t Turn, lastTry bool) Edge {
	b := t.Played
	mayWin := lastTry || len(t.Before) <= Few
	couldWin := mayWin && a.Possible && !b.Possible
	narrows := !lastTry && a.MeanLeft <= clearlyFewer*b.MeanLeft
	switch {
	case couldWin && len(a.Groups) == 1:
		return OnlyWord
	case couldWin && (lastTry || a.MostLeft() <= b.MostLeft() && b.MostLeft() <= a.MostLeft()+1):
		return CouldWin
	case narrows && a.MostLeft() < b.MostLeft():
		return LeavesFewer
	case narrows && len(a.Groups) > len(b.Groups):
		return MoreGroups
	case couldWin:
		return CouldWin
	case mayWin && a.Possible && b.Possible && j.weight(a.Word) > j.weight(b.Word):
		return Likelier
	}
	return ""
}
