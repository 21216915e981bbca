package ask

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/ask/question"
	"quartet/app/i18n"
	"quartet/app/ui"
)

const textField = "ask-text"

// A View returns a game's component, which draws itself with [Props.Layout]. It is called only with a position.
type View func(Props) app.UI

// Props are the inputs of a game's component.
type Props struct {
	*State

	editor *Editor
}

// Editor returns what takes the player's changes.
func (p Props) Editor() *Editor { return p.editor }

// A Form is what a game tells the page about setting up its positions.
type Form struct {
	Task    string // how to set up a position
	Format  string // how to write one
	Example string // a position written that way
	Ask     func() // if set, the main button calls it in place of [Editor.Ask]
}

// Page returns the editor's component.
func (ed *Editor) Page() app.UI {
	return &page{editor: ed, key: fmt.Sprintf("%p %s", ed, i18n.Current())}
}

type page struct {
	app.Compo

	editor  *Editor
	key     string // tells one editor from the next, and one language from another
	shown   State
	cleanup ui.Cleanup
}

func (p *page) CompoID() string { return p.key }
func (p *page) OnDismount()     { p.cleanup.Run() }

func (p *page) OnMount(ctx app.Context) {
	p.cleanup.Add(ui.Observe(ctx, func() { p.follow(ctx) }, p.editor))
	ctx.Dispatch(nil)
}

// follow keeps the focus on the page, and tells screen readers what the coach says.
func (p *page) follow(ctx app.Context) {
	now := p.editor.state
	if now.Sentence != p.shown.Sentence {
		ui.Announce(now.Sentence)
	}
	if now.Pasting {
		ui.Focus(ctx, "#"+textField)
	} else {
		ui.KeepFocus(ctx, "#ask-go", "h1")
	}
	p.shown = *now
}

func (p *page) Render() app.UI {
	props := Props{p.editor.state, p.editor}
	if !props.Open {
		return ui.Block("contents", props.Layout(app.Text(""), Form{}))
	}
	return ui.Block("contents", p.editor.view(props))
}

// Layout draws the page around a board and its controls.
func (p Props) Layout(board app.UI, form Form, controls ...app.UI) app.UI {
	ed := p.editor
	text, tone := p.caption(form)
	paste := ui.Button{ID: "ask-paste", Label: i18n.T("paste.title"), Disabled: !p.Open, Do: ed.togglePasting}
	leave := func() { ed.env.History.Back(address.Address{Path: "/practice"}) }
	if p.Pasting {
		controls = []app.UI{p.field(form.Example)}
	}
	return ui.Block("stage exercise ask",
		ui.Block("stage-status",
			ui.Text("h2", i18n.T("ask.title")),
			paste.UI().Aria("pressed", p.Pasting),
			ui.Button{ID: "ask-close", Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: leave}.UI(),
		),
		ui.Element("div#board.stage-board", board),
		app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(ui.Text("p", text)),
		ui.Block("stage-controls", controls...),
		ui.Block("exercise-actions",
			ui.Button{ID: "ask-clear", Label: i18n.T("ask.clear")}.Link(ed.addressOf(question.Position{Mode: p.Position.Mode})),
			p.mainButton(form).UI(),
		),
	)
}

// caption returns what the page has to say, with the style sheet's name for its tone.
func (p Props) caption(form Form) (text, tone string) {
	switch {
	case p.Refused:
		return p.Sentence, "refusal"
	case p.Sentence != "":
		return p.Sentence, "advice"
	case p.Busy && !p.editor.env.Engine.Ready():
		return i18n.T("coach.loading"), "plain"
	case p.Busy:
		return i18n.T("ask.thinking"), "plain"
	case p.Pasting:
		return form.Format, "plain"
	}
	return form.Task, "plain"
}

func (p Props) mainButton(form Form) ui.Button {
	button := ui.Button{ID: "ask-go", Label: i18n.T("ask.go"), Look: ui.Primary, Do: p.editor.Ask}
	switch {
	case p.Pasting:
		button.Label, button.Do = i18n.T("paste.read"), p.editor.readField
	case p.Setup != nil:
		button.Label, button.Do = i18n.T("review.playOn"), p.editor.PlayOn
	case form.Ask != nil:
		button.Do = form.Ask
	}
	return button
}

// field draws the box for a position as text, which is read as soon as it is pasted.
func (p Props) field(example string) app.UI {
	ed := p.editor
	onInput := func(_ app.Context, e app.Event) {
		if e.Get("inputType").String() == "insertFromPaste" {
			ed.readField()
		}
	}
	return app.Elem("textarea").ID(textField).Attr("rows", 4).Spellcheck(false).
		Attr("placeholder", example).Attr("autocapitalize", "off").
		Aria("labelledby", "ask-paste").Aria("describedby", "caption").OnInput(onInput)
}

func (ed *Editor) readField() { ed.Paste(browser.Element(textField).Get("value").String()) }
