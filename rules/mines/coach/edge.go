package coach

import (
	"cmp"
	"errors"

	"quartet/rules/mines/internal/logic"
)

// A Measure is a figure by which two guesses can be compared.
type Measure string

// The measures, from the easiest to check. Each is exact.
const (
	ByRisk     Measure = "risk"     // the chance of a mine
	ByWins     Measure = "wins"     // the layouts that best play goes on to win
	ByProgress Measure = "progress" // the chance of surviving and then having a safe cell
)

// visible is the least difference of two chances that shows in whole percentages.
const visible = 0.0101

// An Edge is a measure by which the coach's guess beats the one played.
type Edge struct {
	Measure        Measure
	Played, Better float64
	Layouts        int // all that fit the position, for ByWins
}

// edge returns the measure by which a hint beats a forced guess, or nil. It is
// the risk if that alone accounts for the grade, or if nothing else does.
func (s *study) edge(cells []int, r Review, hint Hint) *Edge {
	if hint.Reason != Guess {
		return nil
	}
	var byRisk *Edge
	if r.Risk-hint.Risk >= visible {
		byRisk = &Edge{Measure: ByRisk, Played: r.Risk, Better: hint.Risk}
	}
	share := (1 - r.Risk) / (1 - hint.Risk)
	if len(cells) > 1 || r.Risk == 1 || byRisk != nil && GradeOf(max(share, r.Skill)) == r.Grade {
		return byRisk
	}
	return cmp.Or(s.edgeAhead(cells[0], hint), byRisk)
}

// edgeAhead returns the measure by which a hint beats a cell in what it leads to, or nil.
func (s *study) edgeAhead(cell int, hint Hint) *Edge {
	if e := s.endgame; e != nil {
		if wins, ok := e.winsAfter(cell); ok {
			return &Edge{Measure: ByWins, Played: float64(wins), Better: float64(e.most), Layouts: len(e.layouts)}
		}
	}
	played, playedErr := s.progress(cell)
	better, betterErr := s.progress(hint.Cell)
	if playedErr != nil || betterErr != nil || better-played < visible {
		return nil
	}
	return &Edge{Measure: ByProgress, Played: played, Better: better}
}

// progress returns the chance that an unknown cell holds no mine, and shows a
// clue that makes another cell safe.
func (s *study) progress(cell int) (chance float64, err error) {
	known := s.field.CountAround(cell, logic.Mine)
	for clue := known; clue <= known+s.field.UnknownAround(cell); clue++ {
		shown, err := s.suppose(cell, clue)
		if errors.Is(err, logic.ErrImpossible) {
			continue
		}
		if err != nil {
			return 0, err
		}
		s.counter.MarkCertain()
		if len(s.trial.Found) > 0 {
			chance += shown
		}
	}
	return chance, nil
}
