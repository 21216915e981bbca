package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// A dialog is the one that a game's page has open.
type dialog struct {
	title string
	body  func() app.UI // nil while none is open
}

// OpenDialog shows a dialog of the game's own.
func (p Props[P, D]) OpenDialog(title string, body func() app.UI) { p.page.openDialog(title, body) }

func (p *page[P, D]) openDialog(title string, body func() app.UI) {
	p.session.Dismiss()
	if ui.DialogOpen() { // the button that led here goes with the old body
		ui.Focus(p.ctx, "#shared", ".dialog-body")
	}
	p.ctx.Dispatch(func(app.Context) { p.dialog = dialog{title: title, body: body} })
}

func (p *page[P, D]) drawDialog() app.UI {
	s, status := p.session, ""
	if p.props.Refusal.Err != nil || p.props.Overdue {
		status, _ = p.message(p.props.Snapshot)
	}
	return ui.Dialog{
		Title:  p.dialog.title,
		Body:   p.dialog.body(),
		Status: []app.UI{app.Text(status), ui.When(p.props.CanRetry, func() app.UI { return retryButton("dialog-retry", s.Retry) })},
		OnClose: func() {
			p.dialog = dialog{}
			s.Dismiss()
		},
	}.UI()
}

// OpenOptions shows the game's options.
func (p Props[P, D]) OpenOptions() { p.page.openOptions() }

func (p *page[P, D]) openOptions() {
	p.openDialog(i18n.T("action.options"), func() app.UI {
		previous, replaced := p.slots.Previous()
		return ui.Block("stack",
			p.view.Options(p.props),
			ui.When(replaced, func() app.UI {
				return ui.Button{ID: "options-back", Label: i18n.T("action.back")}.Link(previous)
			}),
		)
	})
}

// Share opens the dialog that sends a text.
func (p Props[P, D]) Share(s ui.Sharing) {
	s.Explain = p.page.slots.Explain
	p.OpenDialog(i18n.T("action.share"), s.UI)
}

// AskBeforeHelp closes the dialog and calls help, which assists the game. If that would cost the player something, it asks first.
func (p Props[P, D]) AskBeforeHelp(help func()) { p.page.askBeforeHelp(help) }

func (p *page[P, D]) askBeforeHelp(help func()) {
	accept := func() {
		ui.CloseDialog()
		help()
	}
	title, question := p.slots.HelpWarning(accept)
	if question == nil {
		accept()
		return
	}
	p.openDialog(title, question)
}
