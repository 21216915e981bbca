package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// OnDrop calls open with a file that is dropped on the page, or the first of several, until stop is called.
func OnDrop(open func(file app.Value)) (stop func()) {
	return all(
		browser.Listen(app.Window(), "dragover", func(e app.Event) {
			if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
				e.PreventDefault() // which allows the drop
			}
		}),
		browser.Listen(app.Window(), "drop", func(e app.Event) {
			if file := e.Get("dataTransfer").Get("files").Index(0); file.Truthy() {
				e.PreventDefault()
				open(file)
			}
		}),
	)
}

// swipeLength is how far a finger goes, in CSS pixels, before it has swiped.
const swipeLength = 24

// OnSwipe calls swipe with "up", "down", "left" or "right" for each swipe or
// drag that starts within an element that matches selector, until stop is
// called. The element needs touch-action: none, lest the page scroll.
func OnSwipe(selector string, swipe func(direction string)) (stop func()) {
	var start app.Value // the pointer's first event, until it has swiped
	follow := func(e app.Event) {
		if start == nil || !e.Get("pointerId").Equal(start.Get("pointerId")) {
			return
		}
		dx := e.Get("clientX").Float() - start.Get("clientX").Float()
		dy := e.Get("clientY").Float() - start.Get("clientY").Float()
		swiped := math.Hypot(dx, dy) >= swipeLength
		if swiped || e.Get("type").String() == "pointerup" {
			start = nil
		}
		if swiped {
			swipe(direction(dx, dy))
		}
	}
	return all(
		browser.Listen(app.Window(), "pointerdown", func(e app.Event) {
			start = nil
			if e.Get("isPrimary").Truthy() && e.Get("button").Int() == 0 && browser.Closest(e, selector).Truthy() {
				start = e.Value
			}
		}),
		browser.Listen(app.Window(), "pointermove", follow),
		browser.Listen(app.Window(), "pointerup", follow),
	)
}

func direction(dx, dy float64) string {
	switch horizontal := math.Abs(dx) > math.Abs(dy); {
	case horizontal && dx < 0:
		return "left"
	case horizontal:
		return "right"
	case dy < 0:
		return "up"
	}
	return "down"
}
