package review

import (
	"slices"

	"quartet/rules/twenty48"
)

// A shape is a grid's values, row by row, for the questions that a person asks of it.
type shape struct {
	size   int
	values []int
}

func shapeOf(g twenty48.Grid) shape {
	s := shape{g.Size(), make([]int, g.Size()*g.Size())}
	for box := range s.values {
		s.values[box] = g.At(box/s.size, box%s.size).Value
	}
	return s
}

// slid returns the shape after a move, before its new tile.
func slid(g twenty48.Grid, d twenty48.Direction) shape {
	next, _, _ := g.Slide(d)
	return shapeOf(next)
}

func (s shape) largest() int { return slices.Max(s.values) }

// boxes returns the boxes that hold a value.
func (s shape) boxes(value int) (boxes []int) {
	for box, v := range s.values {
		if v == value {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// corner returns a corner that holds a largest tile, if there is one.
func (s shape) corner() (box int, ok bool) {
	for _, box := range []int{0, s.size - 1, len(s.values) - s.size, len(s.values) - 1} {
		if s.values[box] == s.largest() {
			return box, true
		}
	}
	return 0, false
}

func (s shape) cornered() bool {
	_, ok := s.corner()
	return ok
}

// row and column return the boxes of the line through a box.
func (s shape) row(box int) []int    { return s.line(box-box%s.size, 1) }
func (s shape) column(box int) []int { return s.line(box%s.size, s.size) }

func (s shape) line(first, step int) []int {
	boxes := make([]int, s.size)
	for i := range boxes {
		boxes[i] = first + i*step
	}
	return boxes
}

// anchor returns the row or the column through a corner, whichever holds more.
func (s shape) anchor(corner int) []int {
	row, column := s.row(corner), s.column(corner)
	surplus := 0
	for i := range s.size {
		surplus += s.values[row[i]] - s.values[column[i]]
	}
	if surplus < 0 {
		return column
	}
	return row
}

func (s shape) full(line []int) bool {
	return !slices.ContainsFunc(line, func(box int) bool { return s.values[box] == 0 })
}

// sides returns the values beside a box, by direction, with -1 beyond the edge.
func (s shape) sides(box int) [4]int {
	row, column := box/s.size, box%s.size
	at := func(row, column int) int {
		if min(row, column) < 0 || max(row, column) >= s.size {
			return -1
		}
		return s.values[row*s.size+column]
	}
	return [4]int{
		twenty48.Up: at(row-1, column), twenty48.Down: at(row+1, column),
		twenty48.Left: at(row, column-1), twenty48.Right: at(row, column+1),
	}
}

// wedged returns the tiles that lie between two larger ones in their row or their column.
func (s shape) wedged() (boxes []int) {
	for box, value := range s.values {
		sides := s.sides(box)
		if value > 0 && max(min(sides[twenty48.Up], sides[twenty48.Down]), min(sides[twenty48.Left], sides[twenty48.Right])) > value {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// second returns the value of the largest tile that is smaller than the
// largest, and whether two such tiles touch.
func (s shape) second() (value int, touching bool) {
	largest := s.largest()
	for _, v := range s.values {
		if v < largest {
			value = max(value, v)
		}
	}
	return value, slices.ContainsFunc(s.boxes(value), func(box int) bool {
		sides := s.sides(box)
		return slices.Contains(sides[:], largest)
	})
}

// buried returns the tiles whose neighbours are all at least four times as large.
func (s shape) buried() (boxes []int) {
	for box, value := range s.values {
		sides := s.sides(box)
		if value > 0 && !slices.ContainsFunc(sides[:], func(side int) bool { return 0 <= side && side < 4*value }) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// pair returns the value and the boxes of the largest two tiles that one of
// the given directions would merge. The value is 0 if there are none.
func (s shape) pair(directions ...twenty48.Direction) (value int, boxes []int) {
	for _, d := range directions {
		for n := range s.size {
			line := s.row(n * s.size)
			if d == twenty48.Up || d == twenty48.Down {
				line = s.column(n)
			}
			if d == twenty48.Down || d == twenty48.Right {
				slices.Reverse(line)
			}
			line = slices.DeleteFunc(line, func(box int) bool { return s.values[box] == 0 })
			for i := 1; i < len(line); i++ {
				if v := s.values[line[i]]; v == s.values[line[i-1]] && v > value {
					value, boxes = v, line[i-1:i+1]
				}
			}
		}
	}
	return value, boxes
}

// moves counts the legal directions.
func (s shape) moves() int {
	var legal [4]bool
	for box, value := range s.values {
		for d, side := range s.sides(box) {
			legal[d] = legal[d] || value > 0 && (side == 0 || side == value)
		}
	}
	return count(legal)
}

func count(legal [4]bool) (directions int) {
	for _, ok := range legal {
		if ok {
			directions++
		}
	}
	return directions
}

// chanceOfAtMost returns the chance that the new tile leaves no more than so many legal directions.
func (s shape) chanceOfAtMost(moves int) float64 {
	empty, tenths := s.boxes(0), 0
	next := shape{s.size, slices.Clone(s.values)}
	for _, box := range empty {
		for _, tile := range []struct{ value, tenths int }{{2, 9}, {4, 1}} {
			next.values[box] = tile.value
			if next.moves() <= moves {
				tenths += tile.tenths
			}
		}
		next.values[box] = 0
	}
	return float64(tenths) / float64(10*len(empty))
}
