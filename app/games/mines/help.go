package mines

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
)

func help() app.UI {
	var campo, classic []face
	for i, mark := range []byte(".oo.X") {
		campo = append(campo, campoFace(mark, strconv.Itoa(i+1)))
	}
	for _, mark := range []byte("01F2.") {
		classic = append(classic, classicFace(mark))
	}
	paragraph := func(key string) app.UI { return app.P().Text(i18n.T(key)) }
	return app.Div().Class("stack").Body(
		app.Elem("h3").Text(i18n.T("mines.mode.campo")),
		app.Div().Class("help-picture campo").Role("img").Aria("label", i18n.T("mines.help.campoPicture")).Body(sample(campo...)),
		paragraph("mines.help.campo"),
		app.Elem("h3").Text(i18n.T("mines.mode.classic")),
		app.Div().Class("help-picture").Role("img").Aria("label", i18n.T("mines.help.classicPicture")).Body(sample(classic...)),
		paragraph("mines.help.classic"),
		app.Elem("details").Body(
			app.Elem("summary").Text(i18n.T("mines.help.more")),
			app.Div().Class("stack").Body(
				paragraph("mines.help.mouse"), paragraph("mines.help.touch"), paragraph("mines.help.keys"), paragraph("mines.help.figures"),
			),
		),
	)
}

// sample draws cells as an illustration, which screen readers skip.
func sample(faces ...face) app.UI {
	cells := make([]app.UI, len(faces))
	for i, f := range faces {
		f.label = ""
		cells[i] = f.draw()
	}
	return app.Div().Class("cells sample").Aria("hidden", "true").Body(app.Div().Body(cells...))
}
