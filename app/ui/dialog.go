package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
)

// A Dialog describes a modal dialog, which is open for as long as its owner
// draws it. Being native, it traps the focus and gives it back.
type Dialog struct {
	Title   string
	Body    app.UI
	Status  []app.UI // at its foot, and read out: the page's own announcer is silent behind it
	OnClose func()   // must make the owner stop drawing it
}

// UI draws the dialog.
func (d Dialog) UI() app.UI {
	onClose := func(ctx app.Context, e app.Event) {
		if e.Get("target").Equal(ctx.JSSrc()) { // a file picker's cancel bubbles up too
			ctx.JSSrc().Call("close")
			d.OnClose()
		}
	}
	// The cancel event comes before the dialog closes, so that the very next key reaches the game.
	dialog := app.Elem("dialog").ID("dialog").Aria("labelledby", "dialog-title")
	return dialog.On("cancel", onClose).On("close", onClose).OnClick(onDialogClick).Body(
		&dialogHead{Title: d.Title},
		app.Div().Class("dialog-body").TabIndex(0).Role("group").Aria("labelledby", "dialog-title").Body(d.Body),
		app.Elem("p").Class("dialog-status").Role("status").Body(d.Status...),
	)
}

// dialogHead opens the dialog that it stands in.
type dialogHead struct {
	app.Compo
	Title string
}

func (h *dialogHead) OnMount(app.Context) { h.JSValue().Get("parentNode").Call("showModal") }

func (h *dialogHead) Render() app.UI {
	return Block("dialog-head",
		Text("h2#dialog-title", h.Title),
		Button{Label: i18n.T("action.close"), Icon: "close", Look: Bare, Do: CloseDialog}.UI(),
	)
}

// CloseDialog closes the dialog that is open, if any, as Esc does.
func CloseDialog() {
	if dialog := browser.Element("dialog"); dialog.Truthy() {
		dialog.Call("close")
		dialog.Call("dispatchEvent", browser.Global("Event").New("cancel"))
	}
}

// DialogOpen reports whether a dialog is open.
func DialogOpen() bool { return browser.Element("dialog").Truthy() }

// onDialogClick closes the dialog on a click beside it.
func onDialogClick(ctx app.Context, e app.Event) {
	if e.Get("target").Equal(ctx.JSSrc()) {
		CloseDialog()
	}
}

// DialogButton returns a button that opens a dialog. body must not change while the button's ID stays the same.
func DialogButton(button Button, title string, body func() app.UI) app.UI {
	return &dialogButton{Label: button.Label, Title: title, button: button, body: body}
}

type dialogButton struct {
	app.Compo
	Label, Title string

	button Button
	body   func() app.UI
	open   bool
}

func (b *dialogButton) CompoID() string { return b.button.ID }

func (b *dialogButton) Render() app.UI {
	button := b.button
	button.Label, button.Do = b.Label, func() { b.open = true }
	return Block("contents",
		button.UI(),
		When(b.open, func() app.UI { return Dialog{Title: b.Title, Body: b.body(), OnClose: func() { b.open = false }}.UI() }),
	)
}
