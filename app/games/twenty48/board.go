package twenty48

import (
	"math/bits"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

// A board is a grid as it is to be drawn.
type board struct {
	game twenty48.Game // the zero value draws an empty grid

	// move is the one that led here, if it is to be animated. The style sheet
	// has each animation twice, and a change of beat is what starts it again.
	move string
	beat int

	played, advised string // directions to mark at the edge
}

// draw returns a table with a box in each cell. A tile belongs to the box that
// it ends in, and slides in from where the rules say that it came.
func (b board) draw() app.UI {
	grid := b.game.Grid()
	size := grid.Size()
	if size == 0 {
		size = twenty48.DefaultSize
	}
	rows := make([]app.UI, size)
	for row := range rows {
		boxes := make([]app.UI, size)
		for column := range boxes {
			boxes[column] = b.box(twenty48.Place{Row: row, Column: column}, grid.At(row, column))
		}
		rows[row] = app.Div().Role("row").Body(boxes...)
	}
	return app.Div().Class("tiles").DataSet("size", size).Body(
		app.Div().Role("table").Aria("label", i18n.T("twenty48.board")).
			DataSet("board", "2048").DataSet("move", b.move).DataSet("beat", b.beat%2).Body(rows...),
		edgeMark("played", b.played),
		edgeMark("advised", b.advised),
	)
}

func (b board) box(at twenty48.Place, box twenty48.Box) app.UI {
	cell := app.Div().Role("cell")
	if box.Value == 0 {
		return cell.Aria("label", i18n.T("twenty48.empty")).Body(app.Span())
	}
	value := strconv.Itoa(box.Value)
	cell.DataSet("rank", min(bits.Len(uint(box.Value))-1, topRank)).DataSet("digits", min(len(value), mostDigits))
	if box.LastInserted {
		cell.Class("last").Aria("label", i18n.T("twenty48.newTile", "value", value))
	}
	if origins := b.game.Origins(at); b.move != "" && len(origins) > 0 {
		cell.DataSet("far", distance(origins[0], at))
		if len(origins) > 1 {
			cell.DataSet("farther", distance(origins[1], at)).DataSet("half", strconv.Itoa(box.Value/2))
		}
	}
	return cell.Body(app.Span().Text(value))
}

// Where the style sheet's colours and type sizes end.
const (
	topRank    = 14
	mostDigits = 10
)

func distance(from, to twenty48.Place) int {
	return max(from.Row-to.Row, to.Row-from.Row, from.Column-to.Column, to.Column-from.Column)
}

func edgeMark(class, direction string) app.UI {
	return ui.When(direction != "", func() app.UI {
		return app.Div().Class("edge "+class).DataSet("side", direction).Body(ui.Icon("arrow-" + direction))
	})
}
