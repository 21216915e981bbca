package files

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

const (
	mvfSignature = "\x11Minesweeper Clone"
	mvfYear      = 27 // where the last digit of the program's year stands
	mvfCell      = 16 // pixels
	mvfCheat     = 4  // a mode
)

// The sizes of what comes before the date.
const (
	mvfHeader97   = 74
	mvfHeader2006 = 71
	mvfHeaderBare = 7 // in an altered 0.97, which writes zeros for its name
)

// A snapshot is the state of the mouse, which is what Clone records.
type snapshot struct {
	left, middle, right bool
	millis, x, y        int
}

func isMVF(data []byte) bool {
	if bytes.HasPrefix(data, []byte(mvfSignature[:8])) {
		return true
	}
	c := &cursor{rest: data} // without a name, it is known by its date
	bare := c.uint(2) == 0
	c.take(mvfHeaderBare - 2)
	month, day, year := c.uint(1), c.uint(1), c.uint(2)
	return bare && 1 <= month && month <= 12 && day <= 31 && year/100 == 20 && !isEVF(data)
}

// readMVF reads a replay of Minesweeper Clone 0.97, 2006 or 2007.
func readMVF(c *cursor) (*recording, error) {
	if c.rest[0] == 0 {
		c.take(mvfHeaderBare)
		return readMVF97(c), nil
	}
	c.take(mvfYear)
	switch year := c.uint(1); year {
	case '5', '8':
		c.take(mvfHeader97 - mvfYear - 1)
		return readMVF97(c), nil
	case '6', '7':
		c.take(mvfHeader2006 - mvfYear - 1)
		return readMVF2006(c), nil
	default:
		return nil, fault("mines.file.version", "format", "MVF", "version", fmt.Sprintf("200%c", year))
	}
}

func readMVF97(c *cursor) *recording {
	r := readMVFMode(c)
	r.millis = readMVFTime(c)
	r.threeBV = c.uint(2)
	r.endings = []game.Status{game.Lost}
	solved := c.uint(2)
	if solved == r.threeBV {
		r.endings = []game.Status{game.Won}
	}
	c.take(6) // its counts of clicks
	r.readMVFBoard(c)
	r.readMVFEvents(c, 5, func(b *bitReader) (s snapshot) {
		s.y = b.uint(9)
		s.x = b.uint(9)
		s.millis = 10 * b.uint(7)
		s.millis += 1000 * b.uint(10)
		return s
	})
	return r
}

func readMVF2006(c *cursor) *recording {
	const margin = 32 // pixels, so that a place off the board is no negative number
	r := readMVFMode(c)
	r.millis = c.uint(3)
	r.endings = []game.Status{game.Won, game.Lost}
	r.readMVFBoard(c)
	r.readMVFEvents(c, 6, func(b *bitReader) (s snapshot) {
		s.y = b.uint(11) - margin
		s.x = b.uint(11) - margin
		s.millis = b.uint(22)
		return s
	})
	return r
}

func readMVFMode(c *cursor) *recording {
	r := new(recording)
	c.take(8) // the date and the level
	mode := c.uint(1)
	if mode == mvfCheat {
		r.mode = helpedMode
	}
	return r
}

// readMVFTime reads seconds and hundredths, as milliseconds.
func readMVFTime(c *cursor) int { return 1000*c.uint(2) + 10*c.uint(1) }

// readMVFBoard reads the setting for question marks and the board, and skips the player's name.
func (r *recording) readMVFBoard(c *cursor) {
	r.marks = settingOf(c.uint(1) != 0)
	r.size = model.Size{Width: c.uint(1), Height: c.uint(1), Mines: c.uint(2)}
	for _, cell := range c.cells(r.size.Mines) {
		r.mines = append(r.mines, mines.Cell{Row: cell.Row - 1, Column: cell.Column - 1})
	}
	c.take(c.uint(1))
}

// readMVFEvents reads snapshots of so many bytes. place reads the bits of one that follow its buttons.
func (r *recording) readMVFEvents(c *cursor, size int, place func(*bitReader) snapshot) {
	order := bitOrder(c.uint(2), size)
	var last snapshot
	for data := range slices.Chunk(c.take(size*c.uint(3)), size) {
		b := &bitReader{data, order}
		buttons := b.uint(3)
		next := place(b)
		next.right, next.middle, next.left = buttons&1 != 0, buttons&2 != 0, buttons&4 != 0
		r.addChanges(last, next)
		last = next
	}
}

// addChanges notes the buttons that went down between two snapshots, and then those that came up.
func (r *recording) addChanges(before, after snapshot) {
	for _, change := range []struct {
		happened bool
		kind     eventKind
	}{
		{after.left && !before.left, leftDown},
		{after.right && !before.right, rightDown},
		{after.middle && !before.middle, middleDown},
		{before.left && !after.left, leftUp},
		{before.right && !after.right, rightUp},
		{before.middle && !after.middle, middleUp},
	} {
		if change.happened {
			r.add(change.kind, after.millis, after.x, after.y, mvfCell)
		}
	}
}

// bitOrder returns the places of the bits in a snapshot of so many bytes, which a file's key shuffles.
// The key gives a decimal digit for each place, and the places are read in the order of their digits.
func bitOrder(key, size int) (order []int) {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	fractions := []float64{
		math.Cos(c + 1000), math.Sin(math.Sqrt(b)),
		math.Cos(c), math.Sin(math.Sqrt(a) + 1000),
		math.Cos(d), math.Sin(d),
	}
	var digits []byte
	for _, fraction := range fractions[:size] {
		digits = fmt.Appendf(digits, "%08.0f", math.Abs(fraction)*1e8)
	}
	for digit := byte('0'); digit <= '9'; digit++ {
		for place := range 8 * size {
			if digits[place] == digit {
				order = append(order, place)
			}
		}
	}
	return order
}

// A bitReader reads the bits of some bytes in a given order.
type bitReader struct {
	data  []byte
	order []int // the places that are left, from the lowest bit of the first byte
}

// uint reads a number of so many bits, the lowest first.
func (b *bitReader) uint(bits int) (n int) {
	for i, place := range b.order[:bits] {
		n |= int(b.data[place/8]>>(place%8)&1) << i
	}
	b.order = b.order[bits:]
	return n
}
