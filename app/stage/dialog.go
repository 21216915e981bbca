package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/daily"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// A dialog is the one that a game's page has open.
type dialog struct {
	title  string
	body   func() app.UI // nil while none is open
	status string        // shown unless the session has something to say
}

func (p *page[P, D]) openDialog(title string, body func() app.UI) {
	p.entry.session.Dismiss()
	p.ctx.Dispatch(func(app.Context) { p.dialog = dialog{title: title, body: body} })
}

func (p *page[P, D]) drawDialog() app.UI {
	s, status := p.entry.session, p.dialog.status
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
