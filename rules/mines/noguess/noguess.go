// Package noguess makes Minesweeper boards that logic alone can clear.
//
// It deals random boards and plays each as a person would: by one clue, by two
// overlapping clues, and near the end by the number of mines left. The first
// board that it clears is the result, so every such board is equally likely.
// Where those are too rare, on a large or a dense board, it moves a mine
// wherever play gets stuck, until the board is cleared from the first click
// with no mine moved.
package noguess

import (
	"errors"
	"fmt"

	"quartet/rules/game"
	"quartet/rules/mines/internal/logic"
)

var (
	// ErrImpossible is the error for mines so dense that the first click
	// cannot lead to a second.
	ErrImpossible = errors.New("every board with so many mines needs a guess")

	// ErrNotFound is the error for a search that ends without a board.
	ErrNotFound = errors.New("no board that needs no guess was found in the time allowed")
)

// Changing these changes the board that a seed gives.
const (
	dealtCells = 100_000 // in all the boards that are dealt before any is mended
	mendRounds = 60      // of play, before a mended board is given up for a new one
)

// maxCells bounds the cells in all the boards played, so that a search for
// what does not exist ends even if it is never told to stop.
const maxCells = 100_000_000

// Generate returns a layout, true for each mine, that logic alone clears after
// a click on the cell first. A cell's index is row*width + column. The first
// cell is safe, and so are its neighbours if the mines fit elsewhere.
//
// The layout depends on the arguments alone, on every platform. Generate calls
// stop now and then, unless it is nil, and ends with [ErrNotFound] once it
// reports true, or after some seconds' worth of work.
func Generate(width, height, mines, first int, chance game.Chance, stop func() bool) ([]bool, error) {
	if err := logic.CheckSize(width, height, mines); err != nil {
		return nil, err
	}
	size := width * height
	if first < 0 || first >= size {
		return nil, fmt.Errorf("the first click, cell %d, is outside the %d×%d board", first, width, height)
	}
	if mines == size {
		return nil, fmt.Errorf("%d mines leave no safe cell on a %d×%d board", mines, width, height)
	}
	if stop == nil {
		stop = func() bool { return false }
	}
	b := newBoard(logic.NewField(width, height, mines), first, chance)

	// A first clue other than 0 tells nothing of any one neighbour. It helps
	// only if it accounts for every mine, and so clears the cells further off.
	neighbours := b.untouched.UnknownAround(first)
	further := size - 1 - neighbours
	if further < mines && mines < size-1 && (further == 0 || mines > neighbours) {
		return nil, ErrImpossible
	}

	for round := 0; round*size < maxCells; round++ {
		mending := round*size >= dealtCells
		if !mending || round%mendRounds == 0 {
			b.deal()
		}
		b.restart()
		for {
			if stop() {
				return nil, ErrNotFound
			}
			cleared := b.play()
			if cleared && b.mends == 0 {
				return b.mined, nil
			}
			if cleared || !mending || !b.mend() {
				break
			}
		}
	}
	return nil, ErrNotFound
}
