package search

import "quartet/rules/twenty48/search/bitboard"

const (
	cacheBits      = 16
	slideCacheBits = 13 // few enough to stay in the processor's own cache

	golden = 0x9e3779b97f4a7c15 // a product with it has well-mixed high bits
)

// A cache is a transposition table: many orders of play lead to one board.
type cache struct {
	entries [1 << cacheBits]cacheEntry
	search  uint16 // entries of other searches don't count
}

type cacheEntry struct {
	board  bitboard.Board
	risk   int32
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
	return &c.entries[b*golden>>(64-cacheBits)]
}

// holds reports whether e has b, searched at least so far.
func (c *cache) holds(e *cacheEntry, b bitboard.Board, reach int) bool {
	return e.board == b && e.search == c.search && int(e.reach) >= reach
}

func (c *cache) store(e *cacheEntry, b bitboard.Board, reach, risk int) {
	*e = cacheEntry{b, int32(risk), int16(reach), c.search}
}

// A slideCache remembers what left and right make of a board. Boards that
// differ only in where the gaps of a row are share an entry, and the search
// meets many such, so most of its moves need no rating.
type slideCache [1 << slideCacheBits]slides

type slides struct {
	tamped                  bitboard.Board
	left, right             bitboard.Board
	leftRating, rightRating int32
}

func (c *slideCache) entry(tamped bitboard.Board) *slides {
	return &c[tamped*golden>>(64-slideCacheBits)]
}

func (p *Player) fillRows(s *slides, tamped bitboard.Board) {
	s.tamped, s.left, s.right = tamped, p.slider.Left(tamped), p.slider.Right(tamped)
	s.leftRating, s.rightRating = int32(p.rate(s.left)), int32(p.rate(s.right))
}

// fillColumns is fillRows for a transposed board, which is rated the right way up.
func (p *Player) fillColumns(s *slides, tamped bitboard.Board) {
	s.tamped, s.left, s.right = tamped, p.slider.Left(tamped), p.slider.Right(tamped)
	s.leftRating, s.rightRating = int32(p.rate(s.left.Transposed())), int32(p.rate(s.right.Transposed()))
}

// ratings returns those of left and right as moves on b.
func (s *slides) ratings(b bitboard.Board) (left, right int) {
	left, right = int(s.leftRating), int(s.rightRating)
	if s.left == b {
		left = illegal
	}
	if s.right == b {
		right = illegal
	}
	return left, right
}
