package game

import "math"

// Grade says how a move compares with the coach's choice.
type Grade string

// The grades, from the coach's own choice down.
const (
	Best    Grade = "best"
	Good    Grade = "good"
	Mistake Grade = "mistake"
	Blunder Grade = "blunder"
)

// A Verdict is a coach's judgement of one move. It keeps the decision, which
// is the player's, apart from the outcome, which is chance's.
type Verdict struct {
	Grade Grade

	// Skill runs from 0 for the worst decision to 1 for the best, judged on
	// what the player could see.
	Skill float64

	// Luck is the worth of what happened less the worth that the move could
	// expect, in a unit of the coach's choosing. Variance is that of Luck over
	// all that could have happened. Both are 0 where chance had no part.
	Luck, Variance float64

	// Outlook runs from 0 to 1 with how well the game stands after the move.
	Outlook float64
}

// Totals sums up a game. Skill is the mean over its moves. Luck is the share
// of games with these decisions that would have gone worse, by the normal
// approximation, so 0.5 is even luck.
func Totals(verdicts []Verdict) (skill, luck float64) {
	var surplus, variance float64
	for _, v := range verdicts {
		skill += v.Skill
		surplus += v.Luck
		variance += v.Variance
	}
	skill /= float64(max(len(verdicts), 1))
	if variance == 0 {
		return skill, 0.5
	}
	return skill, (1 + math.Erf(surplus/math.Sqrt(2*variance))) / 2
}
