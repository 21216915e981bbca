package rps

import (
	"slices"

	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// A learner keeps an opponent between the rounds of a match, so that it learns
// each of them once. The zero value has seen none.
type learner struct {
	opponent *predict.Opponent
	seen     []rps.Round
}

// after returns an opponent that has seen these rounds and no others.
func (l *learner) after(rounds []rps.Round) *predict.Opponent {
	if l.opponent == nil || len(rounds) < len(l.seen) || !slices.Equal(rounds[:len(l.seen)], l.seen) {
		*l = learner{opponent: predict.New()}
	}
	for _, round := range rounds[len(l.seen):] {
		l.observe(round)
	}
	return l.opponent
}

func (l *learner) observe(round rps.Round) {
	l.opponent.Observe(round)
	l.seen = append(l.seen, round)
}
