package mines

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/ui"
)

// A box is an element's place in the viewport.
type box struct {
	left, top, width, height float64
}

func boxOf(element app.Value) box {
	r := element.Call("getBoundingClientRect")
	return box{r.Get("left").Float(), r.Get("top").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

// panToCursor brings the board's tab stop into view, once the page is drawn.
func panToCursor(ctx app.Context) {
	ui.AfterDraw(ctx, func() {
		if cell := browser.Global("document").Call("querySelector", `.minefield.large .cells [tabindex="0"]`); cell.Truthy() {
			cell.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
		}
	})
}

// bringIntoView pans a large board, once the page is drawn, to the cells that match the first
// selector whose cells all fit in the frame, or else the last. If they are in view, it stays.
func bringIntoView(ctx app.Context, selectors ...string) {
	ui.AfterDraw(ctx, func() {
		frame := browser.Global("document").Call("querySelector", ".minefield.large #minefield")
		if !frame.Truthy() {
			return
		}
		visible := viewOf(frame)
		for i, selector := range selectors {
			area, found := boxAround(frame.Call("querySelectorAll", selector))
			if !found || i < len(selectors)-1 && (area.width > visible.width || area.height > visible.height) {
				continue
			}
			if !visible.holds(area) {
				right := area.left - visible.left + (area.width-visible.width)/2
				down := area.top - visible.top + (area.height-visible.height)/2
				frame.Call("scrollBy", right, down)
			}
			return
		}
	})
}

// viewOf returns the part of a board's frame that no ruler or scroll bar covers.
func viewOf(frame app.Value) box {
	outer, ruler := boxOf(frame), 0.0
	if across := frame.Call("querySelector", ".ruler.across"); across.Truthy() {
		ruler = boxOf(across).height
	}
	return box{
		left:   outer.left + ruler,
		top:    outer.top + ruler,
		width:  frame.Get("clientWidth").Float() - ruler,
		height: frame.Get("clientHeight").Float() - ruler,
	}
}

func (b box) holds(inner box) bool {
	return inner.left >= b.left && inner.top >= b.top &&
		inner.left+inner.width <= b.left+b.width && inner.top+inner.height <= b.top+b.height
}

// boxAround returns the smallest box that holds a list of elements, unless it is empty.
func boxAround(elements app.Value) (around box, found bool) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i := range elements.Length() {
		b := boxOf(elements.Index(i))
		left, top = min(left, b.left), min(top, b.top)
		right, bottom = max(right, b.left+b.width), max(bottom, b.top+b.height)
	}
	return box{left, top, right - left, bottom - top}, elements.Length() > 0
}
