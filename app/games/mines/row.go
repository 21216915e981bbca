package mines

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// A row is a component with inputs that are quick to compare, so that a move
// works out only the rows that it changes, and in them only the cells.
type row struct {
	app.Compo

	Index       int
	Marks       string // a byte for each cell
	Tags, Heat  string // a byte for each cell, or empty
	Campo, Live bool
	Origin      *mines.Cell // of the move that has just changed the row, or nil

	cells []ui.Cell // as last drawn
	looks []look    // what they show
}

func (r *row) Render() app.UI {
	if len(r.Marks) != len(r.cells) {
		r.cells, r.looks = make([]ui.Cell, len(r.Marks)), make([]look, len(r.Marks))
	}
	r.cells = slices.Clone(r.cells)
	for column, old := range r.looks {
		if l := r.look(column); l != old {
			r.cells[column] = l.cell(r.ring(column, l))
			r.looks[column] = l
		}
	}
	if r.Live {
		return &ui.Row{Role: "gridcell", Cells: r.cells}
	}
	return &ui.Row{Role: "cell", Cells: r.cells}
}

// lastRing is the farthest that the style sheet tells apart.
const lastRing = 9

// ring returns how far the wave of a move travels to a cell that it has changed, or 0 for any other.
// It is no part of the look, so the next move need not draw the cell again.
func (r *row) ring(column int, l look) int {
	if old := r.looks[column].mark; r.Origin == nil || old == 0 || old == l.mark {
		return 0
	}
	return min(model.Distance(*r.Origin, mines.Cell{Row: r.Index, Column: column}), lastRing)
}

// A look is all that a cell's element depends on.
type look struct {
	mark      byte
	tags      tags
	hot, live bool
	percent   byte // the chance of a mine, if hot
	number    int  // in Campo Minato, and otherwise 0
}

func (r *row) look(column int) look {
	l := look{mark: r.Marks[column], live: r.Live}
	if r.Campo {
		l.number = r.Index*len(r.Marks) + column + 1
	}
	if r.Tags != "" {
		l.tags = tags(r.Tags[column])
	}
	if r.Heat != "" && (l.mark == '.' || l.mark == 'F' || l.mark == questionMark) {
		l.hot, l.percent = true, r.Heat[column]
	}
	return l
}

func (l look) face() (f face) {
	if l.number > 0 {
		f = campoFace(l.mark, strconv.Itoa(l.number))
	} else {
		f = classicFace(l.mark)
	}
	if l.hot {
		f.heat(int(l.percent))
	}
	if l.tags != 0 {
		f.tag(l.tags)
	}
	return f
}

func (l look) cell(ring int) ui.Cell {
	cell := l.face().cell()
	if ring > 0 {
		cell.Class += " wave w" + strconv.Itoa(ring)
	}
	cell.TabStop = l.live && l.tags&cursorTag != 0
	return cell
}
