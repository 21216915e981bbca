// Package ui holds the pieces that the pages share: controls, the dialog, the
// announcer, keys and gestures, charts, and helpers for components.
package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// Cleanup collects the listeners and timers that a component must stop when it
// is dismounted. Keep it in an unexported field, or go-app takes it for an input.
type Cleanup struct {
	stops []func()
}

// Add adds functions for [Cleanup.Run] to call.
func (c *Cleanup) Add(stops ...func()) { c.stops = append(c.stops, stops...) }

// Run calls the functions that were added, and forgets them.
func (c *Cleanup) Run() {
	all(c.stops...)()
	c.stops = nil
}

func all(stops ...func()) (stop func()) {
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// A Source is state that tells when it changes.
type Source interface {
	Subscribe(listener func()) (unsubscribe func())
}

// Observe has ctx's component drawn again whenever a source changes, until
// stop is called. update, if not nil, is called first, and once at the start.
func Observe(ctx app.Context, update func(), sources ...Source) (stop func()) {
	if update == nil {
		update = func() {}
	}
	update()
	var stops []func()
	for _, source := range sources {
		stops = append(stops, source.Subscribe(func() { ctx.Dispatch(func(app.Context) { update() }) }))
	}
	return all(stops...)
}

// AfterDraw has ctx's component drawn again, and then calls f, which must not wait.
func AfterDraw(ctx app.Context, f func()) {
	ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { f() }) })
}

// SetProperties sets custom CSS properties on an element, given as pairs of a
// name and a value. The Content-Security-Policy allows this, but no style attribute.
func SetProperties(element app.UI, properties ...any) {
	style := element.JSValue().Get("style")
	for pair := range slices.Chunk(properties, 2) {
		style.Call("setProperty", pair[0], fmt.Sprint(pair[1]))
	}
}

// Properties is [SetProperties] for a component that is updated often. It remembers what it has set.
type Properties struct{ last []any }

// Set sets the properties, unless they are the same as the last time.
func (p *Properties) Set(element app.UI, properties ...any) {
	if !slices.Equal(properties, p.last) {
		p.last = properties
		SetProperties(element, properties...)
	}
}

// Focus moves the focus, once the page is drawn, to the first of the selectors that matches.
func Focus(ctx app.Context, selectors ...string) {
	kept := slices.Clone(selectors) // so that callers can pass them on the stack
	AfterDraw(ctx, func() {
		for _, selector := range kept {
			if element := browser.Global("document").Call("querySelector", selector); element.Truthy() {
				element.Call("focus", map[string]any{"preventScroll": true})
				return
			}
		}
	})
}

// KeepFocus is like [Focus], but acts only if the element that had the focus has gone.
func KeepFocus(ctx app.Context, selectors ...string) {
	AfterDraw(ctx, func() {
		if document := browser.Global("document"); document.Get("activeElement").Equal(document.Get("body")) {
			Focus(ctx, selectors...)
		}
	})
}

// Announce has screen readers say a sentence.
func Announce(sentence string) { AnnounceWith(func() string { return sentence }) }

// AnnounceWith is like [Announce] for a sentence that takes work to find. That waits until the page is painted.
func AnnounceWith(find func() string) {
	browser.AfterPaint(func() {
		region, sentence := browser.Element("announcer"), find()
		if !region.Truthy() || sentence == "" {
			return
		}
		if region.Get("textContent").String() == sentence {
			sentence += "\u00a0" // only a change is read out
		}
		region.Set("textContent", sentence)
	})
}

// Each draws every item of a list.
func Each[T any](items []T, draw func(T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = draw(item)
	}
	return elements
}

// Article draws a page of text under its heading.
func Article(heading string, body ...app.UI) app.UI {
	return Block("article stack", append([]app.UI{app.Elem("h1").TabIndex(-1).Text(heading)}, body...)...)
}

// Card draws a section of a page under its heading.
func Card(heading string, body ...app.UI) app.UI {
	return Element("section.card.stack", append([]app.UI{Text("h2", heading)}, body...)...)
}

// Nudge moves the first element that a selector matches a little way in a
// direction ("up", "down", "left" or "right") and back, unless the player prefers less motion.
func Nudge(selector, direction string) {
	element := browser.Global("document").Call("querySelector", selector)
	if element.Truthy() && !browser.Matches("(prefers-reduced-motion: reduce)") {
		offset := map[string]string{"up": "0 -6px", "down": "0 6px", "left": "-6px", "right": "6px"}[direction]
		element.Call("animate", map[string]any{"translate": []any{"0", offset, "0"}}, 160)
	}
}
