package noguess_test

import (
	"math/bits"
	"slices"
)

// A solver shares no code with the generator. It is slow and obvious, and it
// looks at the layout only to read the clue of a cell that it has opened.
type solver struct {
	width, height, mines int
	layout               []bool
	open, flagged        []bool
}

// A rule says that some cells hold a number of mines.
type rule struct {
	cells []int
	mines int
}

// clears reports whether logic alone clears a layout from the first cell.
func clears(layout []bool, width, first int) bool {
	s := &solver{width: width, height: len(layout) / width, mines: count(layout), layout: layout}
	s.open, s.flagged = make([]bool, len(layout)), make([]bool, len(layout))
	s.open[first] = true
	for s.deduce() {
	}
	for i, mined := range layout {
		if s.open[i] == mined {
			return false
		}
	}
	return true
}

func count(set []bool) (n int) {
	for _, in := range set {
		if in {
			n++
		}
	}
	return n
}

// within returns the cells at most a distance from cell, itself included.
func within(distance, cell, width, height int) (cells []int) {
	for r := max(cell/width-distance, 0); r <= min(cell/width+distance, height-1); r++ {
		for c := max(cell%width-distance, 0); c <= min(cell%width+distance, width-1); c++ {
			cells = append(cells, r*width+c)
		}
	}
	return cells
}

func (s *solver) rule(clue int) (r rule) {
	if !s.open[clue] {
		return r
	}
	for _, n := range within(1, clue, s.width, s.height) {
		if s.layout[n] {
			r.mines++
		}
		if s.flagged[n] {
			r.mines--
		} else if !s.open[n] {
			r.cells = append(r.cells, n)
		}
	}
	return r
}

// conclude acts on cells that hold from least to most mines.
func (s *solver) conclude(cells []int, least, most int) bool {
	for _, cell := range cells {
		s.open[cell], s.flagged[cell] = most == 0, least == len(cells)
	}
	return len(cells) > 0 && (most == 0 || least == len(cells))
}

func (s *solver) deduce() (progress bool) {
	for clue := range s.layout {
		r := s.rule(clue)
		progress = s.conclude(r.cells, r.mines, r.mines) || progress
	}
	return progress || s.compare() || s.enumerate()
}

// compare bounds the mines that two rules share, and so those that one has alone.
func (s *solver) compare() (progress bool) {
	for clue := range s.layout {
		if len(s.rule(clue).cells) == 0 {
			continue
		}
		for _, other := range within(2, clue, s.width, s.height) {
			a, b := s.rule(clue), s.rule(other)
			own := slices.DeleteFunc(slices.Clone(a.cells), func(c int) bool { return slices.Contains(b.cells, c) })
			shared := len(a.cells) - len(own)
			least, most := max(0, b.mines-(len(b.cells)-shared)), min(shared, b.mines)
			progress = s.conclude(own, a.mines-most, a.mines-least) || progress
		}
	}
	return progress
}

// enumerate tries every layout of the last few cells.
func (s *solver) enumerate() (progress bool) {
	var cells []int
	for i := range s.layout {
		if !s.open[i] && !s.flagged[i] {
			cells = append(cells, i)
		}
	}
	left := s.mines - count(s.flagged)
	if left == 0 || len(cells) > 16 {
		return s.conclude(cells, left, left)
	}
	needs := map[uint]int{}
	for clue := range s.layout {
		r, mask := s.rule(clue), uint(0)
		for _, cell := range r.cells {
			mask |= 1 << slices.Index(cells, cell)
		}
		needs[mask] = r.mines
	}
	var sometimes uint
	for layout := range uint(1) << len(cells) {
		if bits.OnesCount(layout) != left {
			continue
		}
		fits := true
		for mask, need := range needs {
			fits = fits && bits.OnesCount(layout&mask) == need
		}
		if fits {
			sometimes |= layout
		}
	}
	for bit, cell := range cells {
		if sometimes>>bit&1 == 0 {
			s.open[cell], progress = true, true
		}
	}
	return progress
}
