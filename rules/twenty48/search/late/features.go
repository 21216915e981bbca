package late

import (
	"math/bits"

	"quartet/rules/twenty48/search/bitboard"
)

// A tuple is a mask of boxes, four bits to a box as on a board.
const (
	row    = 0xffff
	column = 0x000f_000f_000f_000f
	square = 0x00ff_00ff
	wide   = 0x0fff_0fff      // two rows of three
	tall   = 0x00ff_00ff_00ff // three rows of two
	band   = 0xffff_ffff      // two whole rows

	right = 4 // the shift by one column
	down  = 16
)

// Tuples counts the weights that make up a rating.
const Tuples = 33

// Features are what a board's rating is made of: Base, and the weight in each slot.
type Features struct {
	Base  int
	Slots [Tuples]uint32
}

// Describe works out the features of b.
//
// The larger a tuple, the fewer tiles it tells apart: from some rank on they
// are all alike. So its patterns stay few enough to learn, and what is learned
// beside one chain holds beside another. Squares and larger tuples leave out
// the top row, where little moves.
func (n *Network) Describe(b bitboard.Board, f *Features) {
	first, second, third, fourth := &n.lines[b&row], &n.lines[b>>down&row], &n.lines[b>>(2*down)&row], &n.lines[b>>(3*down)]
	sum := uint64(first.sum + second.sum + third.sum + fourth.sum)
	order := orderOfLarge(b, first.ranks|second.ranks|third.ranks|fourth.ranks)
	to1024, to128, to64 := capped(b, 10), capped(b, 7), capped(b, 6)
	f.Base = tidyLogOdds + disorderLogOdds*n.Disorder(b)

	// The tuples are written out: the search spends most of its time here.
	s := &f.Slots
	s[0] = slot(0, order&row)
	s[1] = slot(1, order&(row<<down))
	s[2] = slot(2, order&(row<<(2*down)))
	s[3] = slot(3, order&column)
	s[4] = slot(4, order&(column<<right))
	s[5] = slot(5, order&(column<<(2*right)))
	s[6] = slot(6, order&(column<<(3*right)))

	s[7] = slot(7, to1024&row)
	s[8] = slot(8, to1024&(row<<down))
	s[9] = slot(9, to1024&(row<<(2*down)))
	s[10] = slot(10, to1024&(row<<(3*down)))
	s[11] = slot(11, to1024&column)
	s[12] = slot(12, to1024&(column<<right))
	s[13] = slot(13, to1024&(column<<(2*right)))
	s[14] = slot(14, to1024&(column<<(3*right)))
	s[15] = slot(15, to1024&(square<<down))
	s[16] = slot(16, to1024&(square<<(down+right)))
	s[17] = slot(17, to1024&(square<<(down+2*right)))
	s[18] = slot(18, to1024&(square<<(2*down)))
	s[19] = slot(19, to1024&(square<<(2*down+right)))
	s[20] = slot(20, to1024&(square<<(2*down+2*right)))

	s[21] = slot(21, to128&(wide<<down))
	s[22] = slot(22, to128&(wide<<(down+right)))
	s[23] = slot(23, to128&(wide<<(2*down)))
	s[24] = slot(24, to128&(wide<<(2*down+right)))
	s[25] = slot(25, to128&(tall<<down))
	s[26] = slot(26, to128&(tall<<(down+right)))
	s[27] = slot(27, to128&(tall<<(down+2*right)))

	s[28] = slot(28, to64&(band<<down))
	s[29] = slot(29, to64&(band<<(2*down)))

	// The sum of the tiles tells how far off the next tight stretch is.
	s[30] = slot(30, sum>>3)
	s[31] = slot(31, sum>>5)
	s[32] = slot(32, sum>>8)
}

// slot hashes a tuple's pattern. Patterns that collide share a weight, which
// learning then fits to the commoner.
func slot(tuple, pattern uint64) uint32 {
	const mixPattern, mixTuple = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9
	return uint32((pattern*mixPattern + tuple*mixTuple) >> (64 - slotBits))
}

// atLeast returns the lowest bit of each box whose tile has at least that rank.
func atLeast(b bitboard.Board, rank uint64) uint64 {
	const ones = 0x1111_1111_1111_1111
	// Adding to the low three bits of a box carries into its fourth, and no further.
	low := uint64(b) & (7 * ones)
	if rank <= 8 {
		return (low + (8-rank)*ones | uint64(b)) >> 3 & ones
	}
	return (low + (16-rank)*ones) & uint64(b) >> 3 & ones
}

// capped returns b with all tiles of at least that rank made alike.
func capped(b bitboard.Board, rank uint64) uint64 {
	return uint64(b) | atLeast(b, rank)*0xf
}

// orderOfLarge returns b without its small tiles, and with 1 for the largest
// rank, 2 for the next that occurs, and so on. ranks has a bit for each that does.
func orderOfLarge(b bitboard.Board, ranks uint16) (order uint64) {
	for large := atLeast(b, largestSmall+1); large != 0; large &= large - 1 {
		shift := bits.TrailingZeros64(large) & 63
		order |= uint64(bits.OnesCount16(ranks>>(b>>shift&0xf))) << shift
	}
	return order
}
