package twenty48

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

// A board draws a position as a table with a box in each cell.
type board struct {
	app.Compo

	// Move is the one that led here, if it is to be animated. The style sheet
	// has each animation twice, and a change of Parity starts it again.
	Move   string
	Parity int

	Quiet           bool   // the newest tile has its dot, but is not red
	Played, Advised string // directions to mark at the edge
	Marked          []int  // the boxes that the coach points at
	Moment          moment
	Position        *model.Position // nil draws an empty grid
	Size            int             // of that, or 0 for the usual one

	style ui.Properties
}

func (b *board) OnMount(ctx app.Context) { b.OnUpdate(ctx) }
func (b *board) OnUpdate(app.Context)    { b.style.Set(b, "--size", b.size()) }

func (b *board) size() int {
	if b.Position == nil {
		return cmp.Or(b.Size, twenty48.DefaultSize)
	}
	return b.Position.Grid().Size()
}

func (b *board) Render() app.UI {
	rows := make([]app.UI, b.size())
	for row := range rows {
		boxes := make([]ui.Cell, len(rows))
		for column := range boxes {
			boxes[column] = b.box(twenty48.Place{Row: row, Column: column}).cell()
		}
		rows[row] = &ui.Row{Role: "cell", Cells: boxes}
	}
	return app.Div().Class("tiles").Attr("translate", "no").DataSet("quiet", strconv.FormatBool(b.Quiet)).Body(
		app.Div().Role("table").Aria("label", i18n.T("twenty48.board")).
			DataSet("board", "2048").DataSet("move", b.motion()).Body(rows...),
		edgeMark("played", b.Played),
		edgeMark("advised", b.Advised),
		b.Moment.UI(),
	)
}

// motion is the style sheet's name for the animation of the move, or "".
func (b *board) motion() string {
	if b.Move == "" {
		return ""
	}
	return b.Move + "-" + strconv.Itoa(b.Parity)
}

// box returns the box at a place. A tile belongs to the box that it ends in,
// and slides in from where the rules say that it came.
func (b *board) box(at twenty48.Place) box {
	if b.Position == nil {
		return box{}
	}
	grid := b.Position.Grid()
	tile := grid.At(at.Row, at.Column)
	drawn := box{value: tile.Value, newest: tile.LastInserted, marked: slices.Contains(b.Marked, at.Row*grid.Size()+at.Column)}
	drawn.largest = tile.Value >= leastLoud && tile.Value == grid.Largest()
	if origins := b.Position.Origins(at); b.Move != "" && len(origins) > 0 {
		drawn.far = distance(origins[0], at)
		if len(origins) > 1 {
			drawn.farther = distance(origins[1], at)
		}
	}
	return drawn
}

func distance(from, to twenty48.Place) int {
	return max(from.Row-to.Row, to.Row-from.Row, from.Column-to.Column, to.Column-from.Column)
}

// A box is one cell of the board.
type box struct {
	value                   int
	newest, largest, marked bool

	// far is how many boxes the tile has slid. farther is the same for the second half of a merge, and otherwise 0.
	far, farther int
}

func (b box) cell() ui.Cell {
	cell, name := ui.Cell{Class: b.classes()}, strconv.Itoa(b.value)
	if b.value == 0 {
		name = i18n.T("twenty48.empty")
	} else {
		cell.Content = `<span data-rank="` + strconv.Itoa(rankOf(b.value)) + `">` + name + "</span>"
	}
	if b.farther > 0 { // the style sheet draws both halves from this
		half := b.value / 2
		cell.Content += `<i aria-hidden="true" data-rank="` + strconv.Itoa(rankOf(half)) + `" data-half="` + strconv.Itoa(half) + `"></i>`
	}
	switch {
	case b.marked:
		cell.Label = i18n.T("twenty48.marked", "value", name)
	case b.newest:
		cell.Label = i18n.T("twenty48.newTile", "value", name)
	case b.value == 0:
		cell.Label = name
	}
	return cell
}

func (b box) classes() string {
	classes := "box"
	add := func(class string, applies bool) {
		if applies {
			classes += " " + class
		}
	}
	digits := min(len(strconv.Itoa(b.value)), mostDigits)
	add("marked", b.marked)
	add("largest", b.largest)
	add("last", b.newest)
	add("slid", b.far > 0 && b.farther == 0)
	add("merged", b.farther > 0)
	add("far-"+strconv.Itoa(b.far), b.far+b.farther > 0)
	add("farther-"+strconv.Itoa(b.farther), b.farther > 0)
	add("digits-"+strconv.Itoa(digits), digits > 2)
	return classes
}

// mostDigits is where the style sheet's sizes of type end.
const mostDigits = 11

// leastLoud is the tile from which the largest stands out.
const leastLoud = 16

// tileOf draws a tile, or for 0 an empty box.
func tileOf(value int) app.HTMLElem {
	if value == 0 {
		return app.Elem("span")
	}
	text := strconv.Itoa(value)
	return app.Elem("span").DataSet("rank", rankOf(value)).DataSet("digits", min(len(text), 5)).Text(text)
}

// topRank is where the style sheet's colours end.
const topRank = 14

func rankOf(value int) int { return min(bits.Len(uint(value))-1, topRank) }

func edgeMark(class, direction string) app.UI {
	return ui.When(direction != "", func() app.UI {
		return app.Div().Class("edge "+class).DataSet("side", direction).Body(ui.Icon("arrow-" + direction))
	})
}
