package ask

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// Palette draws the choice of what a tap puts in a cell: one of cells, which is kept in chosen.
func Palette(cells string, chosen *byte, draw func(cell byte) (name string, picture app.UI)) app.UI {
	options := make([]app.UI, len(cells))
	for i, cell := range []byte(cells) {
		name, picture := draw(cell)
		radio := app.Input().Type("radio").Class("cover").Name("ask-palette").Value(string(cell)).Aria("label", name)
		if cell == *chosen {
			radio.Checked(true)
		}
		options[i] = ui.Element("label", radio, app.Div().Aria("hidden", "true").Body(picture))
	}
	onChange := func(_ app.Context, e app.Event) { *chosen = e.Get("target").Get("value").String()[0] }
	return app.Div().ID("ask-palette").Role("radiogroup").Aria("label", i18n.T("ask.palette")).OnChange(onChange).Body(options...)
}

// Tappable lays a button over each cell of a board that takes no input itself. name says what a cell holds.
func Tappable(board app.UI, width, height int, name func(row, column int) string, tap func(row, column int)) app.UI {
	rows := make([]app.UI, height)
	for row := range rows {
		buttons := make([]app.UI, width)
		for column := range buttons {
			label := i18n.T("ask.cell", "cell", name(row, column), "row", row+1, "column", column+1)
			onClick := func(app.Context, app.Event) { tap(row, column) }
			buttons[column] = app.Button().Type("button").Aria("label", label).OnClick(onClick)
		}
		rows[row] = ui.Element("div", buttons...)
	}
	return ui.Block("ask-board",
		app.Div().Aria("hidden", "true").Body(board),
		ui.Block("ask-cells", rows...),
	)
}
