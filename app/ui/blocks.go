package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
)

// These are the commonest elements. A call takes less of the download than spelling one out,
// which converts between two interfaces. They copy their arguments,
// so that each caller can pass those on its stack.

// Element draws what a selector describes: a tag, then any id, then any classes, as in "ul#moves.list.plain".
func Element(selector string, body ...app.UI) app.UI {
	rest, classes, _ := strings.Cut(selector, ".")
	tag, id, _ := strings.Cut(rest, "#")
	element := app.Elem(tag)
	if id != "" {
		element.Attr("id", id)
	}
	if classes != "" {
		element.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	return element.Body(slices.Clone(body)...)
}

// Text is like [Element] for one that holds only a text.
func Text(selector, text string) app.UI { return Element(selector, app.Text(text)) }

// Block draws a div of some classes.
func Block(class string, body ...app.UI) app.UI {
	return app.Div().Attr("class", class).Body(slices.Clone(body)...)
}

// Paragraph draws a text of some classes. Without a text it is an empty stand-in, as in [When].
func Paragraph(class, text string) app.UI {
	if text == "" {
		return app.Text("")
	}
	return app.Elem("p").Attr("class", class).Text(text)
}

// Item draws a text as one of a list.
func Item(text string) app.UI { return Text("li", text) }

// PageLink draws an ordinary button that leads to a page.
func PageLink(id, label, path string) app.UI {
	return Button{ID: id, Label: label}.Link(address.Address{Path: path})
}
