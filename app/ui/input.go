package ui

import (
	"math"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// OnKey calls press for each key that is meant for the game, until stop is
// called: not a shortcut of the browser's, nor typed in a field or a dialog.
// If press reports that it used the key, the browser does nothing with it.
func OnKey(press func(key string, e app.Event) (used bool)) (stop func()) {
	return browser.Listen(app.Window(), "keydown", func(e app.Event) {
		if !isForGame(e) || isShortcut(e) {
			return
		}
		if press(keyOf(e), e) {
			e.PreventDefault()
		}
	})
}

// OnEraseKey calls erase for Backspace with Ctrl, Alt or Command, until stop is called. A field or a dialog keeps its keys.
func OnEraseKey(erase func()) (stop func()) {
	return browser.Listen(app.Window(), "keydown", func(e app.Event) {
		if isShortcut(e) && isForGame(e) && keyOf(e) == "Backspace" {
			e.PreventDefault()
			erase()
		}
	})
}

// OnUndoKey calls undo for Ctrl+Z, and redo for Ctrl+Shift+Z and Ctrl+Y, or with
// Command for Ctrl, until stop is called. A field or a dialog keeps its keys.
func OnUndoKey(undo, redo func()) (stop func()) {
	return browser.Listen(app.Window(), "keydown", func(e app.Event) {
		if !isShortcut(e) || e.Get("altKey").Truthy() || !isForGame(e) {
			return
		}
		switch key := strings.ToLower(keyOf(e)); {
		case key == "z" && !e.Get("shiftKey").Truthy():
			undo()
		case key == "z", key == "y" && e.Get("ctrlKey").Truthy(): // Command+Y opens the history
			redo()
		default:
			return
		}
		e.PreventDefault() // Safari would reopen a closed tab
	})
}

// keyOf returns a key's name. On a layout of another script, such as Cyrillic,
// a letter key stands for the Latin letter in its place on an English keyboard.
func keyOf(e app.Event) string {
	key := e.Get("key").String()
	otherScript := strings.ContainsFunc(key, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) })
	if letter, ok := strings.CutPrefix(e.Get("code").String(), "Key"); ok && otherScript {
		return strings.ToLower(letter)
	}
	return key
}

func isForGame(e app.Event) bool {
	return e.Get("key").Truthy() && !DialogOpen() && !browser.Closest(e, "input, select, textarea").Truthy()
}

// isShortcut tells Ctrl, Alt and Meta from AltGr, which Windows reports as Ctrl and Alt.
func isShortcut(e app.Event) bool {
	held := e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
	return held && !e.Call("getModifierState", "AltGraph").Truthy()
}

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
