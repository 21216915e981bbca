package main

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// A level is a size of board.
type level struct {
	name                 string
	width, height, mines int
}

// A table is a game in progress. The engines are shown its position alone.
type table struct {
	position odds.Position
	mined    []bool
	covered  int
}

// deal lays the mines uniformly anywhere but in the top left corner.
func deal(l level, chance game.Chance) *table {
	size := l.width * l.height
	t := &table{
		position: odds.Position{Width: l.width, Height: l.height, Mines: l.mines, Cells: slices.Repeat([]int8{odds.Covered}, size)},
		mined:    make([]bool, size),
		covered:  size,
	}
	for laid := 0; laid < l.mines; {
		if cell := 1 + chance.IntN(size-1); !t.mined[cell] {
			t.mined[cell] = true
			laid++
		}
	}
	return t
}

// open opens a cell that holds no mine, and those around a 0.
func (t *table) open(cell int) {
	p := &t.position
	if p.Cells[cell] != odds.Covered {
		return
	}
	row, column := cell/p.Width, cell%p.Width
	around := make([]int, 0, 9)
	p.Cells[cell] = 0
	t.covered--
	for r := max(row-1, 0); r <= min(row+1, p.Height-1); r++ {
		for c := max(column-1, 0); c <= min(column+1, p.Width-1); c++ {
			around = append(around, r*p.Width+c)
			if t.mined[r*p.Width+c] {
				p.Cells[cell]++
			}
		}
	}
	if p.Cells[cell] == 0 {
		for _, n := range around {
			t.open(n)
		}
	}
}

// play plays from the corner, and reports whether it wins. It opens every cell
// whose chance of a mine is 0, and follows the coach's hint when there is none.
// It shows each position to watch.
func (t *table) play(watch func(odds.Position)) (won bool, err error) {
	for next := []int{0}; ; {
		for _, cell := range next {
			if t.mined[cell] {
				return false, nil
			}
			t.open(cell)
		}
		if t.covered == t.position.Mines {
			return true, nil
		}
		watch(t.position)
		if next, err = choose(t.position, next[:0]); err != nil {
			return false, err
		}
	}
}

// choose appends the cells to open next.
func choose(p odds.Position, cells []int) ([]int, error) {
	chances, err := odds.Chances(p, nil)
	if err != nil {
		return nil, err
	}
	for cell, chance := range chances {
		if chance == 0 && p.Cells[cell] == odds.Covered {
			cells = append(cells, cell)
		}
	}
	if len(cells) > 0 {
		return cells, nil
	}
	hint, err := coach.Coach{SafeStart: true}.Hint(p, nil)
	return append(cells, hint.Cell), err
}
