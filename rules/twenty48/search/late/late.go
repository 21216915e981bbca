// Package late rates the boards of a long game of 2048, where large tiles leave
// few boxes to play in. Like package network it adds up a weight for the
// pattern in each of some tuples of boxes, but its tuples are larger, its
// patterns share one hash table, and its sum is the log-odds of losing.
// build/tune learns the weights.
package late

import (
	_ "embed" // for the weights
	"math"

	"quartet/rules/twenty48/search/bitboard"
)

const (
	// FirstTile is the tile from which on a game counts as late.
	FirstTile = 4096

	// Unit is the weight that multiplies the odds of losing by e.
	Unit = 64

	slotBits = 20

	// Slots is the size of the hash table.
	Slots = 1 << slotBits
)

// Before any weight is added, a tidy board is taken to be safe. Learning from
// that hopeful start tries out more moves.
const (
	tidyLogOdds     = -5 * Unit
	disorderLogOdds = 6 // for each step of disorder
)

// file has one signed byte for each slot.
//
//go:embed weights.bin
var file string

// A Network rates boards that have been slid and await their new tile, and
// that [Network.Orient] has turned.
type Network struct {
	Weights [Slots]int8

	lines [1 << 16]line
}

// New returns the tuned network.
func New() *Network {
	n := new(Network)
	for slot := range n.Weights {
		n.Weights[slot] = int8(file[slot])
	}
	for ranks := range n.lines {
		n.lines[ranks] = newLine(uint16(ranks))
	}
	return n
}

// LogOdds rates a board, in [Unit]s. The lower, the safer.
func (n *Network) LogOdds(b bitboard.Board) int {
	var f Features
	n.Describe(b, &f)
	sum := f.Base
	for _, slot := range &f.Slots {
		sum += int(n.Weights[slot%Slots])
	}
	return sum
}

// Risk turns log-odds, in [Unit]s, into a chance of losing.
func Risk(logOdds float64) float64 {
	return 1 / (1 + math.Exp(-logOdds/Unit))
}
