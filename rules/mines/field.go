package mines

import (
	"iter"
	"slices"
	"strings"

	"quartet/rules/game"
)

// A field is what lies under the cells, which it indexes row by row.
type field struct {
	width, height int
	mines         []bool
	clues         []uint8 // how many neighbours are mines
}

func newField(width, height int) *field {
	return &field{width, height, make([]bool, width*height), make([]uint8, width*height)}
}

func givenField(s Setup) *field {
	f := newField(s.Width, s.Height)
	for i, mark := range strings.Join(s.Layout, "") {
		if mark == '*' {
			f.lay(i)
		}
	}
	return f
}

// randomField lays the mines on distinct cells, uniformly among those not spared.
func randomField(s Setup, spared []int, chance game.Chance) *field {
	f := newField(s.Width, s.Height)
	var free []int
	for i := range f.mines {
		if !slices.Contains(spared, i) {
			free = append(free, i)
		}
	}
	for n := range s.Mines {
		pick := n + chance.IntN(len(free)-n)
		free[n], free[pick] = free[pick], free[n]
		f.lay(free[n])
	}
	return f
}

// fieldAround lays the mines so that first is safe, and a zero where there is room.
func fieldAround(first int, s Setup, chance game.Chance) *field {
	spared := slices.AppendSeq([]int{first}, newField(s.Width, s.Height).around(first))
	if s.Mines > s.Width*s.Height-len(spared) {
		spared = spared[:1]
	}
	return randomField(s, spared, chance)
}

func (f *field) lay(i int) {
	f.mines[i] = true
	for n := range f.around(i) {
		f.clues[n]++
	}
}

// around yields the up to eight neighbours of a cell.
func (f *field) around(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, column := i/f.width, i%f.width
		for r := max(row-1, 0); r <= min(row+1, f.height-1); r++ {
			for c := max(column-1, 0); c <= min(column+1, f.width-1); c++ {
				if n := r*f.width + c; n != i && !yield(n) {
					return
				}
			}
		}
	}
}

func (f *field) isZero(i int) bool {
	return !f.mines[i] && f.clues[i] == 0
}

// flood visits a cell and spreads from each zero that visit accepts.
// visit must accept a cell at most once.
func (f *field) flood(start int, visit func(i int) bool) {
	pending := []int{start}
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if visit(i) && f.isZero(i) {
			pending = slices.AppendSeq(pending, f.around(i))
		}
	}
}

// clicks returns the cells that each click of a shortest game without flags
// uncovers: each opening with its rim, then each clue that is on no rim.
func (f *field) clicks() (clicks [][]int) {
	reachedBy := make([]int, len(f.mines)) // the latest click to reach a cell, counting from 1
	for start := range f.mines {
		if !f.isZero(start) || reachedBy[start] != 0 {
			continue
		}
		var opening []int
		click := len(clicks) + 1
		f.flood(start, func(i int) bool {
			if reachedBy[i] == click {
				return false
			}
			reachedBy[i] = click
			opening = append(opening, i)
			return true
		})
		clicks = append(clicks, opening)
	}
	for i, mine := range f.mines {
		if !mine && reachedBy[i] == 0 {
			clicks = append(clicks, []int{i})
		}
	}
	return clicks
}
