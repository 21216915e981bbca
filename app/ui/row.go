package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// A Cell is one element of a board.
type Cell struct {
	Class   string
	Label   string // what screen readers call it, if not by its text
	Content string // HTML, so never a user's text
	TabStop bool
}

func (c Cell) markup(role string) string {
	tag := `<div role="` + role + `" class="` + c.Class + `"`
	if c.Label != "" {
		tag += ` aria-label="` + strings.ReplaceAll(c.Label, `"`, "&quot;") + `"`
	}
	if c.TabStop {
		tag += ` tabindex="0"`
	}
	return tag + ">" + c.Content + "</div>"
}

// change turns an element that shows the cell into one that shows another.
func (c Cell) change(element app.Value, to Cell) {
	if to.Class != c.Class {
		element.Set("className", browser.Interned(to.Class))
	}
	if to.Content != c.Content {
		element.Set("innerHTML", browser.Interned(to.Content))
	}
	switch to.Label {
	case c.Label:
	case "":
		element.Set("ariaLabel", nil)
	default:
		element.Set("ariaLabel", browser.Interned(to.Label))
	}
	switch {
	case to.TabStop == c.TabStop:
	case to.TabStop:
		element.Set("tabIndex", 0)
	default:
		element.Call("removeAttribute", "tabindex")
	}
}

// A Row draws a row of a board. go-app mounts it as one piece of HTML, and after that the row changes
// its own cells. Having go-app make and compare an element for each would be half of what a move costs.
type Row struct {
	app.Compo
	Role  string // of the cells: "gridcell" if they take input, and otherwise "cell"
	Cells []Cell // never changed in place

	markup   string      // as it was mounted
	shown    []Cell      // what the page has now
	elements []app.Value // of the cells that have changed before
}

// CompoID has a row of another length or role mounted anew.
func (r *Row) CompoID() string { return r.Role + strconv.Itoa(len(r.Cells)) }

// Render returns the same HTML each time, which go-app then leaves alone.
func (r *Row) Render() app.UI {
	if r.markup == "" {
		r.shown, r.elements = r.Cells, make([]app.Value, len(r.Cells))
		for _, cell := range r.Cells {
			r.markup += cell.markup(r.Role)
		}
		r.markup = `<div role="row">` + r.markup + "</div>"
	}
	return app.Raw(r.markup)
}

// OnUpdate changes the cells that differ from those that are shown.
func (r *Row) OnUpdate(app.Context) {
	var children app.Value
	for i, cell := range r.Cells {
		if cell == r.shown[i] {
			continue
		}
		if r.elements[i] == nil {
			if children == nil {
				children = r.JSValue().Get("children")
			}
			r.elements[i] = children.Index(i)
		}
		r.shown[i].change(r.elements[i], cell)
	}
	r.shown = r.Cells
}

// IconHTML is [Icon] for the content of a [Cell].
func IconHTML(name string) string {
	return `<svg class="icon icon-` + name + `" aria-hidden="true"><use href="#i-` + name + `"></use></svg>`
}
