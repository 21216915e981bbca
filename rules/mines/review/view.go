package review

import (
	"strings"

	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// none stands for no cell, and for no move.
const none = -1

// A View is all that a player can see of a game.
type View struct {
	Rows      []string // as [mines.Game.Rows] gives them
	Mines     int
	Campo     bool
	SafeStart bool        // the mines are not laid yet, so the first cell is safe
	Start     *mines.Cell // the cell that is marked as safe to begin at
}

// ViewOf returns what the player sees of a game.
func ViewOf(g mines.Game) View {
	setup := g.Setup()
	v := View{Rows: g.Rows(), Mines: setup.Mines, Campo: setup.Mode == mines.Campo}
	if g.Score() == 0 {
		v.SafeStart, v.Start = !v.Campo && setup.Layout == nil, setup.Start
	}
	return v
}

// A scene is a view as the coach takes it.
type scene struct {
	odds.Position
	marks string // the view's rows, joined
	coach coach.Coach
	start int // or none
	stop  func() bool
}

func look(v View, stop func() bool) (scene, error) {
	p, err := odds.Parse(v.Rows, v.Mines)
	s := scene{Position: p, marks: strings.Join(v.Rows, ""), coach: coach.Coach{SafeStart: v.SafeStart, NoClues: v.Campo}, start: none, stop: stop}
	if v.Start != nil {
		s.start = s.index(*v.Start)
	}
	return s, err
}

func (s scene) index(c mines.Cell) int { return c.Row*s.Width + c.Column }

// distance returns the number of king's moves between two cells, or 0 if one is none.
func (s scene) distance(a, b int) int {
	if a == none || b == none {
		return 0
	}
	rows, columns := a/s.Width-b/s.Width, a%s.Width-b%s.Width
	return max(rows, -rows, columns, -columns)
}

// around returns the cells beside a clue that have a mark.
func (s scene) around(clue int, marks string, mark byte) (cells []int) {
	for cell := max(clue-s.Width-1, 0); cell < min(clue+s.Width+2, len(marks)); cell++ {
		if marks[cell] == mark && s.distance(cell, clue) == 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}
