package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

func help() app.UI {
	return ui.Block("stack",
		rulePicture(),
		paragraph("mines.help.classic"),
		paragraph("mines.help.flags"),
		folded("help-controls", i18n.T("mines.help.more"),
			ui.Each([]string{"mines.help.touch", "mines.help.mouse", "mines.help.keys", "mines.help.figures"}, paragraph)...,
		),
	)
}

func paragraph(key string) app.UI { return ui.Text("p", i18n.T(key)) }

// rulePicture draws a 1, a 2 and a 3, each in a frame with the mines that it counts.
func rulePicture() app.UI {
	return app.Div().Class("help-picture rule").Role("img").Aria("label", i18n.T("mines.help.picture")).Body(
		illustration(false, "..*", ".1.", "..."),
		illustration(false, "...", "*2.", "..*"),
		illustration(false, "**.", ".3.", ".*."),
	)
}

func campoHelp() app.UI {
	return ui.Block("stack",
		app.Div().Class("help-picture campo").Role("img").Aria("label", i18n.T("campo.help.picture")).Body(
			illustration(true, ".oo..", "o..X."),
		),
		paragraph("campo.help"),
		paragraph("campo.help.keys"),
	)
}

// illustration draws rows of marks as a small board.
func illustration(campo bool, marks ...string) app.UI {
	rows := make([]app.UI, len(marks))
	for i := range rows {
		rows[i] = &row{Index: i, Marks: marks[i], Campo: campo}
	}
	return app.Div().Class("cells sample").Aria("hidden", "true").Body(rows...)
}
