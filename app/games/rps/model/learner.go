package model

import (
	"slices"

	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// A Learner keeps an opponent between the rounds of a match, so that it learns
// each of them once. The zero value has seen none.
type Learner struct {
	opponent *predict.Opponent
	seen     []rps.Round
}

// After returns an opponent that has seen these rounds and no others.
func (l *Learner) After(rounds []rps.Round) *predict.Opponent {
	if l.opponent == nil || len(rounds) < len(l.seen) || !slices.Equal(rounds[:len(l.seen)], l.seen) {
		*l = Learner{opponent: predict.New()}
	}
	for _, round := range rounds[len(l.seen):] {
		l.opponent.Observe(round)
		l.seen = append(l.seen, round)
	}
	return l.opponent
}
