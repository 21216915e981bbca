package shell

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/daily"
	"quartet/app/features/devices"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/ui"
)

// A daily game whose result came from another device is done.
// No session gets it, or a second try would replace the first.

var errPlayedOnOtherDevice = errors.New("that daily game has been played on another device")

// otherDeviceResult returns a daily game's result if it came from another device, or else the zero value.
func otherDeviceResult(g saved.Game) saved.Result {
	if r, _ := g.OwnResult(); r.Source != "" && r.Purpose == saved.Daily {
		return r
	}
	return saved.Result{}
}

// findOtherDeviceResult is like [otherDeviceResult] for a game that is about to be loaded, which may be nil.
func (e *entry[P, D]) findOtherDeviceResult(ctx context.Context, g *session.Game[P, D]) saved.Result {
	if g == nil || g.Purpose != saved.Daily {
		return saved.Result{}
	}
	stored, _ := e.env.Store.Game(ctx, g.ID) // without the database, this tab's own are all there is
	return otherDeviceResult(stored)
}

// refuseReplay returns an error if a game was played on another device.
func (e *entry[P, D]) refuseReplay(ctx context.Context, g *session.Game[P, D]) error {
	if e.findOtherDeviceResult(ctx, g).ID == "" {
		return nil
	}
	return &i18n.Error{Sentence: i18n.T("devices.doneAbout"), Cause: errPlayedOnOtherDevice}
}

// showOtherDevice has the page show a result in place of the board, or with the zero value the board again.
func (e *entry[P, D]) showOtherDevice(r saved.Result) {
	if r != e.otherDevice {
		e.otherDevice = r
		e.screens.Notify()
		e.site.listeners.Notify()
	}
}

func (e *entry[P, D]) otherDevicePage() app.UI {
	r, g := e.otherDevice, e.info.Daily
	headline := i18n.T("status." + string(r.Status))
	if score := e.score(r); score != headline {
		headline = daily.Headline(headline, score, r)
	}
	free := address.Address{Path: e.info.Path, Mode: e.info.Free.VariantOf(r.Mode)}
	return ui.Element("div#elsewhere.article.stack",
		ui.Card(i18n.T("devices.done"),
			ui.Paragraph("outcome", headline),
			ui.Paragraph("", daily.Date(r)+" · "+e.modeName(r.Mode)),
			ui.Element("dl.figures", g.Streak(e.env), daily.Countdown(e.env)),
			e.site.tables.Find(g.Name).Sheet(e.env, r),
			ui.Paragraph("muted", i18n.T("devices.doneAbout")),
			ui.Block("row",
				e.site.dailies.Onward(e.env, r),
				ui.Button{ID: "free-play", Label: i18n.T("action.free")}.Link(free),
				ui.PageLink("devices", i18n.T("devices.title"), devices.Path),
			),
		),
	)
}
