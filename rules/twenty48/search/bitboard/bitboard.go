// Package bitboard holds a 4×4 grid of 2048 in one word, and slides it by
// looking its rows up in tables. The search and its tuner both play on it.
package bitboard

// A Board has four bits a box, row by row from the low end. They hold the
// tile's rank: 0 for no tile, 1 for a 2, 2 for a 4, and so on to [MaxRank].
type Board uint64

// MaxRank is the rank of 32,768. Two such tiles merge into one of the same rank.
const MaxRank = 15

// Transposed returns the board with its columns as rows.
func (b Board) Transposed() Board {
	swap := (b ^ b>>12) & 0x0000f0f00000f0f0 // within each 2×2 quarter
	b ^= swap ^ swap<<12
	swap = (b ^ b>>24) & 0x00000000ff00ff00 // the quarters themselves
	return b ^ swap ^ swap<<24
}

// Empty returns a board with a 2 wherever b has no tile. Each of its set bits
// is thus a new 2 that can be added to b, and twice that bit is a new 4.
func (b Board) Empty() Board {
	b |= b >> 2
	return ^(b | b>>1) & 0x1111111111111111
}

// A Slider knows what becomes of every possible row.
type Slider struct {
	tamped, left, right [1 << 16]uint16
}

// NewSlider works out the tables.
func NewSlider() *Slider {
	s := new(Slider)
	for i := range s.left {
		row := uint16(i)
		s.tamped[row] = tamp(row)
		s.left[row] = slideLeft(row)
		s.right[reversed(row)] = reversed(s.left[row])
	}
	return s
}

// Tamped returns b with the gaps in its rows closed to the left, and nothing
// merged. Left and right make the same of that as of b.
func (s *Slider) Tamped(b Board) Board { return lookUp(&s.tamped, b) }

// Left returns b after a move to the left. On a transposed board that is up.
func (s *Slider) Left(b Board) Board { return lookUp(&s.left, b) }

// Right returns b after a move to the right. On a transposed board that is down.
func (s *Slider) Right(b Board) Board { return lookUp(&s.right, b) }

// Moves returns b after a move up, down, left and right. A move that is not
// legal gives b itself.
func (s *Slider) Moves(b Board) [4]Board {
	t := b.Transposed()
	return [4]Board{s.Left(t).Transposed(), s.Right(t).Transposed(), s.Left(b), s.Right(b)}
}

func lookUp(t *[1 << 16]uint16, b Board) Board {
	return Board(t[b&0xffff]) | Board(t[b>>16&0xffff])<<16 | Board(t[b>>32&0xffff])<<32 | Board(t[b>>48])<<48
}

func tamp(row uint16) (tamped uint16) {
	for shift := 12; shift >= 0; shift -= 4 {
		if rank := row >> shift & 0xf; rank != 0 {
			tamped = tamped<<4 | rank
		}
	}
	return tamped
}

func slideLeft(row uint16) (slid uint16) {
	var shift uint  // of the first free box
	var open uint16 // the rank of the tile before it, if that may still merge
	for ; row != 0; row >>= 4 {
		switch rank := row & 0xf; rank {
		case 0:
		case open:
			if rank < MaxRank {
				slid += 1 << (shift - 4)
			}
			open = 0
		default:
			slid |= rank << shift
			shift += 4
			open = rank
		}
	}
	return slid
}

func reversed(row uint16) uint16 {
	return row>>12 | row>>4&0x00f0 | row<<4&0x0f00 | row<<12
}
