package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// resultSheet takes the place of the caption and the tools once a game is over. It covers nothing.
type resultSheet[P session.Position[P], D any] struct {
	app.Compo
	Props[P, D]
	Comment string

	menu func() app.UI
}

func (r *resultSheet[P, D]) OnMount(ctx app.Context) {
	if r.Change.Cause == session.Moved {
		ui.KeepFocus(ctx, "#result") // the control that ended the game may have gone
	}
}

func (r *resultSheet[P, D]) Render() app.UI {
	sheet := r.page.slots.Sheet(r.Props, r.Comment)
	section := app.Elem("section").ID("result").Class("result").DataSet("purpose", string(r.Game.Purpose))
	return section.TabIndex(-1).Aria("label", i18n.T("result.title")).Body(
		r.caption(""),
		ui.When(sheet.Coach != nil, sheet.Coach),
		app.Div().Class("result-details").Body(sheet.Details...),
		app.Div().Class("result-actions").Body(
			app.Div().Class("result-buttons").Body(sheet.Buttons...),
			r.page.menuTool(r.menu),
		),
	)
}
