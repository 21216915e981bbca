package ui

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/task"
)

// Sharing describes the body of a dialog that sends a text: to the share sheet on a phone, and
// otherwise to the clipboard. Whatever comes of that, the text stays in view with a way to copy it.
type Sharing struct {
	// Text returns the text as it now is, given the state of the switch.
	Text func(on bool) (string, error)
	// Explain puts an error of Text into words. It may be nil if there can be none.
	Explain func(error) string

	Switch   string        // the label of a switch that changes the text, or ""
	Question func() app.UI // a field that changes the text, which a phone shows before its sheet; may be nil
	Sent     func()        // called once the text has gone; may be nil
}

// Share returns the [Sharing] of a text that never changes.
func Share(text string) app.UI {
	return Sharing{Text: func(bool) (string, error) { return text, nil }}.UI()
}

// UI draws the sharing, which begins at once.
func (s Sharing) UI() app.UI { return &share{about: s} }

type share struct {
	app.Compo

	about        Sharing
	ctx          app.Context
	hasSheet, on bool
	text, status string
}

// longestMessage is the most that every chat takes in one message.
const longestMessage = 2000

func (s *share) OnMount(ctx app.Context) {
	if s.about.Question == nil {
		Focus(ctx, "#shared")
	} else {
		Focus(ctx, ".dialog-body input")
	}
	s.ctx, s.hasSheet = ctx, browser.HasShareSheet()
	if s.hasSheet && s.about.Question == nil {
		s.toSheet()
	} else {
		s.changed()
	}
	ctx.Dispatch(nil)
}

// changed follows a change to the text. Where it was copied, the copy must not stay behind.
func (s *share) changed() {
	if s.hasSheet {
		s.write()
	} else {
		s.toClipboard()
	}
}

func (s *share) toSheet()     { s.send(browser.Share, CloseDialog) }
func (s *share) toClipboard() { s.send(browser.Copy, func() { s.status = i18n.T("share.copied") }) }

// write brings the text up to date, and reports whether there is one.
func (s *share) write() bool {
	text, err := s.about.Text(s.on)
	s.text, s.status = text, ""
	if err != nil {
		s.text, s.status = "", s.about.Explain(err)
	}
	return err == nil
}

// send hands the text on, and calls done if that succeeds.
func (s *share) send(to func(context.Context, string) error, done func()) {
	if !s.write() {
		return
	}
	text := s.text
	task.Run(browser.Scheduler{}, func(ctx context.Context) error { return to(ctx, text) }).Then(func(_ struct{}, err error) {
		s.ctx.Dispatch(nil)
		switch {
		case errors.Is(err, browser.ErrSheetClosed):
		case err != nil:
			s.status = i18n.T("share.byHand")
		default:
			if s.about.Sent != nil {
				s.about.Sent()
			}
			done()
		}
	})
}

func (s *share) Render() app.UI {
	set := func(on bool) {
		s.on = on
		s.changed()
	}
	copyButton := Button{ID: "share-copy", Label: i18n.T("share.copy"), Do: s.toClipboard}
	if !s.hasSheet {
		copyButton.Look = Primary
	}
	return Block("stack",
		When(s.about.Question != nil, func() app.UI {
			return app.Div().OnChange(func(app.Context, app.Event) { s.changed() }).Body(s.about.Question())
		}),
		app.Elem("textarea").ID("shared").Class("shared").Attr("readonly", true).Attr("rows", 8).
			Aria("label", i18n.T("share.text")).Attr("value", s.text),
		When(s.about.Switch != "", func() app.UI { return Switch("share-moves", s.about.Switch, s.on, set) }),
		When(len(s.text) > longestMessage, func() app.UI { return Text("p.muted", i18n.T("share.long")) }),
		app.Elem("p").Class("dialog-status").Role("status").Text(s.status),
		Block("row",
			copyButton.UI(),
			When(s.hasSheet, func() app.UI {
				return Button{ID: "share-sheet", Label: i18n.T("action.share"), Icon: "share", Look: Primary, Do: s.toSheet}.UI()
			}),
		),
	)
}
