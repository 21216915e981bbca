package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/daily"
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
	p.entry.session.Dismiss()
	if ui.DialogOpen() { // the button that led here goes with the old body
		ui.Focus(p.ctx, "#shared", ".dialog-body")
	}
	p.ctx.Dispatch(func(app.Context) { p.dialog = dialog{title: title, body: body} })
}

func (p *page[P, D]) drawDialog() app.UI {
	s, status := p.entry.session, ""
	if p.props.Refusal.Err != nil || p.props.Overdue {
		status, _ = p.entry.message(p.props.Snapshot)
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
		return app.Div().Class("stack").Body(
			p.entry.View.Options(p.props),
			ui.When(p.props.Previous != "", func() app.UI {
				return ui.Button{ID: "options-back", Label: i18n.T("action.back")}.Link(p.props.previous())
			}),
		)
	})
}

func (p *page[P, D]) openDaily() {
	p.openDialog(i18n.T("daily.title"), func() app.UI { return daily.Calendar(p.entry.info.Daily, p.entry.session.Env()) })
}

// AskBeforeHelp closes the dialog and calls help, which assists the game. If that
// would cost the player a day of the streak, it asks first.
func (p Props[P, D]) AskBeforeHelp(help func()) { p.page.askBeforeHelp(help) }

func (p *page[P, D]) askBeforeHelp(help func()) {
	e := p.entry
	accept := func() {
		ui.CloseDialog()
		help()
	}
	if e.info.Daily == nil || !e.info.Daily.AtStake(e.session.Env(), e.session.Snapshot().Game) {
		accept()
		return
	}
	p.openDialog(i18n.T("daily.help.title"), func() app.UI {
		return app.Div().Class("stack").Body(
			app.P().Text(i18n.T("daily.help.cost")),
			ui.Button{ID: "help-decline", Label: i18n.T("daily.help.decline"), Look: ui.Primary, Do: ui.CloseDialog}.UI(),
			ui.Button{ID: "help-accept", Label: i18n.T("daily.help.accept"), Do: accept}.UI(),
		)
	})
}
