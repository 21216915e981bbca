package pattern

import (
	"slices"

	"quartet/rules/mines/odds"
)

// A board is a position with the known mines taken off its clues.
type board struct {
	odds.Position
	clues   []int   // those beside covered cells
	known   []bool  // by cell
	need    []int   // by clue: its mines that are not known
	unknown [][]int // by clue: its covered cells that are not known mines
}

func read(p odds.Position) *board {
	size := len(p.Cells)
	b := &board{Position: p, known: make([]bool, size), need: make([]int, size), unknown: make([][]int, size)}
	for clue, shown := range p.Cells {
		if shown < 0 {
			continue
		}
		covered := slices.DeleteFunc(b.near(clue, 1), func(i int) bool { return p.Cells[i] != odds.Covered })
		if len(covered) == 0 {
			continue
		}
		b.clues, b.unknown[clue] = append(b.clues, clue), covered
		for _, cell := range covered {
			b.known[cell] = b.known[cell] || len(covered) == int(shown)
		}
	}
	for _, clue := range b.clues {
		known := b.knownAround(clue)
		b.need[clue], b.unknown[clue] = int(p.Cells[clue])-len(known), without(b.unknown[clue], known)
	}
	return b
}

// proof starts a proof from its clues.
func (b *board) proof(name Name, clues ...int) Proof {
	proof := Proof{Name: name, Clues: clues}
	for _, clue := range clues {
		proof.Known = union(proof.Known, b.knownAround(clue))
	}
	return proof
}

func (b *board) knownAround(clue int) []int {
	return slices.DeleteFunc(b.near(clue, 1), func(i int) bool { return !b.known[i] })
}

// near returns the other cells within so many king's moves of a cell.
func (b *board) near(cell, reach int) []int {
	row, column := cell/b.Width, cell%b.Width
	cells := make([]int, 0, 4*reach*(reach+1))
	for r := max(row-reach, 0); r <= min(row+reach, b.Height-1); r++ {
		for c := max(column-reach, 0); c <= min(column+reach, b.Width-1); c++ {
			if r != row || c != column {
				cells = append(cells, r*b.Width+c)
			}
		}
	}
	return cells
}

// distance returns the number of king's moves between two cells.
func (b *board) distance(one, other int) int {
	rows, columns := one/b.Width-other/b.Width, one%b.Width-other%b.Width
	return max(rows, -rows, columns, -columns)
}

func (b *board) sideBySide(one, other int) bool {
	rows, columns := one/b.Width-other/b.Width, one%b.Width-other%b.Width
	return rows*rows+columns*columns == 1
}

func without(cells, unwanted []int) (rest []int) {
	for _, cell := range cells {
		if !slices.Contains(unwanted, cell) {
			rest = append(rest, cell)
		}
	}
	return rest
}

func union(a, b []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
