package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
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
	ctx.Async(func() {
		copied, err := browser.Share(s.Text)
		ctx.Dispatch(func(app.Context) {
			switch {
			case err != nil:
				s.status = i18n.T("share.byHand")
			case copied:
				s.status = i18n.T("share.copied")
			default:
				CloseDialog()
			}
		})
	})
}

func (s *share) Render() app.UI {
	return app.Div().Class("stack").Body(
		app.Textarea().ID("shared").Class("shared").ReadOnly(true).Rows(10).Aria("label", i18n.T("share.text")).Text(s.Text),
		app.P().Class("dialog-status").Role("status").Text(s.status),
	)
}
