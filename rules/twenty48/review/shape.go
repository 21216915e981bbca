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

// track returns the first box of the nth line along which a direction pushes, and the step to the next.
func (s shape) track(d twenty48.Direction, n int) (first, step int) {
	switch d {
	case twenty48.Up:
		return n, s.size
	case twenty48.Down:
		return len(s.values) - s.size + n, -s.size
	case twenty48.Left:
		return n * s.size, 1
	}
	return (n+1)*s.size - 1, -1
}

// trace makes a move, and tells visit where each tile goes, and whether it merges into one that is there.
func (s shape) trace(d twenty48.Direction, visit func(from, to int, merges bool)) {
	for n := range s.size {
		first, step := s.track(d, n)
		to, unmerged := first-step, 0
		for i := range s.size {
			from := first + i*step
			switch value := s.values[from]; value {
			case 0:
			case unmerged:
				unmerged = 0
				visit(from, to, true)
			default:
				to, unmerged = to+step, value
				visit(from, to, false)
			}
		}
	}
}

// slide returns the shape after a move, before its new tile.
func (s shape) slide(d twenty48.Direction) shape {
	next := shape{s.size, make([]int, len(s.values))}
	s.trace(d, func(from, to int, _ bool) { next.values[to] += s.values[from] })
	return next
}

// origins returns the tiles that a move brings to some boxes.
func (s shape) origins(d twenty48.Direction, boxes ...int) (origins []int) {
	s.trace(d, func(from, to int, _ bool) {
		if slices.Contains(boxes, to) {
			origins = append(origins, from)
		}
	})
	return origins
}

// destination returns the box to which a move brings a tile.
func (s shape) destination(d twenty48.Direction, tile int) (box int) {
	s.trace(d, func(from, to int, _ bool) {
		if from == tile {
			box = to
		}
	})
	return box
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

// count returns the number of boxes that hold a value.
func (s shape) count(value int) (boxes int) {
	for _, v := range s.values {
		if v == value {
			boxes++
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

func (s shape) lines(box int) [2][]int { return [2][]int{s.row(box), s.column(box)} }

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
		previous := 0
		s.trace(d, func(from, _ int, merges bool) {
			if merges && s.values[from] > value {
				value, boxes = s.values[from], []int{previous, from}
			}
			previous = from
		})
	}
	return value, boxes
}

// inTheWay returns the tiles that have two neighbours at least four times as
// large, one of them worth a corner. The tile beside the largest comes first.
func (s shape) inTheWay() (boxes []int) {
	neighbours := func(box int) [4]int {
		sides := s.sides(box)
		slices.Sort(sides[:])
		return sides
	}
	for box, value := range s.values {
		sides := neighbours(box)
		if value > 0 && sides[2] >= 4*value && sides[3] >= anchorTile {
			boxes = append(boxes, box)
		}
	}
	slices.SortStableFunc(boxes, func(a, b int) int { return neighbours(b)[3] - neighbours(a)[3] })
	return boxes
}

// twins returns the two nearest tiles of a value, if there are two, and the steps from one to the other.
func (s shape) twins(value int) (nearest []int, distance int) {
	boxes := s.boxes(value)
	for i, first := range boxes {
		for _, second := range boxes[i+1:] {
			steps := s.steps(first, second)
			if nearest == nil || steps < distance {
				nearest, distance = []int{first, second}, steps
			}
		}
	}
	return nearest, distance
}

// steps counts the rows and columns from one box to another.
func (s shape) steps(from, to int) int {
	down, across := to/s.size-from/s.size, to%s.size-from%s.size
	return max(down, -down) + max(across, -across)
}

// moves counts the legal directions.
func (s shape) moves() int {
	var movable [4]bool
	for box, value := range s.values {
		for d, side := range s.sides(box) {
			movable[d] = movable[d] || value > 0 && (side == 0 || side == value)
		}
	}
	return len(legal(movable))
}

// legal lists the directions that a table allows.
func legal(allowed [4]bool) (directions []twenty48.Direction) {
	for d := range twenty48.Right + 1 {
		if allowed[d] {
			directions = append(directions, d)
		}
	}
	return directions
}

// newTiles are those that can come, with their chances in tenths.
var newTiles = [...]struct{ value, tenths int }{{2, 9}, {4, 1}}

// eachNewTile calls visit with the shape after each tile that can come. The shape is good only during the call.
func (s shape) eachNewTile(visit func(next shape, box, tenths int)) {
	next := shape{s.size, slices.Clone(s.values)}
	for _, box := range s.boxes(0) {
		for _, tile := range newTiles {
			next.values[box] = tile.value
			visit(next, box, tile.tenths)
		}
		next.values[box] = 0
	}
}

// chanceOfAtMost returns the chance that the new tile leaves no more than so many legal directions.
func (s shape) chanceOfAtMost(moves int) float64 {
	few, all := 0, 0
	s.eachNewTile(func(next shape, _, tenths int) {
		all += tenths
		if next.moves() <= moves {
			few += tenths
		}
	})
	return float64(few) / float64(all)
}

// cramping returns the boxes in which a new tile can leave no choice of direction.
func (s shape) cramping() (boxes []int) {
	s.eachNewTile(func(next shape, box, _ int) {
		if next.moves() <= 1 {
			boxes = append(boxes, box)
		}
	})
	return slices.Compact(boxes)
}
