package search

import "quartet/rules/twenty48/search/bitboard"

const cacheBits = 16

// A cache is a transposition table: many orders of play lead to one board.
type cache struct {
	entries [1 << cacheBits]cacheEntry
	search  uint16 // entries of other searches don't count
}

type cacheEntry struct {
	board  bitboard.Board
	risk   float32
	reach  int16
	search uint16
}

// forget empties the cache, mostly without touching it.
func (c *cache) forget() {
	if c.search++; c.search == 0 {
		clear(c.entries[:])
	}
}

// entry returns the one place where b can be kept.
func (c *cache) entry(b bitboard.Board) *cacheEntry {
	const golden = 0x9e3779b97f4a7c15
	return &c.entries[b*golden>>(64-cacheBits)]
}

// holds reports whether e has b, searched at least so far.
func (c *cache) holds(e *cacheEntry, b bitboard.Board, reach int) bool {
	return e.board == b && e.search == c.search && int(e.reach) >= reach
}

func (c *cache) store(e *cacheEntry, b bitboard.Board, reach int, risk float32) {
	*e = cacheEntry{b, risk, int16(reach), c.search}
}
