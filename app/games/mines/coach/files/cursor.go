package files

import (
	"bytes"

	"quartet/rules/mines"
)

// A cursor reads a file from its start. Past the end it gives zeros and notes
// that the file is cut short, so that a reader need not check every step.
type cursor struct {
	rest []byte
	cut  bool
}

// take returns the next n bytes, or none if there are not so many.
func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.rest, c.cut = nil, true
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// until returns the bytes before the next mark, and moves past it.
func (c *cursor) until(mark string) []byte {
	taken := c.take(bytes.Index(c.rest, []byte(mark)))
	c.take(len(mark))
	return taken
}

// uint reads a big-endian number of up to four bytes.
func (c *cursor) uint(size int) (n int) {
	for _, b := range c.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (c *cursor) int16() int { return int(int16(c.uint(2))) }

// skipStrings skips n strings that each end in a zero.
func (c *cursor) skipStrings(n int) {
	for range n {
		c.until("\x00")
	}
}

// cells reads n cells, each a byte for its column and one for its row. It stops at the end of the file.
func (c *cursor) cells(n int) (cells []mines.Cell) {
	for range n {
		if place := c.take(2); place != nil {
			cells = append(cells, mines.Cell{Row: int(place[1]), Column: int(place[0])})
		}
	}
	return cells
}
