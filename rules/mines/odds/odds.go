// Package odds works out the exact chance of a mine in every cell of a
// Minesweeper position, from the clues and the number of mines alone.
//
// Every layout that fits the position counts as equally likely.
package odds

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"quartet/rules/mines/internal/logic"
)

var (
	// ErrImpossible is the error for a position that no layout of mines fits.
	ErrImpossible = logic.ErrImpossible

	// ErrTooHard is the error for a position whose exact chances take more
	// time than is allowed, or more than about 200 MB.
	ErrTooHard = logic.ErrTooHard
)

// A cell of a Position holds a clue from 0 to 8, or one of these.
const (
	Covered = logic.SeenCovered // with or without a flag
	Blank   = logic.SeenBlank   // open, without a clue
)

// A Position is what the player sees of a board of up to 100×100 cells. It has
// no place for flags or for the hidden layout.
type Position struct {
	Width, Height int
	Mines         int    // on the whole board
	Cells         []int8 // a cell's index is row*Width + column
}

// Parse reads a position from a string for each row: '0' to '8' is a clue, 'o'
// is open without a clue, and '.', 'F' and '*' are all covered.
func Parse(rows []string, mines int) (Position, error) {
	if len(rows) == 0 {
		return Position{}, errors.New("the position has no rows")
	}
	p := Position{Width: utf8.RuneCountInString(rows[0]), Height: len(rows), Mines: mines}
	if err := logic.CheckSize(p.Width, p.Height, mines); err != nil {
		return Position{}, err
	}
	for row, text := range rows {
		if width := utf8.RuneCountInString(text); width != p.Width {
			return Position{}, fmt.Errorf("row %d has %d cells, but row 0 has %d", row, width, p.Width)
		}
		for column, r := range text {
			switch {
			case r == '.' || r == 'F' || r == '*':
				p.Cells = append(p.Cells, Covered)
			case r == 'o':
				p.Cells = append(p.Cells, Blank)
			case '0' <= r && r <= '8':
				p.Cells = append(p.Cells, int8(r-'0'))
			default:
				return Position{}, fmt.Errorf("row %d, column %d: %q is not one of . F * o 0-8", row, column, r)
			}
		}
	}
	return p, nil
}

// Chances returns the chance of a mine in each cell, which is 0 in an open one.
// A chance is exactly 0 or 1 if, and only if, the cell is certain.
//
// A long count calls stop now and then, unless it is nil, and ends with
// [ErrTooHard] once it reports true.
func Chances(p Position, stop func() bool) ([]float64, error) {
	field, err := logic.Load(p.Width, p.Height, p.Mines, p.Cells)
	if err != nil {
		return nil, err
	}
	counter := logic.Counter{Stop: stop}
	if _, err := counter.Solve(field); err != nil {
		return nil, err
	}
	chances := make([]float64, len(p.Cells))
	for i := range chances {
		chances[i] = counter.Chance(i)
	}
	return chances, nil
}
