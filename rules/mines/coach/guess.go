package coach

import (
	"cmp"
	"errors"
	"slices"

	"quartet/rules/mines/internal/logic"
)

// tolerance is the relative difference below which two chances count as equal,
// so that rounding never decides a guess.
const tolerance = 1e-9

// The weights of the look-ahead.
const (
	progressOne  = 1.05
	progressTwo  = 1.05
	progressMany = 1.05
	secondShare  = 0.2
	trapShare    = 0.9
	maxGuesses   = 24 // the cells that are looked at
	maxInterior  = 4
)

// bestGuess returns the cell to open when none is safe.
func (s *study) bestGuess() int {
	if e := newEndgame(s); e != nil {
		if cell, ok := e.bestGuess(); ok {
			s.endgame = e
			return cell
		}
	}
	s.findTraps()
	for cell, risk := range s.risks {
		if risk > 0 && s.unavoidable(cell, risk) {
			return cell
		}
	}
	candidates := s.candidates()
	best, bestWorth := candidates[0], 0.0
	for _, cell := range candidates {
		if s.stop() {
			break
		}
		if worth, tells := s.worth(cell, bestWorth); tells && worth > bestWorth*(1+tolerance) {
			best, bestWorth = cell, worth
		}
	}
	return best
}

// relief is the factor by which opening a cell is worth more for settling a trap.
func (s *study) relief(cell int) float64 {
	return 1 + trapShare*2*s.traps[cell].lost
}

// candidates returns the cells worth a look, the safest first.
func (s *study) candidates() []int {
	var cells []int
	onFrontier := make([]bool, len(s.Cells))
	for i := range s.Cells {
		onFrontier[i] = s.field.State(i) == logic.Unknown && s.field.CountAround(i, logic.Clue) > 0
	}
	var seen [9]bool
	for i := range s.Cells {
		if s.field.State(i) != logic.Unknown {
			continue
		}
		if !onFrontier[i] {
			frontier := 0
			for n := range s.field.Around(i) {
				if onFrontier[n] {
					frontier++
				}
			}
			interior := s.field.UnknownAround(i) - frontier
			if frontier == 0 && s.traps[i].lost == 0 {
				if seen[interior] {
					continue
				}
				seen[interior] = true
			} else if interior > maxInterior {
				continue
			}
		}
		cells = append(cells, i)
	}
	rank := func(i int) int64 { return int64((1 - s.risks[i]) * s.relief(i) / tolerance) }
	slices.SortStableFunc(cells, func(a, b int) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), s.field.UnknownAround(a)-s.field.UnknownAround(b))
	})
	return cells[:min(len(cells), maxGuesses)]
}

// worth rates opening an unknown cell by the prospects after each clue that it
// can show, and tells whether it can show more than one. It gives up with 0
// once the worth cannot exceed floor.
func (s *study) worth(cell int, floor float64) (worth float64, tells bool) {
	relief := s.relief(cell)
	unseen, outcomes := 1-s.risks[cell], 0
	known := s.field.CountAround(cell, logic.Mine)
	for clue := known; clue <= known+s.field.UnknownAround(cell) && unseen > tolerance; clue++ {
		if (worth+unseen*progressMany)*relief <= floor {
			return 0, false
		}
		s.trial.Set(s.field)
		s.trial.Open(cell, clue)
		layouts, err := s.counter.Solve(&s.trial)
		if errors.Is(err, logic.ErrImpossible) {
			continue
		}
		if err != nil {
			return 0, false
		}
		chance := layouts.Over(s.layouts)
		worth += chance * s.prospect()
		unseen -= chance
		outcomes++
	}
	return worth * relief, outcomes > 1
}

// prospect rates the position last solved by how safe its next move is.
func (s *study) prospect() float64 {
	safe := len(s.trial.Found)
	least, second := 1.0, 1.0
	note := func(risk float64) {
		if risk == 0 {
			safe++
		}
		least, second = min(least, risk), min(second, max(least, risk))
	}
	for _, risk := range s.counter.Frontier() {
		note(risk)
	}
	cells, risk := s.counter.Interior()
	for range min(cells, 3) {
		note(risk)
	}
	switch {
	case safe == 1:
		return progressOne
	case safe == 2:
		return progressTwo
	case safe > 2 || least == 1:
		return progressMany
	}
	return 1 - least - secondShare*(second-least)
}
