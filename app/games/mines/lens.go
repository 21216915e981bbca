package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/ui"
)

// The style sheet has a scale for each step of zoom. pinchStep is about the ratio between two.
const (
	leastZoom = -6
	mostZoom  = 4
	pinchStep = 1.25
)

// A lens zooms a large board. The browser pans it.
type lens struct {
	zoom   int
	spread float64 // between two fingers at the last step, or 0
}

func (l *lens) listen() (stop func()) {
	frame := browser.Element("minefield")
	return ui.All(browser.Listen(frame, "touchstart", l.onTouch), browser.Listen(frame, "touchmove", l.onTouch))
}

// onTouch follows a pinch. On a small board that is the browser's own zoom.
func (l *lens) onTouch(e app.Event) {
	touches := e.Get("touches")
	if touches.Length() != 2 || !ui.Within(e, ".minefield.large").Truthy() {
		return
	}
	a, b := touches.Index(0), touches.Index(1)
	middle := func(axis string) float64 { return (a.Get(axis).Float() + b.Get(axis).Float()) / 2 }
	spread := distance(a, b)
	switch {
	case e.Get("type").String() == "touchstart":
	case spread > l.spread*pinchStep:
		l.stepAt(1, middle("clientX"), middle("clientY"))
	case spread < l.spread/pinchStep:
		l.stepAt(-1, middle("clientX"), middle("clientY"))
	default:
		return
	}
	l.spread = spread
}

// step zooms in or out around the middle of the frame.
func (l *lens) step(by int) {
	frame := boxOf(browser.Element("minefield"))
	l.stepAt(by, frame.left+frame.width/2, frame.top+frame.height/2)
}

// stepAt zooms so that what is at a point of the viewport stays there. It goes
// no further out than to the whole board.
func (l *lens) stepAt(by int, x, y float64) {
	frame := browser.Element("minefield")
	cells := frame.Get("firstElementChild")
	before, visible := boxOf(cells), boxOf(frame)
	if by < 0 && before.width <= visible.width && before.height <= visible.height {
		return
	}
	l.zoom = min(max(l.zoom+by, leastZoom), mostZoom)
	ui.AfterRedraw(func() {
		after := boxOf(cells)
		scale := after.width / before.width
		frame.Call("scrollBy", after.left+(x-before.left)*scale-x, after.top+(y-before.top)*scale-y)
	})
}

// A box is an element's place in the viewport.
type box struct {
	left, top, width, height float64
}

func boxOf(element app.Value) box {
	r := element.Call("getBoundingClientRect")
	return box{r.Get("left").Float(), r.Get("top").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

// panTo brings the cell that matches a selector into view, once the page is drawn.
func panTo(selector string) {
	ui.AfterRedraw(func() {
		if cell := browser.Global("document").Call("querySelector", ".minefield.large .cells "+selector); cell.Truthy() {
			cell.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
		}
	})
}
