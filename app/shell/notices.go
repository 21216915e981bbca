package shell

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// notices are what the player should know whatever the page, each told once.
// They are named by the keys of their texts.
type notices struct {
	told, dismissed []string
	event.Listeners
}

const (
	updateNotice  = "notice.update"
	noTextsNotice = "notice.noTexts"
	partialNotice = "notice.partial"
	storageNotice = "notice.storage" // shown on one page away from the board, and once in a browser
)

// healthNotices has the notice that stands while storage is not sound.
var healthNotices = map[store.Health]string{store.Unreadable: "notice.unreadable", store.Unsaved: "notice.unsaved"}

// showHealth adds the notice for how storage is now, and takes back any that is no longer true.
func (n *notices) showHealth(health store.Health) {
	for state, key := range healthNotices {
		i := slices.Index(n.told, key)
		switch {
		case state == health:
			n.add(key)
		case i >= 0:
			n.told = slices.Delete(n.told, i, i+1)
			n.Notify()
		}
	}
}

func (n *notices) onDamage(err error) {
	if errors.Is(err, saved.ErrNewer) {
		n.add("notice.newer")
	} else {
		n.add("notice.damaged")
	}
}

func (n *notices) add(key string) {
	if !slices.Contains(n.told, key) {
		n.told = append(n.told, key)
		n.Notify()
	}
}

func (n *notices) dismiss(key string) {
	if !slices.Contains(n.dismissed, key) {
		n.dismissed = append(n.dismissed, key)
		n.Notify()
	}
}

// noticeBar shows the first notice that the player has not dismissed.
type noticeBar struct {
	app.Compo
	Language string
	OnGame   bool // the page is a game's

	site *Site
	ctx  app.Context
}

func (b *noticeBar) OnMount(ctx app.Context) {
	b.ctx = ctx
	ui.Observe(ctx, func() { b.OnUpdate(ctx) }, &b.site.notices)
}

// shown returns the key of the notice to show, or "".
func (b *noticeBar) shown() string {
	n := &b.site.notices
	i := slices.IndexFunc(n.told, func(key string) bool {
		return !slices.Contains(n.dismissed, key) && (key != storageNotice || !b.OnGame)
	})
	if i < 0 {
		return ""
	}
	return n.told[i]
}

func (b *noticeBar) OnUpdate(app.Context) {
	if b.shown() == storageNotice && b.site.note(toldOfStorage) == "" {
		b.site.env.Store.Notes().Put(toldOfStorage, "yes")
	}
}

func (b *noticeBar) Render() app.UI {
	n, key := &b.site.notices, b.shown()
	bar := app.Div().ID("notice").Class("notice").Role("status")
	if key == "" {
		return bar
	}
	action := ui.Button{ID: "notice-update", Label: i18n.T("notice.reload"), Do: func() { browser.Host().Call("applyUpdate") }}
	if key != updateNotice && key != noTextsNotice {
		action = ui.Button{ID: "notice-export", Label: i18n.T("data.export"), Do: b.site.Backup().Export}
	}
	return bar.DataSet("quiet", strconv.FormatBool(key == storageNotice)).Body(
		app.P().Text(i18n.T(key)),
		action.UI(),
		ui.Button{ID: "dismiss-" + key, Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: func() {
			n.dismiss(key)
			ui.Focus(b.ctx, "#board", "h1")
		}}.UI(),
	)
}
