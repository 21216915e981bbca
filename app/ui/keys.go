package ui

import (
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/event"
)

// keyboard reads each key once for all who listen, since every call into the browser delays the move.
var keyboard struct {
	event.Listeners
	listening bool

	event    app.Event // the rest describes this one
	key      string
	shortcut bool
}

// onGameKey calls hear for each key that is not typed in a field or a dialog, until stop is called.
func onGameKey(hear func(key string, shortcut bool, e app.Event)) (stop func()) {
	k := &keyboard
	if !k.listening {
		k.listening = true
		browser.Listen(app.Window(), "keydown", func(e app.Event) {
			name := e.Get("key")
			if name.Truthy() && !DialogOpen() && !browser.Closest(e, "input, select, textarea").Truthy() {
				k.event, k.key, k.shortcut = e, keyOf(name.String(), e), isShortcut(e)
				k.Notify()
			}
		})
	}
	return k.Subscribe(func() { hear(k.key, k.shortcut, k.event) })
}

// OnKey calls press for each key that is meant for the game, until stop is
// called: not a shortcut of the browser's, nor typed in a field or a dialog.
// If press reports that it used the key, the browser does nothing with it.
func OnKey(press func(key string, e app.Event) (used bool)) (stop func()) {
	return onGameKey(func(key string, shortcut bool, e app.Event) {
		if shortcut {
			return
		}
		used := press(key, e)
		if used {
			e.PreventDefault()
		}
	})
}

// OnEraseKey calls erase for Backspace with Ctrl, Alt or Command, until stop is called. A field or a dialog keeps its keys.
func OnEraseKey(erase func()) (stop func()) {
	return onGameKey(func(key string, shortcut bool, e app.Event) {
		if shortcut && key == "Backspace" {
			e.PreventDefault()
			erase()
		}
	})
}

// OnUndoKey calls undo for Ctrl+Z, and redo for Ctrl+Shift+Z and Ctrl+Y, or with
// Command for Ctrl, until stop is called. A field or a dialog keeps its keys.
func OnUndoKey(undo, redo func()) (stop func()) {
	return onGameKey(func(key string, shortcut bool, e app.Event) {
		if !shortcut || e.Get("altKey").Truthy() {
			return
		}
		switch key := strings.ToLower(key); {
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
func keyOf(name string, e app.Event) string {
	isOtherScript := func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
	if !strings.ContainsFunc(name, isOtherScript) {
		return name
	}
	if letter, ok := strings.CutPrefix(e.Get("code").String(), "Key"); ok {
		return strings.ToLower(letter)
	}
	return name
}

// isShortcut tells Ctrl, Alt and Meta from AltGr, which Windows reports as Ctrl and Alt.
func isShortcut(e app.Event) bool {
	held := e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
	return held && !e.Call("getModifierState", "AltGraph").Truthy()
}
