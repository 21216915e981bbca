package coach

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// A Turn is the judgement of one guess. It has no Grade if no familiar word
// fitted the clues, so that the coach had nothing to go by.
//
// Its loss, 1 less its Skill, is how many more guesses it takes than the best
// one, on average, and at most 1. The Grade follows from that alone.
type Turn struct {
	game.Verdict

	// Stake is how many more guesses than the best one a careless guess takes.
	// It is 0 where the guess was obvious.
	Stake float64

	Before, After []string // the words that fitted, the likeliest first
	Played        Split
	Ignored       *IgnoredClue
	Cause         Cause // of a mistake or a blunder; otherwise empty

	// Better is a guess that has the Edge over the one played. It is nil if
	// there is none that a player could see, and for a guess that won.
	Better *Split
	Edge   Edge
}

// Faulty reports whether the guess was a mistake or a blunder.
func (t Turn) Faulty() bool { return t.Grade == game.Mistake || t.Grade == game.Blunder }

// Few is as many words as a player can be asked to think through.
const Few = 15

// The least loss of each grade, in guesses.
const (
	goodLoss    = 0.005
	mistakeLoss = 0.25
	blunderLoss = 0.6
)

// The most that a guess can lose, in guesses.
const (
	mostLoss    = 1    // it was wasted
	fittingLoss = 0.55 // it agrees with every clue, and players cannot know the list of answers
	soundLoss   = 0.2  // it is no mistake
	unseenLoss  = 0.05 // no player could see what speaks against it
)

func gradeOf(loss float64) game.Grade {
	switch {
	case loss < goodLoss:
		return game.Best
	case loss < mistakeLoss:
		return game.Good
	case loss < blunderLoss:
		return game.Mistake
	}
	return game.Blunder
}

// A judge judges the guesses of one game.
type judge struct {
	solver  *solver.Solver
	options solver.Options
	known   map[string]solver.Answer
	unusual string // the answer, if it is not plausible and counts as one more word
}

// judgeOf returns the judge of a game. If its answer is no longer secret, that is always among the words that fit.
func (c *Coach) judgeOf(setup word.Setup, secret bool) (judge, error) {
	j := judge{solver: c.solver, options: c.options(setup.Rule), known: c.known}
	if _, plausible := c.known[setup.Answer]; plausible || secret {
		return j, nil
	}
	j.unusual = setup.Answer
	extra := solver.Answer{Word: setup.Answer, Weight: 1, Obscure: true}
	var err error
	j.solver, err = solver.NewWeighted(nil, append(slices.Clip(c.words.Plausible), extra))
	return j, err
}

// weight returns how likely one of the solver's answers is.
func (j judge) weight(w string) int { return max(j.known[w].Weight, 1) }

// familiar reports whether a word is plausible, and not obscure.
func (j judge) familiar(w string) bool {
	a, plausible := j.known[w]
	return plausible && !a.Obscure
}

// turn judges the guess that showed row after the earlier rows. One that counts as having won loses nothing.
func (j judge) turn(earlier []word.Row, row word.Row, won bool) (Turn, error) {
	guess := row.Word()
	before, err := j.solver.Left(earlier)
	if err != nil {
		return Turn{}, err
	}
	played, err := j.split(earlier, guess)
	if err != nil {
		return Turn{}, err
	}
	t := Turn{Before: before, Played: played, Ignored: ignoredClue(earlier, guess)}

	obvious := played.Possible && len(before) <= 2
	_, listed := j.known[guess]
	// Whoever finds the word, or rightly suspects a rare one, knew better than the list.
	vindicated := won || j.unusual != "" && t.Ignored == nil && !listed && len(earlier) > 0
	options := j.options
	if obvious || vindicated {
		options.Budget = 1 // only the luck is wanted, which takes no search
	}
	v, err := j.solver.Judge(append(slices.Clip(earlier), row), options)
	if err != nil {
		return Turn{}, err
	}
	t.After = v.Left
	if !slices.ContainsFunc(before, j.familiar) {
		t.Verdict = game.Verdict{Skill: 1, Outlook: v.Outlook}
		return t, nil
	}

	loss := 0.0
	if !obvious && !vindicated && v.Loss > 0 {
		t.Better, t.Edge, err = j.better(t, earlier, v)
		if err != nil {
			return Turn{}, err
		}
		loss = min(v.Loss, j.mostLoss(t, earlier, v.Loss))
	}
	t.Verdict = v.Verdict
	t.Grade, t.Skill = gradeOf(loss), 1-loss
	if !obvious {
		t.Stake = max(v.Stake, 0)
	}
	if t.Faulty() {
		t.Cause = t.fault(earlier)
	}
	return t, nil
}

// mostLoss returns the most that a turn can be blamed for, of what it loses by the solver's count.
func (j judge) mostLoss(t Turn, earlier []word.Row, loss float64) float64 {
	switch {
	case t.Better == nil:
		return unseenLoss
	case t.Edge == Likelier && j.familiar(t.Played.Word):
		return unseenLoss // players cannot know which of two familiar words the list takes for commoner
	case loss < mistakeLoss || t.Ignored == nil && anyFitWillDo(earlier, t.Before):
		return soundLoss
	case t.Edge == Likelier || t.splitsAsWell() && len(earlier)+1 < word.MaxGuesses:
		return soundLoss // it only passed up a better chance to win at once
	case t.Ignored == nil:
		return fittingLoss
	}
	return mostLoss
}

// splitsAsWell reports whether the guess tells three or more words apart as well as the better one.
func (t Turn) splitsAsWell() bool {
	return len(t.Before) > 2 && len(t.Played.Groups) >= len(t.Better.Groups) && t.Played.MostLeft() <= t.Better.MostLeft()
}

// anyFitWillDo reports whether there are clues to heed, and they leave more words than a player can compare.
func anyFitWillDo(rows []word.Row, words []string) bool { return len(rows) > 0 && len(words) > Few }
