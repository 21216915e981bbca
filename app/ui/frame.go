// Package ui holds the pieces that the pages share: redrawing, controls, the
// dialog, the announcer, keys and gestures, and charts.
//
// The page is drawn from the top down. Code changes its own state and calls
// [Redraw]; a handler given to go-app or to a control here needn't.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

var (
	root   *app.Context // nil until the page is mounted, and in the site generator
	queued bool
)

// Attach names the root component, whose context redraws the page.
func Attach(ctx app.Context) { root = &ctx }

// Redraw has the page drawn again in the next frame.
func Redraw() {
	if root != nil && !queued {
		queued = true
		root.Dispatch(func(app.Context) { queued = false })
	}
}

// AfterRedraw has the page drawn again, and then calls f, which must not wait.
func AfterRedraw(f func()) {
	if root != nil {
		root.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { f() }) })
	}
}

// Settle waits until the page shows what has been done so far. In a hidden
// tab, whose timers the browser slows, it does not wait.
func Settle() {
	if root == nil || browser.Hidden() {
		return
	}
	drawn := make(chan struct{})
	AfterRedraw(func() { close(drawn) })
	<-drawn
}

// Navigate opens a page of the site without a reload.
func Navigate(path string) {
	if here, _ := browser.Address(); here != path {
		root.Dispatch(func(ctx app.Context) { ctx.Navigate(path) })
	}
}

// Focus moves the focus, once the page is drawn, to the first of the selectors that matches.
func Focus(selectors ...string) {
	AfterRedraw(func() {
		for _, selector := range selectors {
			if element := browser.Global("document").Call("querySelector", selector); element.Truthy() {
				element.Call("focus", map[string]any{"preventScroll": true})
				return
			}
		}
	})
}

// Announce has screen readers say a sentence.
func Announce(sentence string) {
	region := browser.Element("announcer")
	if !region.Truthy() {
		return
	}
	if region.Get("textContent").String() == sentence {
		sentence += "\u00a0" // only a change is read out
	}
	region.Set("textContent", sentence)
}
