package late

import (
	"math/bits"

	"quartet/rules/twenty48/search/bitboard"
)

// The network plays towards a snake: the largest tile is at the top left, and
// the next ones follow along the top row and back along the second.

// largestSmall is the rank of 32. Tiles up to it may lie in any order.
const largestSmall = 5

// A line holds what is known of a row or column from its four ranks alone.
type line struct {
	sum          uint32 // of the tiles
	ranks        uint16 // a bit for each rank that occurs
	rises, falls uint8  // by how many ranks the large tiles do, from the first box on
}

func newLine(boxes uint16) (l line) {
	var previous int
	for box := range 4 {
		rank := int(boxes >> (4 * box) & 0xf)
		l.ranks |= 1 << rank
		l.sum += 1 << rank &^ 1
		rank = max(rank, largestSmall)
		if box > 0 {
			l.rises += uint8(max(0, rank-previous))
			l.falls += uint8(max(0, previous-rank))
		}
		previous = rank
	}
	return l
}

// Disorder counts the ranks by which large tiles go against the snake. They
// should fall down each column, along the top row, and back along the second.
// The other rows may fall either way.
func (n *Network) Disorder(b bitboard.Board) int {
	const m = 0xffff
	t := b.Transposed()
	third, fourth := &n.lines[b>>32&m], &n.lines[b>>48]
	return int(n.lines[b&m].rises) + int(n.lines[b>>16&m].falls) +
		min(int(third.rises), int(third.falls)) + min(int(fourth.rises), int(fourth.falls)) +
		int(n.lines[t&m].rises) + int(n.lines[t>>16&m].rises) + int(n.lines[t>>32&m].rises) + int(n.lines[t>>48].rises)
}

// Orient returns the turn or reflection of b that has the least disorder, and
// of several such the safest.
func (n *Network) Orient(b bitboard.Board) bitboard.Board {
	best, least := b, n.Disorder(b)
	for i := range 7 {
		// Flipping and transposing in turn goes through all eight.
		if i%2 == 0 {
			b = upsideDown(b)
		} else {
			b = b.Transposed()
		}
		if disorder := n.Disorder(b); disorder < least || disorder == least && n.LogOdds(b) < n.LogOdds(best) {
			best, least = b, disorder
		}
	}
	return best
}

func upsideDown(b bitboard.Board) bitboard.Board {
	const evenRows = 0x0000ffff0000ffff
	b = bitboard.Board(bits.RotateLeft64(uint64(b), 32))
	return b&evenRows<<16 | b>>16&evenRows
}
