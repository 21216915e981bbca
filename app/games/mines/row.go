package mines

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

// A row is a component with inputs that are quick to compare, so that a move
// draws only the rows that it changes, and in them only the cells.
type row struct {
	app.Compo

	Index       int
	Marks       string // a byte for each cell
	Tags, Heat  string // a byte for each cell, or empty
	Campo, Live bool
	Origin      *mines.Cell // of the move that has just changed the row, or nil

	cells []app.UI // as mounted
	looks []look   // what they show
}

// Render hands go-app an unchanged cell's own element, which costs it next to
// nothing. Fresh ones would be garbage enough to make a large board stutter.
func (r *row) Render() app.UI {
	if more := len(r.Marks) - len(r.cells); more > 0 {
		r.cells, r.looks = append(r.cells, make([]app.UI, more)...), append(r.looks, make([]look, more)...)
	}
	cells := make([]app.UI, len(r.Marks))
	var last change // a flood changes runs of cells alike
	for column := range cells {
		switch l, old := r.look(column), r.cells[column]; {
		case old == nil || !old.Mounted():
			cells[column] = l.draw(0)
			r.cells[column], r.looks[column] = cells[column], l
		case l != r.looks[column]:
			last = last.next(l, r.ring(column, l))
			cells[column], r.looks[column] = last.element, l
		default:
			cells[column] = old
		}
	}
	return app.Div().Role("row").Body(cells...)
}

// A change is what a mounted cell is to become.
type change struct {
	look    look
	ring    int
	element app.UI
}

// next returns the change to a look. It is the same one again for an empty cell, whose
// element go-app only copies the attributes of. Any other has children, which it mounts.
func (c change) next(l look, ring int) change {
	if c.element != nil && l == c.look && ring == c.ring && l.mark == '0' && l.tags == 0 {
		return c
	}
	return change{l, ring, l.draw(ring)}
}

// lastRing is the farthest that the style sheet tells apart.
const lastRing = 9

// ring returns how far the wave of a move travels to a cell that it has changed, or 0 for any other.
// It is no part of the look, so the next move need not draw the cell again.
func (r *row) ring(column int, l look) int {
	if r.Origin == nil || l.mark == r.looks[column].mark {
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

func (l look) draw(ring int) app.UI {
	f := l.face()
	if ring > 0 {
		f.class += " wave w" + strconv.Itoa(ring)
	}
	cell := f.draw()
	if !l.live {
		return cell.Attr("role", "cell")
	}
	if l.tags&cursorTag != 0 {
		cell.TabIndex(0)
	}
	return cell.Attr("role", "gridcell")
}
