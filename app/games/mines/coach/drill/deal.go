package drill

import (
	"slices"
	"strings"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

const (
	side        = 8 // a square board keeps its shape when it is turned, and fits a phone
	coveredRows = 3

	// The mines in a hundred cells.
	coveredDensity = 30 // in the covered part
	cornerDensity  = 48 // in a covered corner
	openDensity    = 12 // in the open part of a strewn board
)

// A plan says how to deal a board with its covered part at the top.
type plan struct {
	// walls are mines (*) and safe cells (.) for the last covered row, which often show the pattern and no other.
	walls []string

	atEdge bool // the wall begins at the left edge
	corner bool // only a corner is covered
}

var plans = map[string]plan{
	Satisfied:    {},
	OneOne:       {walls: []string{"*..", ".*."}, atEdge: true},
	OneTwo:       {walls: []string{".*.**.", "*.**..", "*.**..*", "*..*.**"}},
	OneTwoOne:    {walls: []string{".*.*."}},
	OneTwoTwoOne: {walls: []string{".**..*", "*..**.", "*..**.."}},
	MineCount:    {corner: true},
}

// An orientation is one of the eight ways to turn and mirror a board.
type orientation struct {
	quarterTurns int
	mirrored     bool
}

// orientationOf goes round the four sides, and then round them again in the mirror. The example is upright.
func orientationOf(seed string, number int) orientation {
	if number == 0 {
		return orientation{}
	}
	chance := game.NewChance(seed)
	return orientation{quarterTurns: (number - 1) % 4, mirrored: ((number-1)/4+chance.IntN(2))%2 == 1}
}

// cell returns the index at which a place of the upright board lies.
func (o orientation) cell(row, column int) int {
	if o.mirrored {
		column = side - 1 - column
	}
	for range o.quarterTurns {
		row, column = column, side-1-row
	}
	return row*side + column
}

// A board is a game with the moves that led to it.
type board struct {
	mines.Game
	moves []string
	mined [side * side]bool
	front []int // the open row along the wall
}

// deal lays the mines, and opens the safe cells below the covered part.
func (p plan) deal(chance *game.Chance, way orientation, hard bool) (*board, error) {
	wall, first := p.pickWall(chance)
	b := new(board)
	density := coveredDensity
	if p.corner {
		density = cornerDensity
	}
	var open []int
	for column, depth := range p.depths(chance, first, first+len(wall)) {
		for row := range side {
			cell := way.cell(row, column)
			if row < depth {
				b.mined[cell] = chance.IntN(100) < density
				continue
			}
			b.mined[cell] = hard && chance.IntN(100) < openDensity
			if !b.mined[cell] {
				open = append(open, cell)
			}
		}
	}
	for i, mark := range wall {
		b.mined[way.cell(coveredRows-1, first+i)] = mark == '*'
	}
	for column := range side {
		b.front = append(b.front, way.cell(coveredRows, column))
	}
	var err error
	b.Game, err = mines.New(mines.Setup{Mode: mines.Classic, Layout: b.layout()}, "")
	if err != nil {
		return nil, err
	}
	b.play(mines.Open, open...)
	return b, nil
}

// pickWall returns one of the plan's walls, or "" if it has none, and its first column.
func (p plan) pickWall(chance *game.Chance) (wall string, first int) {
	if p.walls == nil {
		return "", 0
	}
	wall = p.walls[chance.IntN(len(p.walls))]
	if !p.atEdge {
		first = chance.IntN(side - len(wall) + 1)
	}
	return wall, first
}

// depths returns how many cells are covered at the top of each column. The covered part has steps, but none in the wall's columns.
func (p plan) depths(chance *game.Chance, wallStart, wallEnd int) []int {
	depths := slices.Repeat([]int{coveredRows}, side)
	if p.corner {
		clear(depths[4+chance.IntN(2):])
		return depths
	}
	depth := coveredRows
	for column := range depths {
		depth = min(max(depth+chance.IntN(3)-1, coveredRows-1), coveredRows+1)
		if wallStart <= column && column < wallEnd {
			depth = coveredRows
		}
		depths[column] = depth
	}
	return depths
}

// alongWall reports whether clues all stand in front of the wall, so that their pattern has the drill's orientation.
func (b *board) alongWall(clues []int) bool {
	return !slices.ContainsFunc(clues, func(clue int) bool { return !slices.Contains(b.front, clue) })
}

func (b *board) layout() (rows []string) {
	for row := range slices.Chunk(b.mined[:], side) {
		marks := []byte(strings.Repeat(".", side))
		for column, mined := range row {
			if mined {
				marks[column] = '*'
			}
		}
		rows = append(rows, string(marks))
	}
	return rows
}

// play does the same to each of some cells, and records the moves that changed something.
func (b *board) play(action mines.Action, cells ...int) {
	for _, cell := range cells {
		if !b.covered(cell) {
			continue
		}
		move := mines.Move{Action: action, Cell: mines.Cell{Row: cell / side, Column: cell % side}}.String()
		if next, err := b.Play(move); err == nil {
			b.Game, b.moves = next, append(b.moves, move)
		}
	}
}

// flagKnownMines flags the mines that a single clue shows.
func (b *board) flagKnownMines() {
	var known []int
	for _, proof := range pattern.Find(b.position()) {
		if proof.Name == pattern.Full {
			known = append(known, proof.Mines...)
		}
	}
	slices.Sort(known)
	b.play(mines.Flag, slices.Compact(known)...)
}

func (b *board) covered(cell int) bool { return !b.Row(cell / side)[cell%side].Open }

func (b *board) position() odds.Position {
	p, _ := odds.Parse(b.Rows(), b.Setup().Mines) // the rows of a game are well formed
	return p
}

// around returns a cell and those that touch it.
func around(cell int) (cells []int) {
	for row := max(cell/side-1, 0); row <= min(cell/side+1, side-1); row++ {
		for column := max(cell%side-1, 0); column <= min(cell%side+1, side-1); column++ {
			cells = append(cells, row*side+column)
		}
	}
	return cells
}
