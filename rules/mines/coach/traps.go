package coach

import (
	"slices"

	"quartet/rules/mines/internal/logic"
)

// A trap is a pair of cells with one mine, or a square of four with two on a
// diagonal, where every cell that could tell the two ways apart is a mine.
// Half the layouts with a trap are lost whatever the player does. So part of
// the risk of opening a cell of a possible trap is no extra risk at all.

// maxWitnesses is the most unknown cells that would have to be mines to make a
// trap. With more, it is too unlikely to matter.
const maxWitnesses = 2

// A trapped cell is one whose opening would settle a possible trap.
type trapped struct {
	lost float64 // the share of layouts that are lost to the likeliest such trap
	sunk float64 // the part of the cell's own risk that is lost anyway
}

// unavoidable reports whether a move that opens a cell risks no more than is
// lost anyway. Such a guess is best made at once, for the sake of its clue.
func (s *study) unavoidable(cell int, risk float64) bool {
	return risk <= s.traps[cell].sunk*(1+tolerance)
}

// findTraps fills s.traps.
func (s *study) findTraps() {
	s.traps = make([]trapped, len(s.Cells))
	unknown := func(i int) bool { return i < len(s.Cells) && s.field.State(i) == logic.Unknown }
	for i := range s.Cells {
		if !unknown(i) {
			continue
		}
		right, below := i+1, i+s.Width
		hasRight := right%s.Width != 0 && unknown(right)
		if hasRight {
			s.weighTrap([]int{i}, []int{right})
		}
		if unknown(below) {
			s.weighTrap([]int{i}, []int{below})
		}
		if hasRight && unknown(below) && unknown(below+1) {
			s.weighTrap([]int{i, below + 1}, []int{right, below})
		}
	}
}

// weighTrap weighs the trap whose mines are either one set of cells or the
// other.
func (s *study) weighTrap(one, other []int) {
	var room [4 + maxWitnesses]int
	involved := append(append(room[:0], one...), other...)
	size := len(involved)
	beside := func(n int, cells []int) (count int) {
		for _, cell := range cells {
			if s.field.Distance(n, cell) == 1 {
				count++
			}
		}
		return count
	}
	for _, cell := range involved[:size] {
		for n := range s.field.Around(cell) {
			state := s.field.State(n)
			if state == logic.Mine || slices.Contains(involved, n) || beside(n, one) == beside(n, other) {
				continue
			}
			if state != logic.Unknown || len(involved) == size+maxWitnesses {
				return
			}
			involved = append(involved, n)
		}
	}

	s.trial.Set(s.field)
	for _, cell := range involved {
		if slices.Contains(other, cell) {
			s.trial.Mark(cell, logic.Blank)
		} else {
			s.trial.Mark(cell, logic.Mine)
		}
	}
	lost := s.chanceOfTrial()
	for i, cell := range involved {
		t := &s.traps[cell]
		t.lost = max(t.lost, lost)
		if i < size {
			t.sunk = max(t.sunk, lost)
		}
	}
}
