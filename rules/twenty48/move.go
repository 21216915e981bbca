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
	if d < Up || d > Right {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return [...]string{"up", "down", "left", "right"}[d]
}

// ParseDirection reads a move. Case and spaces around it don't matter.
func ParseDirection(text string) (Direction, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "up":
		return Up, nil
	case "down":
		return Down, nil
	case "left":
		return Left, nil
	case "right":
		return Right, nil
	}
	return 0, fmt.Errorf("%q is not a direction: use up, down, left or right", text)
}

// Slide returns the grid after a move but before a new tile, the sum of the
// merged tiles, and whether anything moved or merged. If so, no box of the new
// grid is the last inserted.
func (g Grid) Slide(d Direction) (next Grid, gained int, moved bool) {
	gained, moved = g.move(d)
	return g, gained, moved
}

// move tamps, merges and tamps again each row or column that is not empty.
func (g *Grid) move(d Direction) (gained int, moved bool) {
	before := g.tiles
	line := make([]tile, g.size, MaxSize)
	for n := range g.size {
		first, step := g.line(d, n)
		for i := range line {
			line[i] = g.tiles[first+i*step]
		}
		if isEmpty(line) {
			continue
		}
		tiles := tamp(line)
		if sum := merge(tiles); sum > 0 {
			gained += sum
			tamp(tiles)
		}
		for i, t := range line {
			g.tiles[first+i*step] = t
		}
	}
	if g.tiles == before {
		return 0, false
	}
	g.last = 0
	return gained, true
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
		if t != 0 {
			return false
		}
	}
	return true
}

// tamp packs the tiles towards the start of the line, in order, and returns
// the part of the line that they fill.
func tamp(line []tile) []tile {
	packed := 0
	for i, t := range line {
		if t != 0 {
			line[i] = 0
			line[packed] = t
			packed++
		}
	}
	return line[:packed]
}

// merge joins equal neighbours among tamped tiles, from the start, and returns
// the sum of the tiles made. The gap that a merge leaves keeps its tile from
// merging again.
func merge(tiles []tile) (gained int) {
	for i := 1; i < len(tiles); i++ {
		if tiles[i-1] == tiles[i] {
			tiles[i-1]++ // the next power of two
			tiles[i] = 0
			gained += tiles[i-1].value()
		}
	}
	return gained
}
