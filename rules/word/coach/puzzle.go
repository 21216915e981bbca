package coach

import (
	"cmp"
	"slices"

	"quartet/rules/word"
)

// A Goal is what a puzzle asks for.
type Goal string

// The goals. Whatever the goal, any guess that is no mistake solves a puzzle.
const (
	Open     Goal = "open"     // a first guess that rules out many words
	Fit      Goal = "fit"      // a word that fits all the clues
	Everyday Goal = "everyday" // a plausible word that does
	Separate Goal = "separate" // a guess that tells a few words apart
)

// A Puzzle is a position of a finished game, to be played again.
type Puzzle struct {
	Words []string // that fit, the likeliest first

	judge judge
	at    word.Game
}

// Puzzle returns the puzzle at a position. As in the review of the finished game, the answer is among its words.
func (c *Coach) Puzzle(at word.Game) (Puzzle, error) {
	j, err := c.judgeOf(at.Setup(), false)
	if err != nil {
		return Puzzle{}, err
	}
	words, err := j.solver.Left(at.Rows())
	return Puzzle{words, j, at}, err
}

// Goal returns the plainest thing to ask for, such that any guess which does it is right.
func (p Puzzle) Goal() Goal {
	switch {
	case p.at.Moves() == 0:
		return Open
	case anyFitWillDo(p.at.Rows(), p.Words) || !slices.ContainsFunc(p.Words, p.judge.familiar):
		return Fit
	case p.at.Moves()+1 < word.MaxGuesses && slices.ContainsFunc(p.Words, p.wrong):
		return Separate
	}
	return Everyday
}

// Try judges a guess as a review would, but by the clues alone: the player may
// remember the answer, so that earns nothing for winning. A guess is right if it is no
// mistake or, where the coach gives no grade, if it fits the clues.
func (p Puzzle) Try(guess string) (t Turn, right bool, err error) {
	after, err := p.at.Play(guess)
	if err != nil {
		return Turn{}, false, err
	}
	t, err = p.judge.turn(p.at.Rows(), after.Rows()[p.at.Moves()], false)
	if err != nil {
		return Turn{}, false, err
	}
	return t, !t.Faulty() && (t.Grade != "" || t.Ignored == nil), nil
}

// wrong reports whether a guess is refused, or is not right.
func (p Puzzle) wrong(guess string) bool {
	_, right, _ := p.Try(guess)
	return !right
}

// Solve returns the best guess that meets the puzzle's goal.
func (p Puzzle) Solve(goal Goal) (Split, error) {
	options := p.judge.options
	if goal == Fit || goal == Everyday {
		options.Rule = word.Strict
	}
	best, err := p.judge.solver.Best(p.at.Rows(), options)
	if err != nil {
		return Split{}, err
	}
	return p.judge.split(p.at.Rows(), best.Word)
}

// leastProbes is how many familiar words must tell a puzzle's words apart, for a player to think of one.
const leastProbes = 5

// Teaches reports whether the puzzle asks for just what mends a mistake, and a person can reason it out.
func (p Puzzle) Teaches(mistake string) bool {
	t, _, err := p.Try(mistake)
	if err != nil || !t.Faulty() {
		return false
	}
	goal := p.Goal()
	if t.Cause == Ignored || t.Cause == Unlikely {
		return goal == Fit || goal == Everyday
	}
	if goal != Separate {
		return false
	}
	if t.Better.Possible {
		return true
	}
	probes := p.probes()
	return len(probes) >= leastProbes && !slices.ContainsFunc(probes[:leastProbes], p.wrong)
}

// probes returns the familiar words that the rule accepts, those that tell most of the words apart first.
func (p Puzzle) probes() []string {
	var probes []string
	groups, rows := map[string]int{}, p.at.Rows()
	for w := range p.judge.known {
		if p.judge.familiar(w) && p.at.Setup().Rule.Check(rows, w) == nil {
			probes = append(probes, w)
			groups[w] = countRows(w, p.Words)
		}
	}
	slices.SortFunc(probes, func(a, b string) int { return cmp.Or(groups[b]-groups[a], cmp.Compare(a, b)) })
	return probes
}

// countRows returns how many different rows a guess shows of some words.
func countRows(guess string, words []string) int {
	var rows []word.Row
	for _, w := range words {
		row, _ := word.Feedback(guess, w) // they are of one length
		if !slices.ContainsFunc(rows, func(seen word.Row) bool { return slices.Equal(seen, row) }) {
			rows = append(rows, row)
		}
	}
	return len(rows)
}
