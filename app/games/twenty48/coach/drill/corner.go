package drill

import (
	"cmp"
	"slices"

	"quartet/rules/twenty48"
)

const (
	size = twenty48.DefaultSize
	last = size - 1
)

// Answer returns the right direction of a drill: the one that leaves the largest tile in a corner or,
// if several do or none, has the best [NextChance]. It returns false if no move is left.
func Answer(g twenty48.Grid) (twenty48.Direction, bool) {
	moves := MovesToCorner(g)
	if len(moves) == 0 {
		moves = legal(g)
	}
	if len(moves) == 0 {
		return 0, false
	}
	byChance := func(a, b twenty48.Direction) int { return cmp.Compare(NextChance(g, a), NextChance(g, b)) }
	return slices.MaxFunc(moves, byChance), true
}

// legal returns the directions that shift something.
func legal(g twenty48.Grid) (moves []twenty48.Direction) {
	for d := range twenty48.Right + 1 {
		if _, _, moved := g.Slide(d); moved {
			moves = append(moves, d)
		}
	}
	return moves
}

// slid returns the grid after a move, before its new tile.
func slid(g twenty48.Grid, d twenty48.Direction) twenty48.Grid {
	next, _, _ := g.Slide(d)
	return next
}

// Largest returns the place of the largest tile. A drill has only one.
func Largest(g twenty48.Grid) twenty48.Place { return places(g, g.Largest())[0] }

// Cornered reports whether the largest tile is in a corner.
func Cornered(g twenty48.Grid) bool {
	return g.Largest() == max(g.At(0, 0).Value, g.At(0, last).Value, g.At(last, 0).Value, g.At(last, last).Value)
}

// Away reports whether a move pushes away from the corner that the largest tile is in.
func Away(g twenty48.Grid, d twenty48.Direction) bool {
	at := Largest(g)
	return [...]bool{
		twenty48.Up: at.Row > 0, twenty48.Down: at.Row < last,
		twenty48.Left: at.Column > 0, twenty48.Right: at.Column < last,
	}[d]
}

// Line returns the boxes of the row or column along which a direction pushes the largest tile.
func Line(g twenty48.Grid, d twenty48.Direction) (boxes []int) {
	at := Largest(g)
	for i := range size {
		if d == twenty48.Up || d == twenty48.Down {
			boxes = append(boxes, i*size+at.Column)
		} else {
			boxes = append(boxes, at.Row*size+i)
		}
	}
	return boxes
}

// NextChance returns the chance that, after a legal move and its new tile, some move leaves the largest tile in a corner.
func NextChance(g twenty48.Grid, d twenty48.Direction) float64 {
	next := slid(g, d)
	empty, tenths := places(next, 0), 0
	for _, at := range empty {
		for _, tile := range []struct{ value, tenths int }{{2, 9}, {4, 1}} {
			if len(MovesToCorner(with(next, at, tile.value))) > 0 {
				tenths += tile.tenths
			}
		}
	}
	return float64(tenths) / float64(10*len(empty))
}

// Dangers returns the boxes in which a new tile, after a legal move, can leave no move that keeps the corner.
func Dangers(g twenty48.Grid, d twenty48.Direction) (boxes []int) {
	next := slid(g, d)
	for _, at := range places(next, 0) {
		if len(MovesToCorner(with(next, at, 2))) == 0 || len(MovesToCorner(with(next, at, 4))) == 0 {
			boxes = append(boxes, at.Row*size+at.Column)
		}
	}
	return boxes
}

// MovesToCorner returns the legal moves that leave the largest tile in a corner.
func MovesToCorner(g twenty48.Grid) []twenty48.Direction {
	return slices.DeleteFunc(legal(g), func(d twenty48.Direction) bool { return !Cornered(slid(g, d)) })
}

// places returns the boxes that hold a value.
func places(g twenty48.Grid, value int) (found []twenty48.Place) {
	for row := range size {
		for column := range size {
			if g.At(row, column).Value == value {
				found = append(found, twenty48.Place{Row: row, Column: column})
			}
		}
	}
	return found
}

func with(g twenty48.Grid, at twenty48.Place, value int) twenty48.Grid {
	rows := g.Rows()
	rows[at.Row][at.Column] = value
	return gridOf(rows)
}

func gridOf(rows [][]int) twenty48.Grid {
	g, _ := twenty48.NewGrid(rows) // this package makes only squares of powers of two
	return g
}
