package twenty48

import (
	"fmt"
	"strings"
)

// Direction is the side that a move pushes the tiles towards.
type Direction int

// The four directions.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// String returns the direction as a move: "up", "down", "left" or "right".
func (d Direction) String() string {
	return [...]string{"up", "down", "left", "right"}[d]
}

// ParseDirection reads a move. Case and spaces around it don't matter.
func ParseDirection(text string) (Direction, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	for d := Up; d <= Right; d++ {
		if name == d.String() {
			return d, nil
		}
	}
	return 0, fmt.Errorf("%q is not a direction: use up, down, left or right", text)
}

// Slide returns the grid after a move but before a new tile, the sum of the
// merged tiles, and whether anything moved or merged.
func (g Grid) Slide(d Direction) (next Grid, gained int, moved bool) {
	var ignored trail
	gained, moved = g.move(d, &ignored)
	return g, gained, moved
}

// A tile is a value on its way along a line.
type tile struct {
	value int
	origin
}

// An origin holds the indexes of the boxes that a tile came from.
type origin struct {
	from, absorbed uint8
	merged         bool // whether absorbed means anything
}

// A trail holds the origin of each box's tile.
type trail [MaxSize * MaxSize]origin

// move tamps, merges and tamps again each row or column that is not empty.
func (g *Grid) move(d Direction, origins *trail) (gained int, moved bool) {
	var tiles [MaxSize]tile
	line := tiles[:g.size]
	for n := range g.size {
		first, step := g.line(d, n)
		for i := range line {
			box := first + i*step
			line[i] = tile{g.boxes[box].Value, origin{from: uint8(box)}}
		}
		if isEmpty(line) {
			continue
		}
		tamp(line)
		gained += merge(line)
		tamp(line)
		for i, t := range line {
			box := first + i*step
			origins[box] = t.origin
			if g.boxes[box].Value != t.value {
				g.boxes[box] = Box{Value: t.value}
				moved = true
			}
		}
	}
	return gained, moved
}

// line locates the nth row or column as a move sees it: the index of its box
// on the side moved towards, and the step to the next. It is all that differs
// between the four directions.
func (g *Grid) line(d Direction, n int) (first, step int) {
	switch d {
	case Up:
		return n, g.size
	case Down:
		return (g.size-1)*g.size + n, -g.size
	case Left:
		return n * g.size, 1
	default:
		return n*g.size + g.size - 1, -1
	}
}

func isEmpty(line []tile) bool {
	for _, t := range line {
		if t.value != 0 {
			return false
		}
	}
	return true
}

// tamp packs the tiles towards the start of the line, in order.
func tamp(line []tile) {
	packed := 0
	for i, t := range line {
		if t.value != 0 {
			line[i] = tile{}
			line[packed] = t
			packed++
		}
	}
}

// merge joins equal neighbours from the start of the line, and returns the sum
// of the tiles made. The gap that a merge leaves keeps its tile from merging again.
func merge(line []tile) (gained int) {
	for i := 1; i < len(line); i++ {
		if near, far := line[i-1], line[i]; near.value != 0 && near.value == far.value {
			line[i-1] = tile{2 * near.value, origin{near.from, far.from, true}}
			line[i] = tile{}
			gained += 2 * near.value
		}
	}
	return gained
}
