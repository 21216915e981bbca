// Package network rates a 2048 board without looking ahead, by an n-tuple
// network: each row, column and 2×2 square looks up a weight by its four
// tiles, and the weights add up to the board's risk. build/tune learns them.
// The coach uses it until package late takes over.
package network

import "quartet/rules/twenty48/search/bitboard"

const (
	// Tuples counts the four rows, the four columns and the nine squares.
	Tuples = lines + 9

	// Slots bounds what [Slot] returns.
	Slots = shapes << 16

	// Certain is the risk of a game that is sure to be lost at once.
	Certain = 1 << 14

	lines = 8
)

// Tuples that a turn or a reflection of the board exchanges have one shape,
// and share their weights.
const (
	outerLine = iota
	innerLine
	cornerSquare
	edgeSquare
	centreSquare
	shapes
)

// A Network holds a weight for every pattern of every tuple.
type Network struct {
	outer, inner [1 << 16]int16
	squares      [9][1 << 16]int16
}

// Risk rates a board that has been slid and awaits its new tile. It estimates
// the chance of losing soon, out of [Certain], and may stray beyond that range.
func (n *Network) Risk(b bitboard.Board) int {
	// This is the sum over Patterns, written out: the search spends most of its time here.
	const m = 0xffff
	t := b.Transposed()
	left, middle, right := squares(b), squares(b>>4), squares(b>>8)
	return int(n.outer[b&m]) + int(n.inner[b>>16&m]) + int(n.inner[b>>32&m]) + int(n.outer[b>>48]) +
		int(n.outer[t&m]) + int(n.inner[t>>16&m]) + int(n.inner[t>>32&m]) + int(n.outer[t>>48]) +
		int(n.squares[0][left&m]) + int(n.squares[1][middle&m]) + int(n.squares[2][right&m]) +
		int(n.squares[3][left>>16&m]) + int(n.squares[4][middle>>16&m]) + int(n.squares[5][right>>16&m]) +
		int(n.squares[6][left>>32&m]) + int(n.squares[7][middle>>32&m]) + int(n.squares[8][right>>32&m])
}

// Patterns returns the four ranks that each tuple sees.
func Patterns(b bitboard.Board) [Tuples]uint16 {
	t := b.Transposed()
	left, middle, right := squares(b), squares(b>>4), squares(b>>8)
	return [Tuples]uint16{
		uint16(b), uint16(b >> 16), uint16(b >> 32), uint16(b >> 48),
		uint16(t), uint16(t >> 16), uint16(t >> 32), uint16(t >> 48),
		uint16(left), uint16(middle), uint16(right),
		uint16(left >> 16), uint16(middle >> 16), uint16(right >> 16),
		uint16(left >> 32), uint16(middle >> 32), uint16(right >> 32),
	}
}

// squares returns, in its first three rows, the three squares that lie in b's first two columns.
func squares(b bitboard.Board) bitboard.Board {
	const twoColumns = 0x00ff00ff00ff00ff
	return b&twoColumns | b>>8&^twoColumns
}

// Slot numbers the weight of a tuple's pattern. Patterns that are the same
// but for a turn or a reflection of the board have the same slot.
func Slot(tuple int, pattern uint16) int {
	if tuple < lines {
		if line := tuple % 4; line == 0 || line == 3 {
			return slot(outerLine, pattern)
		}
		return slot(innerLine, pattern)
	}
	// Bring the square to the top left corner, the top edge or the centre.
	row, column := (tuple-lines)/3, (tuple-lines)%3
	if row == 2 {
		pattern = flipped(pattern)
	}
	if column == 2 {
		pattern = mirrored(pattern)
	}
	switch {
	case row == 1 && column == 1:
		return slot(centreSquare, pattern)
	case row == 1:
		return slot(edgeSquare, transposed(pattern))
	case column == 1:
		return slot(edgeSquare, pattern)
	}
	return slot(cornerSquare, pattern)
}

// slot picks the least of the patterns that a shape's own symmetries make of p.
func slot(shape int, p uint16) int {
	switch shape {
	case outerLine, innerLine:
		p = min(p, flipped(mirrored(p)))
	case cornerSquare:
		p = min(p, transposed(p))
	case edgeSquare:
		p = min(p, mirrored(p))
	case centreSquare:
		t := transposed(p)
		p = min(p, mirrored(p), flipped(p), flipped(mirrored(p)), t, mirrored(t), flipped(t), flipped(mirrored(t)))
	}
	return shape<<16 | int(p)
}

// A square's pattern reads top left, top right, bottom left, bottom right.

func mirrored(p uint16) uint16   { return p&0x0f0f<<4 | p>>4&0x0f0f }
func flipped(p uint16) uint16    { return p<<8 | p>>8 }
func transposed(p uint16) uint16 { return p&0xf00f | p&0x00f0<<4 | p>>4&0x00f0 }
