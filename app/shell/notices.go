package shell

import (
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// notices are what the player should know whatever the page, each told once.
// They are named by the keys of their texts.
type notices struct {
	told, dismissed []string
	event.Listeners
}

const updateNotice = "notice.update"

func (n *notices) onStoreError(err error) {
	switch {
	case errors.Is(err, store.ErrUnsaved):
		n.add("trouble.unsaved")
	case errors.Is(err, store.ErrNewer):
		n.add("trouble.newer")
	default:
		n.add("trouble.damaged")
	}
}

func (n *notices) add(key string) {
	if !slices.Contains(n.told, key) {
		n.told = append(n.told, key)
		n.Notify()
	}
}

// noticeBar shows the first notice that the player has not dismissed.
type noticeBar struct {
	app.Compo
	Language string

	site *Site
	ctx  app.Context
}

func (b *noticeBar) OnMount(ctx app.Context) {
	b.ctx = ctx
	ui.Observe(ctx, nil, &b.site.notices)
}

func (b *noticeBar) Render() app.UI {
	n := &b.site.notices
	bar := app.Div().ID("notice").Class("notice").Role("status")
	i := slices.IndexFunc(n.told, func(key string) bool { return !slices.Contains(n.dismissed, key) })
	if i < 0 {
		return bar
	}
	key := n.told[i]
	action := ui.Button{ID: "notice-update", Label: i18n.T("notice.reload"), Do: func() { browser.Host().Call("applyUpdate") }}
	if strings.HasPrefix(key, "trouble.") {
		action = ui.Button{ID: "notice-export", Label: i18n.T("data.export"), Do: b.site.export}
	}
	return bar.Body(
		app.P().Text(i18n.T(key)),
		action.UI(),
		ui.Button{ID: "dismiss-" + key, Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: func() {
			n.dismissed = append(n.dismissed, key)
			ui.Focus(b.ctx, "#board", "h1")
		}}.UI(),
	)
}
