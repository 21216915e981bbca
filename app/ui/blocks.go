package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
)

// These are the commonest elements. A call takes less of the download than spelling one out, which converts between two interfaces.

// Block draws a div of some classes.
func Block(class string, body ...app.UI) app.UI { return app.Div().Class(class).Body(body...) }

// Paragraph draws a text of some classes. Without a text it is an empty stand-in, as in [When].
func Paragraph(class, text string) app.UI {
	if text == "" {
		return app.Text("")
	}
	return app.P().Class(class).Text(text)
}

// Item draws a text as one of a list.
func Item(text string) app.UI { return app.Elem("li").Text(text) }

// PageLink draws an ordinary button that leads to a page.
func PageLink(id, label, path string) app.UI {
	return Button{ID: id, Label: label}.Link(address.Address{Path: path})
}
