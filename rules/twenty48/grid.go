package twenty48

import (
	"fmt"
	"math/bits"
	"slices"

	"quartet/rules/game"
)

// The sides that a grid can have.
const (
	MinSize     = 3
	DefaultSize = 4
	MaxSize     = 6
)

// maxGiven bounds the tiles of a given grid, so that sums stay exact in JavaScript.
const maxGiven int64 = 1 << 40

// A Box is one square of the grid.
type Box struct {
	Value        int // 0 if the box is empty
	LastInserted bool
}

// A tile is a value kept as its power of two, which makes a grid cheap to copy.
// The zero tile is an empty box.
type tile uint8

func (t tile) value() int {
	if t == 0 {
		return 0
	}
	return 1 << t
}

// Grid is a square of boxes. It is a plain value that can be compared with ==.
type Grid struct {
	size  int
	tiles [MaxSize * MaxSize]tile // row by row
	last  int                     // which box has the last inserted tile, counting from 1; 0 if none has
}

// NewGrid makes a grid from rows of values, with 0 for an empty box.
func NewGrid(rows [][]int) (Grid, error) {
	g, err := emptyGrid(len(rows))
	if err != nil {
		return Grid{}, err
	}
	for r, row := range rows {
		if len(row) != g.size {
			return Grid{}, fmt.Errorf("the grid must be square: row %d has %d boxes, not %d", r, len(row), g.size)
		}
		for c, value := range row {
			if value == 0 {
				continue
			}
			if value < 2 || int64(value) > maxGiven || bits.OnesCount(uint(value)) != 1 {
				return Grid{}, fmt.Errorf("the grid has %d at row %d, column %d: a tile is a power of two from 2 to 2^40", value, r, c)
			}
			g.tiles[r*g.size+c] = tile(bits.TrailingZeros(uint(value)))
		}
	}
	return g, nil
}

func emptyGrid(size int) (Grid, error) {
	if size < MinSize || size > MaxSize {
		return Grid{}, fmt.Errorf("the grid's size must be from %d to %d, not %d", MinSize, MaxSize, size)
	}
	return Grid{size: size}, nil
}

// Size counts the boxes along a side.
func (g Grid) Size() int { return g.size }

// At returns a box, an empty one outside the grid. Rows and columns count from 0.
func (g Grid) At(row, column int) Box {
	if min(row, column) < 0 || max(row, column) >= g.size {
		return Box{}
	}
	i := row*g.size + column
	return Box{Value: g.tiles[i].value(), LastInserted: g.last == i+1}
}

// Rows returns the values as [NewGrid] takes them.
func (g Grid) Rows() [][]int {
	rows := make([][]int, g.size)
	for i, t := range g.tiles[:g.size*g.size] {
		rows[i/g.size] = append(rows[i/g.size], t.value())
	}
	return rows
}

// Largest returns the value of the largest tile.
func (g Grid) Largest() (value int) { return slices.Max(g.tiles[:]).value() }

// newValue draws 2 with probability 0.9, else 4.
func newValue(chance *game.Chance) tile {
	const two, four tile = 1, 2
	if chance.IntN(10) < 9 {
		return two
	}
	return four
}

// emptyBox draws the index of an empty box, of which there must be one.
func (g *Grid) emptyBox(chance *game.Chance) int {
	var empty [MaxSize * MaxSize]uint8
	count := 0
	for i, t := range g.tiles[:g.size*g.size] {
		if t == 0 {
			empty[count] = uint8(i)
			count++
		}
	}
	return int(empty[chance.IntN(count)])
}

// insert puts a new value in an empty box, and flags that box alone as the last inserted.
func (g *Grid) insert(chance *game.Chance) {
	i := g.emptyBox(chance)
	g.tiles[i] = newValue(chance)
	g.last = i + 1
}
