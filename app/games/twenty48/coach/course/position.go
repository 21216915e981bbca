package course

import (
	"slices"

	"quartet/rules/twenty48"
)

const (
	side  = twenty48.DefaultSize
	boxes = side * side
)

// A path lists the boxes, as row*4 + column, from a corner along an edge, back along the next line, and so on.
type path [boxes]int

// paths has the two that begin in each corner.
var paths = func() (all [8]path) {
	for n := range all {
		for i := range boxes {
			row, column := i/side, i%side
			if (row+n)%2 == 1 {
				column = side - 1 - column
			}
			if n&2 != 0 {
				row = side - 1 - row
			}
			if n&4 != 0 {
				row, column = column, row
			}
			all[n][i] = row*side + column
		}
	}
	return all
}()

// A Position is a grid as the lessons see it: along the path that its large tiles are on.
// The first box of that is "the corner", and the first four are "the row", though they may be a column.
type Position struct {
	tiles [boxes]int
	path  *path
}

// Read returns a grid's position. Its path is the one that begins with the largest tiles.
func Read(g twenty48.Grid) Position {
	var p Position
	for box := range p.tiles {
		p.tiles[box] = g.At(box/side, box%side).Value
	}
	heaviest := -1
	for n := range paths {
		weight := 0
		for i, box := range paths[n][:side] {
			weight += (2*side - i) * p.tiles[box]
		}
		if weight > heaviest {
			p.path, heaviest = &paths[n], weight
		}
	}
	return p
}

// At returns the value of the tile that is so many steps along the path, or 0.
func (p *Position) At(step int) int { return p.tiles[p.path[step]] }

// Path returns the first so many boxes of the path, as row*4 + column.
func (p *Position) Path(length int) []int { return slices.Clone(p.path[:length]) }

// Boxes returns those that hold a value, or with 0 the empty ones.
func (p *Position) Boxes(value int) (found []int) {
	for box, tile := range p.tiles {
		if tile == value {
			found = append(found, box)
		}
	}
	return found
}

// tracks has, for each direction, the box that it pushes the first line
// towards, the step back along a line, and the step to the next line.
var tracks = [...]struct{ first, along, across int }{
	twenty48.Up:    {0, side, 1},
	twenty48.Down:  {boxes - side, -side, 1},
	twenty48.Left:  {0, 1, side},
	twenty48.Right: {side - 1, -1, side},
}

// Slide returns the position after a direction and before its new tile, on the same path.
// It allocates nothing, since a pupil tries hundreds of slides for one move.
func (p *Position) Slide(d twenty48.Direction) Position {
	next, track := Position{path: p.path}, tracks[d]
	for line := range side {
		first := track.first + line*track.across
		to, unmerged := first-track.along, 0
		for i := range side {
			switch value := p.tiles[first+i*track.along]; value {
			case 0:
			case unmerged:
				next.tiles[to], unmerged = 2*value, 0
			default:
				to += track.along
				next.tiles[to], unmerged = value, value
			}
		}
	}
	return next
}

// Cornered reports whether the largest tile is in any corner.
func (p *Position) Cornered() bool {
	return max(p.tiles[0], p.tiles[side-1], p.tiles[boxes-side], p.tiles[boxes-1]) == slices.Max(p.tiles[:])
}

// Gaps counts the empty boxes of the row.
func (p *Position) Gaps() (gaps int) {
	for i := range side {
		if p.At(i) == 0 {
			gaps++
		}
	}
	return gaps
}

// SnakeLength counts the tiles that follow the path from the corner with no gap, each no larger than the last.
func (p *Position) SnakeLength() (length int) {
	for length < boxes && p.At(length) > 0 && (length == 0 || p.At(length) <= p.At(length-1)) {
		length++
	}
	return length
}

// Pair returns the value of the largest two equal tiles that lie side by side, or 0 if none do.
func (p *Position) Pair() (value int) {
	for box, tile := range p.tiles {
		if box%side < side-1 && p.tiles[box+1] == tile || box+side < boxes && p.tiles[box+side] == tile {
			value = max(value, tile)
		}
	}
	return value
}

// largeTile is the least tile whose place is worth some trouble.
const largeTile = 64

// Blocked reports whether a smaller tile has the corner, with the largest beside it and the second largest beside that.
func (p *Position) Blocked() bool {
	for step := range boxes {
		if step != 1 && step != 2 && p.At(step) >= p.At(2) {
			return false
		}
	}
	return p.At(0) > 0 && p.At(1) >= max(p.At(2), largeTile) && !p.Cornered()
}

// Holds reports whether the two tiles beside the corner are still as large as they were before a move.
func (p *Position) Holds(before *Position) bool {
	return p.At(1) >= before.At(1) && p.At(2) >= before.At(2)
}

// ChanceToReturn returns the chance that, after a new tile, a move takes those two a step towards the corner together.
func (p *Position) ChanceToReturn() float64 {
	return p.chanceThatNextMove(func(next *Position) bool { return next.At(0) >= p.At(1) && next.At(1) >= p.At(2) })
}

// chanceThatNextMove returns the chance that, after a new tile, some move reaches a goal. There must be an empty box.
func (p *Position) chanceThatNextMove(reaches func(*Position) bool) float64 {
	var next Position
	good, all := 0, 0
	for box, value := range p.tiles {
		if value != 0 {
			continue
		}
		for _, tile := range [...]struct{ value, tenths int }{{2, 9}, {4, 1}} {
			dealt := *p
			dealt.tiles[box] = tile.value
			all += tile.tenths
			for d := range twenty48.Right + 1 {
				next = dealt.Slide(d)
				if next != dealt && reaches(&next) {
					good += tile.tenths
					break
				}
			}
		}
	}
	return float64(good) / float64(all)
}
