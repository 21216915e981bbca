package shell

import (
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// notices are what the player should know whatever the page, each told once.
// They are named by the keys of their texts.
type notices struct {
	told, dismissed []string
}

const updateNotice = "notice.update"

func (n *notices) trouble(err error) {
	switch {
	case errors.Is(err, store.ErrUnsaved):
		n.tell("trouble.unsaved")
	case errors.Is(err, store.ErrNewer):
		n.tell("trouble.newer")
	default:
		n.tell("trouble.damaged")
	}
}

func (n *notices) tell(key string) {
	if !slices.Contains(n.told, key) {
		n.told = append(n.told, key)
		ui.Redraw()
	}
}

// noticeBar draws the first notice that the player has not dismissed.
func (s *Site) noticeBar() app.UI {
	n := &s.notices
	if browser.Host().Get("updateReady").Truthy() {
		n.tell(updateNotice)
	}
	bar := app.Div().ID("notice").Class("notice").Role("status")
	i := slices.IndexFunc(n.told, func(key string) bool { return !slices.Contains(n.dismissed, key) })
	if i < 0 {
		return bar
	}
	key := n.told[i]
	action := ui.Button{ID: "notice-export", Label: i18n.T("data.export"), Do: s.export}
	if key == updateNotice {
		action = ui.Button{ID: "notice-update", Label: i18n.T("notice.reload"), Do: func() { browser.Host().Call("applyUpdate") }}
	}
	return bar.Body(
		app.P().Text(i18n.T(key)),
		action.UI(),
		ui.Button{ID: "dismiss-" + key, Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: func() {
			n.dismissed = append(n.dismissed, key)
			ui.Focus("#board", "h1")
		}}.UI(),
	)
}
