package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
)

// dialog is the site's one dialog. Being native, it traps the focus and gives it back.
var dialog struct {
	title  string
	body   func() app.UI // nil while it is closed
	status string
}

// OpenDialog shows a modal dialog. body is called on each redraw.
func OpenDialog(title string, body func() app.UI) {
	dialog.title, dialog.body, dialog.status = title, body, ""
	AfterRedraw(func() {
		if element := browser.Element("dialog"); dialog.body != nil && !element.Get("open").Bool() {
			element.Call("showModal")
		}
	})
}

// CloseDialog closes the dialog, if it is open.
func CloseDialog() {
	if DialogOpen() {
		dialog.body = nil
		browser.Element("dialog").Call("close")
		Redraw()
	}
}

// DialogOpen reports whether the dialog is open.
func DialogOpen() bool { return dialog.body != nil }

// SayInDialog shows a sentence at the foot of the dialog, and has it read out.
// The page's own announcer is silent behind a modal dialog.
func SayInDialog(sentence string) {
	dialog.status = sentence
	Redraw()
}

// Dialog draws the dialog. It stands once in every page.
func Dialog() app.UI {
	element := app.Dialog().ID("dialog").On("close", onDialogClosed).On("cancel", onDialogCancel).OnClick(onDialogClick)
	if !DialogOpen() {
		return element
	}
	return element.Aria("labelledby", "dialog-title").Body(
		app.Div().Class("dialog-head").Body(
			app.H2().ID("dialog-title").Text(dialog.title),
			Button{Label: i18n.T("action.close"), Icon: "close", Look: Bare, Do: CloseDialog}.UI(),
		),
		app.Div().Class("dialog-body").TabIndex(0).Role("group").Aria("labelledby", "dialog-title").Body(dialog.body()),
		app.P().Class("dialog-status").Role("status").Text(dialog.status),
	)
}

// onDialogCancel hears of Esc before the dialog closes, so that the very next key reaches the game.
func onDialogCancel(_ app.Context, e app.Event) {
	if e.Get("target").Equal(browser.Element("dialog")) { // a file picker's cancel bubbles up too
		CloseDialog()
	}
}

func onDialogClosed(ctx app.Context, _ app.Event) {
	if !ctx.JSSrc().Get("open").Bool() {
		dialog.body = nil
	}
}

// onDialogClick closes the dialog on a click beside it, unless that is the
// second half of the double click that opened it.
func onDialogClick(ctx app.Context, e app.Event) {
	if e.Get("target").Equal(ctx.JSSrc()) && e.Get("detail").Int() < 2 {
		CloseDialog()
	}
}
