package shell

import (
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/event"
	"quartet/app/features/devices"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// notices are what the player should know whatever the page, each told once.
// They are named by the keys of their texts.
type notices struct {
	told, dismissed []string
	link            string          // the URL that apartNotice is about
	filled          devices.Receipt // what filledNotice is about
	event.Listeners
}

const (
	updateNotice  = "notice.update"
	noTextsNotice = "notice.noTexts"
	partialNotice = "notice.partial"

	storageNotice  = "notice.storage"
	chatNotice     = "notice.chat" // in its place, in a chat app's browser
	installNotice  = "notice.install"
	emptyAppNotice = "notice.emptyApp"

	apartNotice  = "notice.apart"  // a link has opened in a browser that lacks the player's games
	filledNotice = "notice.filled" // the player's own links have added results
)

// advice is shown quietly, on one page away from the board.
var advice = []string{storageNotice, chatNotice, installNotice, emptyAppNotice}

// healthNotices has the notice that stands while storage is not sound.
var healthNotices = map[store.Health]string{store.Unreadable: "notice.unreadable", store.Unsaved: "notice.unsaved"}

// showHealth adds the notice for how storage is now, and takes back any that is no longer true.
func (n *notices) showHealth(health store.Health) {
	for state, key := range healthNotices {
		if state == health {
			n.add(key)
		} else {
			n.withdraw(key)
		}
	}
}

// withdraw takes back a notice, which may then be told again.
func (n *notices) withdraw(key string) {
	if i := slices.Index(n.told, key); i >= 0 {
		n.told = slices.Delete(n.told, i, i+1)
		n.Notify()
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

// again tells a notice before all others, even if it was dismissed.
func (n *notices) again(key string) {
	isKey := func(other string) bool { return other == key }
	n.dismissed = slices.DeleteFunc(n.dismissed, isKey)
	n.told = append([]string{key}, slices.DeleteFunc(n.told, isKey)...)
	n.Notify()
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
	Full     bool // the page is filled by a board or a code, and has no room for advice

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
		return !slices.Contains(n.dismissed, key) && (!b.Full || !slices.Contains(advice, key))
	})
	if i < 0 {
		return ""
	}
	return n.told[i]
}

func (b *noticeBar) OnUpdate(app.Context) {
	key := b.shown()
	if (key == storageNotice || key == chatNotice) && b.site.note(toldOfStorage) == "" {
		b.site.env.Store.Notes().Put(toldOfStorage, "yes")
	}
}

func (b *noticeBar) Render() app.UI {
	n, key := &b.site.notices, b.shown()
	bar := app.Div().ID("notice").Class("notice").Role("status")
	if key == "" {
		return bar
	}
	return bar.DataSet("quiet", slices.Contains(advice, key) || key == apartNotice).Body(
		ui.Paragraph("", i18n.T(key, "count", n.filled.Results)),
		b.action(key),
		ui.Button{ID: "dismiss-" + key, Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: func() {
			n.dismiss(key)
			if key == emptyAppNotice {
				b.site.env.Store.Notes().Put(toldOfApp, "yes")
			}
			ui.Focus(b.ctx, "#board", "h1")
		}}.UI(),
	)
}

// action draws what the player can do about a notice.
func (b *noticeBar) action(key string) app.UI {
	s := b.site
	switch {
	case key == updateNotice || key == noTextsNotice:
		reload := func() { browser.Host().Call("applyUpdate") }
		return ui.Button{ID: "notice-update", Label: i18n.T("notice.reload"), Do: reload}.UI()
	case key == apartNotice:
		return &devices.Copy{URL: s.notices.link}
	case key == filledNotice:
		return ui.Button{ID: "notice-take-back", Label: i18n.T("devices.takeBack"), Do: s.TakeBackLast}.UI()
	case key == installNotice:
		return s.installButton("notice-install")
	case key == emptyAppNotice:
		return ui.Button{ID: "notice-import", Label: i18n.T("data.import")}.Link(installSteps)
	case s.host.Traits.InChat: // a download may fail there without a sign
		return wayOut("notice-way-out")
	}
	return ui.Button{ID: "notice-export", Label: i18n.T("data.export"), Do: s.Backup().Export}.UI()
}

// leavePage takes back the notices that were for one page.
func (s *Site) leavePage() {
	n := &s.notices
	if s.note(toldOfStorage) != "" {
		n.dismiss(storageNotice)
		n.dismiss(chatNotice)
	}
	for _, key := range []string{installNotice, emptyAppNotice, apartNotice, filledNotice} {
		n.withdraw(key)
	}
}
