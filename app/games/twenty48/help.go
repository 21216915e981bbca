package twenty48

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// help shows one move: the tiles slide, two of them merge, and a new one comes.
func help() app.UI {
	const newest = 6
	return ui.Block("stack",
		app.Div().Class("help-picture one-move").Role("img").Aria("label", i18n.T("twenty48.help.picture")).Body(
			smallGrid([]int{32, 0, 0, 4, 4, 0, 0, 16, 0}, "marked", []int{3, 4}),
			ui.Icon("arrow-right"),
			smallGrid([]int{0, 0, 32, 0, 0, 8, 2, 0, 16}, "last", []int{newest}),
		),
		ui.Text("p", i18n.T("twenty48.help.slide")),
		ui.Text("p", i18n.T("twenty48.help.insert")),
	)
}

// aim says how the game on the page is won. at may be nil.
func aim(at *model.Position) string {
	switch {
	case at == nil || at.Target() == 0:
		return i18n.T("twenty48.help.goal")
	case at.IsLate():
		return i18n.T("twenty48.help.late", "tile", strconv.Itoa(at.Target()))
	}
	return i18n.T("twenty48.help.sprint", "tile", strconv.Itoa(at.Target()))
}
