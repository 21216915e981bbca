package twenty48

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// arrows has a button for each direction, with its worth if the coach has given
// one. On a touch screen only a screen reader or a keyboard finds them, unless the player has asked for them.
type arrows struct {
	app.Compo
	Asked bool
	Best  string
	Worth map[string]float64

	page *page
}

func (a *arrows) Render() app.UI {
	buttons := arrowButtons(a.Best, a.Worth, a.page.play)
	return app.Div().Class("arrows").DataSet("asked", strconv.FormatBool(a.Asked)).Body(buttons...)
}

func arrowButtons(best string, worths map[string]float64, play func(move string)) (buttons []app.UI) {
	for _, move := range []string{"left", "up", "down", "right"} {
		label, text := model.MoveName(move), ""
		button := ui.Button{ID: "move-" + move, Do: func() { play(move) }}
		if worth, legal := worths[move]; legal {
			text = i18n.Percent(worth, 0)
			label += ", " + text
		}
		if move == best {
			button.Look = ui.Primary
		}
		buttons = append(buttons, button.UI().Aria("label", label).Body(ui.Icon("arrow-"+move), ui.Text("span", text)))
	}
	return buttons
}
