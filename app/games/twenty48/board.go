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
}

func (b *board) OnMount(ctx app.Context) { b.OnUpdate(ctx) }
func (b *board) OnUpdate(app.Context)    { ui.SetProperties(b, "--size", b.size()) }

func (b *board) size() int {
	if b.Position == nil {
		return cmp.Or(b.Size, twenty48.DefaultSize)
	}
	return b.Position.Grid().Size()
}

func (b *board) Render() app.UI {
	rows := make([]app.UI, b.size())
	for row := range rows {
		boxes := make([]app.UI, len(rows))
		for column := range boxes {
			boxes[column] = b.box(twenty48.Place{Row: row, Column: column})
		}
		rows[row] = app.Div().Role("row").Body(boxes...)
	}
	return app.Div().Class("tiles").Attr("translate", "no").DataSet("quiet", strconv.FormatBool(b.Quiet)).Body(
		app.Div().Role("table").Aria("label", i18n.T("twenty48.board")).
			DataSet("board", "2048").DataSet("move", b.Move).DataSet("parity", b.Parity).Body(rows...),
		edgeMark("played", b.Played),
		edgeMark("advised", b.Advised),
		b.Moment.UI(),
	)
}

// box returns the box at a place. A tile belongs to the box that it ends in,
// and slides in from where the rules say that it came.
func (b *board) box(at twenty48.Place) *box {
	if b.Position == nil {
		return &box{}
	}
	tile := b.Position.Grid().At(at.Row, at.Column)
	drawn := &box{Value: tile.Value, Newest: tile.LastInserted, Marked: slices.Contains(b.Marked, at.Row*b.size()+at.Column)}
	drawn.Largest = tile.Value >= leastLoud && tile.Value == b.Position.Grid().Largest()
	if origins := b.Position.Origins(at); b.Move != "" && len(origins) > 0 {
		drawn.Far = distance(origins[0], at)
		if len(origins) > 1 {
			drawn.Farther = distance(origins[1], at)
		}
	}
	return drawn
}

func distance(from, to twenty48.Place) int {
	return max(from.Row-to.Row, to.Row-from.Row, from.Column-to.Column, to.Column-from.Column)
}

// A box is one cell of the board.
type box struct {
	app.Compo
	Value   int
	Newest  bool
	Largest bool
	Marked  bool

	// Far is how many boxes the tile has slid. Farther is the same for the second half of a merge, and otherwise 0.
	Far, Farther int

	set [3]int // the custom properties as they were last set
}

func (b *box) OnMount(ctx app.Context) { b.OnUpdate(ctx) }

func (b *box) OnUpdate(app.Context) {
	if want := [3]int{len(strconv.Itoa(b.Value)) - 1, b.Far, b.Farther}; want != b.set {
		ui.SetProperties(b, "--more-digits", want[0], "--far", want[1], "--farther", want[2])
		b.set = want
	}
}

func (b *box) Render() app.UI {
	cell := app.Div().Role("cell")
	if b.Marked {
		cell.Class("marked")
	}
	if b.Value == 0 {
		label := i18n.T("twenty48.empty")
		if b.Marked {
			label = i18n.T("twenty48.marked", "value", label)
		}
		return cell.Aria("label", label).Body(tileOf(0))
	}
	value := strconv.Itoa(b.Value)
	if b.Largest {
		cell.Class("largest")
	}
	switch {
	case b.Newest:
		cell.Class("last").Aria("label", i18n.T("twenty48.newTile", "value", value))
	case b.Farther > 0:
		cell.DataSet("half", strconv.Itoa(b.Value/2)).DataSet("rank", rankOf(b.Value/2)) // the colour of the halves
	case b.Far > 0:
		cell.Class("slid")
	}
	if b.Marked {
		cell.Aria("label", i18n.T("twenty48.marked", "value", value))
	}
	return cell.Body(tileOf(b.Value))
}

// leastLoud is the tile from which the largest stands out.
const leastLoud = 16

// tileOf draws a tile, or for 0 an empty box.
func tileOf(value int) app.HTMLSpan {
	if value == 0 {
		return app.Span()
	}
	text := strconv.Itoa(value)
	return app.Span().DataSet("rank", rankOf(value)).DataSet("digits", min(len(text), 5)).Text(text)
}

// topRank is where the style sheet's colours end.
const topRank = 14

func rankOf(value int) int { return min(bits.Len(uint(value))-1, topRank) }

func edgeMark(class, direction string) app.UI {
	return ui.When(direction != "", func() app.UI {
		return app.Div().Class("edge "+class).DataSet("side", direction).Body(ui.Icon("arrow-" + direction))
	})
}
