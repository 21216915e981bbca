package ui

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/task"
)

// Share returns the body of a dialog that hands text to the system's share sheet
// or the clipboard, and shows it for a player whose browser has neither.
func Share(text string) app.UI { return &share{Text: text} }

type share struct {
	app.Compo
	Text string

	status string
}

func (s *share) OnMount(ctx app.Context) {
	Focus(ctx, "#shared")
	task.Start(browser.Scheduler{}, func(ctx context.Context) (copied bool, err error) {
		return browser.Share(ctx, s.Text)
	}).Then(func(copied bool, err error) {
		switch {
		case err != nil:
			s.status = i18n.T("share.byHand")
		case copied:
			s.status = i18n.T("share.copied")
		default:
			CloseDialog()
		}
		ctx.Dispatch(nil)
	})
}

func (s *share) Render() app.UI {
	return app.Div().Class("stack").Body(
		app.Textarea().ID("shared").Class("shared").ReadOnly(true).Rows(10).Aria("label", i18n.T("share.text")).Text(s.Text),
		app.P().Class("dialog-status").Role("status").Text(s.status),
	)
}
