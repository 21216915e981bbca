package twenty48

import (
	"fmt"
	"math/bits"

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

// Grid is a square of boxes. It is a plain value that can be compared with ==.
type Grid struct {
	size  int
	boxes [MaxSize * MaxSize]Box // row by row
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
			if value != 0 && (value < 2 || int64(value) > maxGiven || bits.OnesCount(uint(value)) != 1) {
				return Grid{}, fmt.Errorf("the grid has %d at row %d, column %d: a tile is a power of two from 2 to 2^40", value, r, c)
			}
			g.boxes[r*g.size+c].Value = value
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

// At returns a box. Rows and columns count from 0.
func (g Grid) At(row, column int) Box { return g.boxes[row*g.size+column] }

// Rows returns the values as [NewGrid] takes them.
func (g Grid) Rows() [][]int {
	rows := make([][]int, g.size)
	for i, box := range g.boxes[:g.size*g.size] {
		rows[i/g.size] = append(rows[i/g.size], box.Value)
	}
	return rows
}

// Largest returns the value of the largest tile.
func (g Grid) Largest() (value int) {
	for _, box := range g.boxes {
		value = max(value, box.Value)
	}
	return value
}

// newValue draws 2 with probability 0.9, else 4.
func newValue(chance *game.Chance) int {
	if chance.IntN(10) < 9 {
		return 2
	}
	return 4
}

// emptyBox draws the index of an empty box, of which there must be one.
func (g *Grid) emptyBox(chance *game.Chance) int {
	empty := make([]int, 0, len(g.boxes))
	for i, box := range g.boxes[:g.size*g.size] {
		if box.Value == 0 {
			empty = append(empty, i)
		}
	}
	return empty[chance.IntN(len(empty))]
}

// insert puts a new value in an empty box, and flags that box alone as the last inserted.
func (g *Grid) insert(chance *game.Chance) {
	for i := range g.size * g.size {
		g.boxes[i].LastInserted = false
	}
	box := g.emptyBox(chance)
	g.boxes[box] = Box{Value: newValue(chance), LastInserted: true}
}
