package search

import (
	"math/bits"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search/bitboard"
)

// familiarRank is that of 16,384, the largest tile that a bitboard can still merge.
const familiarRank = bitboard.MaxRank - 1

// A layout is a grid of any size, with each tile as its rank: 0 for no tile,
// 1 for a 2, 2 for a 4, and so on.
type layout struct {
	size  int
	ranks [twenty48.MaxSize * twenty48.MaxSize]uint8 // row by row
}

func newLayout(grid twenty48.Grid) layout {
	l := layout{size: grid.Size()}
	for i := range l.boxes() {
		if value := grid.At(i/l.size, i%l.size).Value; value != 0 {
			l.ranks[i] = uint8(bits.TrailingZeros(uint(value)))
		}
	}
	if l.size == twenty48.DefaultSize {
		l.shrink()
	}
	return l
}

func (l *layout) boxes() []uint8 { return l.ranks[:l.size*l.size] }

// shrink closes the highest gaps between ranks until the largest is familiar,
// so that 65536 32768 64 becomes 16384 8192 64. Tiles keep their order and equal
// ones stay equal, so the same moves are legal. Only a full grid of sixteen
// different tiles, which has no move, stays too large for a bitboard.
func (l *layout) shrink() {
	for {
		present := uint64(1)
		for _, rank := range l.boxes() {
			present |= 1 << rank
		}
		largest := bits.Len64(present) - 1
		gap := bits.Len64(^present&(1<<largest-1)) - 1
		if largest <= familiarRank || gap < 0 {
			return
		}
		for i, rank := range l.boxes() {
			if int(rank) > gap {
				l.ranks[i]--
			}
		}
	}
}

// board packs a 4×4 layout.
func (l *layout) board() (b bitboard.Board) {
	for i, rank := range l.boxes() {
		b |= bitboard.Board(min(rank, bitboard.MaxRank)) << (4 * i)
	}
	return b
}

// slide returns the layout after a move, but before a new tile.
func (l *layout) slide(d twenty48.Direction) layout {
	slid := layout{size: l.size}
	for n := range l.size {
		first, step := l.line(d, n)
		free := first
		var open uint8 // the rank of the tile before free, if that may still merge
		for i := range l.size {
			switch rank := l.ranks[first+i*step]; rank {
			case 0:
			case open:
				slid.ranks[free-step]++
				open = 0
			default:
				slid.ranks[free] = rank
				free += step
				open = rank
			}
		}
	}
	return slid
}

// line locates the nth row or column: the index of its box on the side that d
// moves towards, and the step to the next.
func (l *layout) line(d twenty48.Direction, n int) (first, step int) {
	switch d {
	case twenty48.Up:
		return n, l.size
	case twenty48.Down:
		return l.size*(l.size-1) + n, -l.size
	case twenty48.Left:
		return l.size * n, 1
	default:
		return l.size*n + l.size - 1, -1
	}
}
