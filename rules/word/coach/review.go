package coach

import (
	"errors"
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// A Review is what the coach makes of a game.
type Review struct {
	Turns []Turn // one for each guess

	// Cause is what decided the game, and Key the turn at which it did.
	Cause Cause
	Key   int

	// Unusual is set if the game is over and its answer is not a plausible
	// word. The turns then count it as one more word that fits.
	Unusual bool
}

// guessWorth is the share of the skill that a wasted guess costs. Six guesses
// without a mistake thus keep at least 0.7, and four wasted ones nothing.
const guessWorth = 0.25

// Skill returns 1 less a quarter for each guess that the turns lost between
// them, and whether the player had any decision to make.
func (r Review) Skill() (skill float64, ok bool) {
	if !slices.ContainsFunc(r.Turns, func(t Turn) bool { return t.Stake > 0 }) {
		return 0, false
	}
	lost := 0.0
	for _, t := range r.Turns {
		lost += 1 - t.Skill
	}
	return max(1-guessWorth*lost, 0), true
}

// Luck returns the share of games with these guesses that would have gone worse.
func (r Review) Luck() float64 {
	verdicts := make([]game.Verdict, len(r.Turns))
	for i, t := range r.Turns {
		verdicts[i] = t.Verdict
	}
	_, luck := game.Totals(verdicts)
	return luck
}

// Review reviews the guesses made so far. It tells nothing of the answer until the game is over.
func (c *Coach) Review(g word.Game) (Review, error) {
	j, err := c.judgeOf(g.Setup(), g.Status() == game.Playing)
	if err != nil {
		return Review{}, err
	}
	review := Review{Unusual: j.unusual != ""}
	rows := g.Rows()
	for i, row := range rows {
		turn, err := j.turn(rows[:i], row, row.Word() == g.Setup().Answer)
		if err != nil {
			return Review{}, err
		}
		review.Turns = append(review.Turns, turn)
	}
	review.diagnose(g.Status())
	return review, nil
}

// Play returns the coach's own game, in which it follows its hints. That is
// left unfinished if the clues come to rule out every word that it knows.
func (c *Coach) Play(setup word.Setup) (word.Game, error) {
	g, err := word.New(setup)
	for err == nil && g.Status() == game.Playing {
		var hint Hint
		hint, err = c.Hint(setup.Rule, g.Rows())
		if err == nil {
			g, err = g.Play(hint.Word)
		}
	}
	if errors.Is(err, solver.ErrNothingFits) {
		return g, nil
	}
	return g, err
}
