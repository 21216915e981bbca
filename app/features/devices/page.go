package devices

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// Page returns the component of the page at [Path].
func (d *Devices) Page() app.UI { return &page{Language: i18n.Current(), devices: d} }

type page struct {
	app.Compo
	Language string

	devices *Devices
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) {
	keepFocus := func() { ui.KeepFocus(ctx, "h1") } // the button that was pressed may have gone
	p.cleanup.Add(ui.Observe(ctx, keepFocus, p.devices))
}

func (p *page) OnDismount() { p.cleanup.Run() }

func (p *page) Render() app.UI {
	d := p.devices
	s, status := &d.screen, ""
	if s.done != "" {
		status = i18n.T(s.done)
	}
	if s.fragment != "" && s.offer == nil && s.err == nil {
		status = i18n.T("devices.reading")
	}
	return app.Div().Class("devices").DataSet("asking", s.fragment != "").Body(
		app.Div().Class("stack").Body(
			app.Elem("h1").TabIndex(-1).Text(i18n.T("devices.title")),
			app.P().ID("devices-status").Role("status").Text(status),
			app.Div().ID("devices-error").Role("alert").Body(ui.When(s.err != nil, d.failure)),
			ui.When(s.fragment == "", d.invitation),
			ui.When(s.fragment != "" && d.Apart, d.forTheApp),
			ui.When(s.offer != nil, d.question),
		),
		ui.When(s.fragment == "", func() app.UI { return &code{Code: s.code, Failed: s.err != nil} }),
		ui.When(s.fragment == "", d.ways),
	)
}

func (d *Devices) failure() app.UI {
	sentence, passing := explain(d.screen.err)
	return app.Div().Class("card stack").Body(
		app.P().Text(sentence),
		ui.When(passing, func() app.UI { return ui.Button{ID: "devices-retry", Label: i18n.T("boot.retry"), Do: d.Load}.UI() }),
	)
}

func (d *Devices) invitation() app.UI {
	if d.screen.done == "devices.added" || d.screen.done == "devices.nothing" {
		return app.P().Text(i18n.T("devices.back"))
	}
	return app.P().Text(i18n.T("devices.scan"))
}

// ways draws the link, what it brings, and what can be taken back.
func (d *Devices) ways() app.UI {
	link, brings := d.screen.link, i18n.T("devices.brings")
	if since, err := day.Parse(link.Since); err == nil {
		brings += " " + i18n.T("devices.since", "date", i18n.Date(since.Time()))
	}
	return app.Div().Class("stack").Body(
		&Copy{URL: link.URL, Look: ui.Primary},
		app.P().Class("muted").Text(brings),
		app.Div().Class("row").Body(
			ui.Button{ID: "devices-paste", Label: i18n.T("devices.paste")}.Link(address.Address{Path: "/paste"}),
			ui.Button{ID: "devices-file", Label: i18n.T("devices.file")}.Link(address.Address{Path: "/settings"}),
		),
		ui.When(len(d.Receipts()) > 0, func() app.UI {
			return ui.Card(i18n.T("devices.receipts"), app.Elem("ul").Class("receipts").Body(ui.Each(d.Receipts(), d.receipt)...))
		}),
	)
}

func (d *Devices) receipt(r Receipt) app.UI {
	what := i18n.T("devices.results", "count", r.Results)
	if r.Game != "" {
		what = i18n.T("devices.ownResult", "game", i18n.T(r.Game+".title"))
	}
	date, _ := day.Parse(r.Date)
	about := i18n.Date(date.Time())
	if r.Sender != "" {
		about += " · " + r.Sender
	}
	takeBack := ui.Button{ID: "take-back-" + r.Key, Label: i18n.T("devices.takeBack"), Do: func() { d.TakeBack(r.Key) }}
	return app.Elem("li").Body(
		app.Div().ID("receipt-"+r.Key).Body(
			app.Elem("strong").Text(what),
			app.P().Class("muted").Text(about),
		),
		takeBack.UI().Aria("describedby", "receipt-"+r.Key),
	)
}

// forTheApp offers the link that was opened for copying, since a code that is scanned never opens in an iPhone's app.
func (d *Devices) forTheApp() app.UI {
	url := d.Env.Origin + address.Address{Path: Path, Link: d.screen.fragment}.String()
	return app.Div().Class("card stack").Body(app.P().Text(i18n.T("notice.apart")), &Copy{URL: url})
}

// question says what the link that was opened would add, and asks.
func (d *Devices) question() app.UI {
	o := d.screen.offer
	if o.Empty() {
		return app.Div().Class("card stack").Body(
			app.P().Text(i18n.T("devices.nothing")),
			ui.Button{ID: "devices", Label: i18n.T("devices.show")}.Link(address.Address{Path: Path}),
		)
	}
	var lines []app.UI
	line := func(show bool, text string) {
		if show {
			lines = append(lines, app.Elem("li").Text(text))
		}
	}
	for _, g := range d.Games {
		line(o.Days[g.Name] > 0, i18n.T("devices.days", "game", i18n.T(g.Name+".title"), "count", o.Days[g.Name]))
	}
	line(o.Records > 0, i18n.T("devices.records", "count", o.Records))
	line(o.Improved > 0, i18n.T("devices.improved", "count", o.Improved))
	line(o.Settings > 0, i18n.T("devices.settings", "count", o.Settings))
	line(o.Progress > 0 && !o.Replaces, i18n.T("devices.progress"))
	line(o.Replaces, i18n.T("devices.laterProgress"))
	line(o.Names, i18n.T("devices.name", "name", o.Sender))
	line(o.Stranger, i18n.T("devices.onePlayer"))

	// A stranger's link must not be one tap on the main button away from being taken for the player's.
	warning, look := "", ui.Primary
	switch {
	case o.Friend != "":
		warning, look = i18n.T("devices.friend", "name", o.Friend), ""
	case o.Stranger && o.Sender != "":
		warning = i18n.T("devices.signed", "name", o.Sender) + " " + i18n.T("devices.onlyYours")
	case o.Stranger:
		warning = i18n.T("devices.onlyYours")
	}
	return ui.Card(i18n.T("devices.question"),
		app.Elem("ul").ID("devices-offer").Body(lines...),
		ui.When(o.Kept > 0, func() app.UI { return app.P().Class("muted").Text(i18n.T("devices.kept", "count", o.Kept)) }),
		ui.When(warning != "", func() app.UI { return app.P().ID("devices-warning").Text(warning) }),
		app.P().Class("muted").Text(i18n.T("devices.onlyAdds")),
		app.Div().Class("row").Body(
			ui.Button{ID: "devices-add", Label: i18n.T("devices.add"), Look: look, Disabled: d.working.Running(), Do: d.Agree}.UI(),
			ui.Button{ID: "devices-decline", Label: i18n.T("data.cancel")}.Link(address.Address{Path: "/"}),
		),
	)
}
