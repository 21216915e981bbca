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

// The look-ahead rates what a guess leaves behind. These numbers are tuned for
// the most wins on expert boards.
const (
	progressOne  = 0.97 // one safe cell
	progressTwo  = 1.02 // two safe cells
	progressMany = 1.05 // more; no prospect is better
	secondShare  = 0.1  // with none, how much the second safest cell counts beside the safest

	maxGuesses  = 24 // the cells that are looked at
	maxInterior = 4  // see candidates; the first unknown cell never has more
)

// bestGuess returns the cell to open when none is safe: by exact search if few
// layouts are left, else a risk that cannot be avoided, else by looking ahead.
// It passes over a cell that can show only one clue, which can always wait.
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
	return 1 + s.traps[cell].lost
}

// candidates returns the cells worth a look, the safest first: all beside
// clues, and some of the interior, which is the other unknown cells. Those far
// from clues differ only in their number of neighbours, so one of each will do.
// Those near clues tell little if they have many interior neighbours.
func (s *study) candidates() []int {
	interior := make([]bool, len(s.Cells))
	for i := range interior {
		interior[i] = s.field.State(i) == logic.Unknown && s.field.CountAround(i, logic.Clue) == 0
	}
	var cells []int
	var taken [9]bool // by the number of neighbours
	for i := range s.Cells {
		if s.field.State(i) != logic.Unknown {
			continue
		}
		neighbours := 0
		for n := range s.field.Around(i) {
			if interior[n] {
				neighbours++
			}
		}
		wanted := !interior[i] || neighbours <= maxInterior
		if interior[i] && neighbours == s.field.UnknownAround(i) && s.traps[i].lost == 0 {
			wanted, taken[neighbours] = !taken[neighbours], true
		}
		if wanted {
			cells = append(cells, i)
		}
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
		chance, err := s.suppose(cell, clue)
		if errors.Is(err, logic.ErrImpossible) {
			continue
		}
		if err != nil {
			return 0, false
		}
		worth += chance * s.prospect()
		unseen -= chance
		outcomes++
	}
	return worth * relief, outcomes > 1
}

// suppose solves the position in which an unknown cell shows a clue, and returns the chance that it does.
func (s *study) suppose(cell, clue int) (chance float64, err error) {
	s.trial.Set(s.field)
	s.trial.Open(cell, clue)
	layouts, err := s.counter.Solve(&s.trial)
	if err != nil {
		return 0, err
	}
	return layouts.Over(s.layouts), nil
}

// prospect rates the position last solved by its safe cells or, if it has
// none, by how safe its next guess is.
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
