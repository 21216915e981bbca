package noguess

import (
	"quartet/rules/game"
	"quartet/rules/mines/internal/logic"
)

// countedCells is the most unknown cells at which a player is expected to
// weigh all the clues together with the number of mines left.
const countedCells = 16

// A board is a layout on trial, and a player who tries to clear it.
type board struct {
	chance  game.Chance
	first   int
	mined   []bool
	clues   []int8
	allowed []int // the cells that may hold a mine

	untouched *logic.Field
	known     logic.Field
	counter   logic.Counter
	mends     int // since the last restart
}

func newBoard(untouched *logic.Field, first int, chance game.Chance) *board {
	size := untouched.Size()
	b := &board{
		chance:    chance,
		first:     first,
		mined:     make([]bool, size),
		clues:     make([]int8, size),
		untouched: untouched,
	}
	margin := 1
	if untouched.MinesLeft > size-1-untouched.UnknownAround(first) {
		margin = 0
	}
	for i := range size {
		if untouched.Distance(i, first) > margin {
			b.allowed = append(b.allowed, i)
		}
	}
	return b
}

// deal lays the mines anew, uniformly at random.
func (b *board) deal() {
	clear(b.mined)
	clear(b.clues)
	for i := range b.untouched.MinesLeft {
		j := i + b.chance.IntN(len(b.allowed)-i)
		b.allowed[i], b.allowed[j] = b.allowed[j], b.allowed[i]
		b.mined[b.allowed[i]] = true
		for n := range b.untouched.Around(b.allowed[i]) {
			b.clues[n]++
		}
	}
}

// restart covers the board and makes the first click.
func (b *board) restart() {
	b.known.Set(b.untouched)
	b.known.Mark(b.first, logic.Safe)
	b.mends = 0
}

// play opens all that it can prove safe, and reports whether that clears the board.
func (b *board) play() bool {
	f := &b.known
	for {
		for f.Settle(); len(f.Found) > 0; f.Settle() {
			for _, i := range f.Found {
				f.Open(i, int(b.clues[i]))
			}
			f.Found = f.Found[:0]
		}
		if f.MinesLeft == 0 || f.MinesLeft == f.Unknowns {
			return true
		}
		if !f.ComparePairs() && !b.countMines() {
			return false
		}
	}
}

// countMines marks what the number of mines decides near the end, and reports
// whether that is anything.
func (b *board) countMines() bool {
	if b.known.Unknowns > countedCells {
		return false
	}
	_, err := b.counter.Solve(&b.known)
	return err == nil && b.counter.MarkCertain()
}
