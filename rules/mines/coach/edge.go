package coach

import (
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

// edge returns the first measure by which a hint beats a forced guess, or nil.
func (s *study) edge(cells []int, risk float64, hint Hint) *Edge {
	if hint.Reason != Guess {
		return nil
	}
	if risk-hint.Risk >= visible {
		return &Edge{Measure: ByRisk, Played: risk, Better: hint.Risk}
	}
	if len(cells) > 1 || risk == 1 {
		return nil
	}
	if e := s.endgame; e != nil {
		if wins, ok := e.winsAfter(cells[0]); ok {
			return &Edge{Measure: ByWins, Played: float64(wins), Better: float64(e.most), Layouts: len(e.layouts)}
		}
	}
	played, playedErr := s.progress(cells[0])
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
