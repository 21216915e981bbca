package ui

import (
	"cmp"
	"strconv"

	"quartet/app/address"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// SVG returns an element of an SVG picture, with attributes as pairs of name and value.
func SVG(tag string, attributes ...string) app.HTMLElem {
	element := app.Elem(tag).XMLNS("http://www.w3.org/2000/svg")
	for i := 1; i < len(attributes); i += 2 {
		element.Attr(attributes[i-1], attributes[i])
	}
	return element
}

// Icon returns the symbol of a sprite.svg whose id is "i-" and name. Screen readers skip it.
func Icon(name string) app.UI {
	return SVG("svg", "class", "icon icon-"+name, "aria-hidden", "true").Body(SVG("use", "href", "#i-"+name))
}

// ScreenReaderText returns text for screen readers alone.
func ScreenReaderText(text string) app.UI {
	return Text("span.sr-only", text)
}

// Look is how a button is drawn.
type Look string

// The looks. The zero value is an ordinary button.
const (
	Primary Look = "button primary" // what the player most likely wants
	Danger  Look = "button danger"
	Tool    Look = "tool" // an icon over a small label
	Bare    Look = "bare" // an icon alone; the label is its name and tooltip
	Inline  Look = "inline"
)

// A Button describes a button.
type Button struct {
	// ID is optional. go-app keeps an element's first handler for as long as its
	// ID and Label stay the same, so between them they must tell what Do captures.
	ID, Label string

	Icon     string
	Look     Look
	Disabled bool // it keeps the focus, and does nothing
	Do       func()
}

// UI draws the button.
func (b Button) UI() app.HTMLButton {
	button := app.Button().Type("button").ID(b.ID).Class(string(cmp.Or(b.Look, "button")))
	if b.Disabled {
		button.Aria("disabled", "true")
	} else if b.Do != nil {
		button.OnClick(func(app.Context, app.Event) { b.Do() }, app.EventScope(b.ID, b.Label))
	}
	if b.Look == Bare {
		return button.Aria("label", b.Label).Title(b.Label).Body(Icon(b.Icon))
	}
	return button.Body(b.content()...)
}

// Link draws a link that looks like the button.
func (b Button) Link(to address.Address) app.HTMLA {
	return app.A().ID(b.ID).Class(string(cmp.Or(b.Look, "button"))).Href(to.String()).Body(b.content()...)
}

func (b Button) content() []app.UI {
	if b.Icon == "" {
		return []app.UI{app.Text(b.Label)}
	}
	return []app.UI{Icon(b.Icon), Text("span", b.Label)}
}

// An Option is one value of a [Choice].
type Option struct {
	Value, Label string
	Lang         string // of the label, if it is not the page's
}

// A Choice describes a choice of one among options.
type Choice struct {
	ID, Label string
	Options   []Option
	Value     string
	Choose    func(value string) // must not change while ID stays the same
}

// onChange passes the choice on, and sets the control back. It shows the new
// value only once that has taken effect, which may take a while or fail.
func (c Choice) onChange(ctx app.Context, e app.Event) {
	chosen := e.Get("target").Get("value").String()
	if control := ctx.JSSrc(); control.Get("options").Truthy() {
		control.Set("value", c.Value)
	} else if radio := control.Call("querySelector", `[value="`+c.Value+`"]`); radio.Truthy() {
		radio.Set("checked", true)
	}
	c.Choose(chosen)
}

// Segments draws the choice as radio buttons, side by side under its label.
func (c Choice) Segments() app.UI {
	segments := make([]app.UI, len(c.Options))
	for i, option := range c.Options {
		radio := app.Input().Type("radio").Name(c.ID).Value(option.Value)
		if option.Value == c.Value {
			radio.Checked(true)
		}
		segments[i] = app.Elem("label").Lang(option.Lang).Body(radio, Text("span", option.Label))
	}
	return app.Elem("fieldset").ID(c.ID).Class("field").OnChange(c.onChange, app.EventScope(c.ID, c.Value)).Body(
		Text("legend", c.Label),
		Block("segments", segments...),
	)
}

// Select draws the choice as a select whose label is for screen readers.
func (c Choice) Select() app.UI {
	options := make([]app.UI, len(c.Options))
	for i, option := range c.Options {
		element := app.Elem("option").Attr("value", option.Value).Lang(option.Lang).Text(option.Label)
		if option.Value == c.Value {
			element.Attr("selected", true)
		}
		options[i] = element
	}
	return app.Elem("select").ID(c.ID).Aria("label", c.Label).OnChange(c.onChange, app.EventScope(c.ID, c.Value)).Body(options...)
}

// Switch draws a setting that is on or off. set must not change while id stays the same.
func Switch(id, label string, on bool, set func(on bool)) app.UI {
	return app.Button().Type("button").ID(id).Class("switch").Role("switch").Aria("checked", strconv.FormatBool(on)).
		OnClick(func(app.Context, app.Event) { set(!on) }, app.EventScope(id, on)).
		Text(label)
}

// OnOff returns the text that a setting stores for a [Switch].
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// A Figure is a number with its name.
type Figure struct {
	Label, Value string
}

// UI draws the figure, for a dl of the class "figures".
func (f Figure) UI() app.UI {
	return Element("div", Text("dt", f.Label), Text("dd", f.Value))
}

// Figures draws numbers side by side, each with its name.
func Figures(figures ...Figure) app.UI {
	return Element("dl.figures", Each(figures, Figure.UI)...)
}

// FilePicker draws a button that asks for a file, and calls open with the File
// in a goroutine. open must not change while id stays the same. It takes any
// file, since iOS greys out all of them if it does not know the type asked for.
func FilePicker(id, label string, open func(file app.Value)) app.UI {
	picked := func(ctx app.Context, _ app.Event) {
		if file := ctx.JSSrc().Get("files").Index(0); file.Truthy() {
			ctx.JSSrc().Set("value", "") // so that picking the same file again is a change
			go open(file)
		}
	}
	return Element("label.button",
		Icon("upload"),
		Text("span", label),
		app.Input().ID(id).Type("file").Class("cover").OnChange(picked, app.EventScope(id)),
	)
}

// When returns element if show is true, and otherwise an empty stand-in.
// go-app matches children by position, so leaving one out would disturb those after it.
func When(show bool, element func() app.UI) app.UI {
	if show {
		return element()
	}
	return app.Text("")
}

// NoFigure stands for a figure that there is none of.
const NoFigure = "–"
