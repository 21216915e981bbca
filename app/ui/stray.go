package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// A tap is the second of a double tap within so many milliseconds and CSS pixels of the first.
const (
	doubleTapTime     = 400
	doubleTapDistance = 24
)

// tappable selects what a tap acts on.
const tappable = "button, a, label, summary, #board"

// A tap is where and when a control was clicked or tapped.
type tap struct {
	x, y, time float64
	control    app.Value
	id         string // go-app may turn an element into another control
}

func tapOf(e app.Event) tap {
	point := e.Value
	if touches := e.Get("changedTouches"); touches.Truthy() {
		point = touches.Index(0)
	}
	return tap{x: point.Get("clientX").Float(), y: point.Get("clientY").Float(), time: e.Get("timeStamp").Float()}
}

// precedes reports whether next is the second half of a double tap.
func (t tap) precedes(next tap) bool {
	return next.time-t.time < doubleTapTime && math.Hypot(next.x-t.x, next.y-t.y) < doubleTapDistance
}

// replaced reports whether something else has come where the control was tapped.
func (t tap) replaced() bool {
	there := browser.Global("document").Call("elementFromPoint", t.x, t.y)
	return !there.Truthy() || !there.Call("closest", tappable).Equal(t.control) || t.control.Get("id").String() != t.id
}

// IgnoreStrayTaps keeps the second half of a double tap or click from acting
// on what the first half revealed, such as a dialog's button or a new page's board.
func IgnoreStrayTaps() {
	var first *tap
	var keys Cleanup // listens only after a tap, so that play by keyboard costs nothing here
	forget := func(app.Event) {
		first = nil
		keys.Run()
	}
	for _, event := range []string{"pointerdown", "pointerup", "touchend", "click"} {
		browser.Intercept(event, func(e app.Event) {
			this := tapOf(e)
			switch {
			case first != nil && first.precedes(this) && first.replaced():
				e.StopImmediatePropagation()
				e.PreventDefault()
			case event == "click" && e.Get("detail").Truthy(): // no detail: a key
				forget(e)
				this.control = browser.Closest(e, tappable)
				if this.control.Truthy() {
					this.id, first = this.control.Get("id").String(), &this
					keys.Add(browser.Intercept("keydown", forget))
				}
			}
		})
	}
}
