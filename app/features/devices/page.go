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
		ui.Block("stack",
			app.Elem("h1").TabIndex(-1).Text(i18n.T("devices.title")),
			app.Elem("p").ID("devices-status").Role("status").Text(status),
			app.Div().ID("devices-error").Role("alert").Body(ui.When(s.err != nil, d.failure)),
			ui.When(s.fragment == "", d.invitation),
			ui.When(s.fragment != "" && d.Apart, d.forTheApp),
			ui.When(s.offer != nil, d.question),
		),
		ui.When(s.fragment == "", func() app.UI { return &code{Code: s.code, Failed: s.err != nil} }),
		ui.When(s.fragment == "", d.ownLink),
	)
}

func (d *Devices) failure() app.UI {
	sentence, temporary := explain(d.screen.err)
	return ui.Block("card stack",
		ui.Paragraph("", sentence),
		ui.When(temporary, func() app.UI { return ui.Button{ID: "devices-retry", Label: i18n.T("boot.retry"), Do: d.Load}.UI() }),
	)
}

func (d *Devices) invitation() app.UI {
	if d.screen.done == "devices.added" || d.screen.done == "devices.nothing" {
		return ui.Paragraph("", i18n.T("devices.back"))
	}
	return ui.Paragraph("", i18n.T("devices.scan"))
}

// ownLink draws this device's link, what it brings, and what can be taken back.
func (d *Devices) ownLink() app.UI {
	link, brings := d.screen.link, i18n.T("devices.brings")
	if since, err := day.Parse(link.Since); err == nil {
		brings += " " + i18n.T("devices.since", "date", i18n.Date(since.Time()))
	}
	return ui.Block("stack",
		&Copy{URL: link.URL, Look: ui.Primary},
		ui.Paragraph("muted", brings),
		ui.Block("row",
			ui.PageLink("devices-paste", i18n.T("devices.paste"), "/paste"),
			ui.PageLink("devices-file", i18n.T("devices.file"), "/settings"),
		),
		ui.When(len(d.Receipts()) > 0, func() app.UI {
			return ui.Card(i18n.T("devices.receipts"), ui.Element("ul.receipts", ui.Each(d.Receipts(), d.receipt)...))
		}),
	)
}

func (d *Devices) receipt(r Receipt) app.UI {
	what := i18n.T("devices.results", "count", r.Results)
	if r.Shared {
		what = i18n.T("devices.shared", "count", r.Results)
	}
	date, _ := day.Parse(r.Date)
	about := i18n.Date(date.Time())
	if r.Sender != "" {
		about += " · " + r.Sender
	}
	takeBack := ui.Button{ID: "take-back-" + r.Key, Label: i18n.T("devices.takeBack"), Do: func() { d.TakeBack(r.Key) }}
	return ui.Element("li",
		app.Div().ID("receipt-"+r.Key).Body(
			ui.Text("strong", what),
			ui.Paragraph("muted", about),
		),
		takeBack.UI().Aria("describedby", "receipt-"+r.Key),
	)
}

// forTheApp offers the link that was opened for copying, since a code that is scanned never opens in an iPhone's app.
func (d *Devices) forTheApp() app.UI {
	url := d.Env.Origin + address.Address{Path: Path, Link: d.screen.fragment}.String()
	return ui.Block("card stack", ui.Paragraph("", i18n.T("notice.apart")), &Copy{URL: url})
}

// question says what the link that was opened would add, and asks.
func (d *Devices) question() app.UI {
	o := d.screen.offer
	if o.Empty() {
		return ui.Block("card stack",
			ui.Paragraph("", i18n.T("devices.nothing")),
			ui.PageLink("devices", i18n.T("devices.show"), Path),
		)
	}
	// A stranger's link must not be one tap on the main button away from being taken for the player's.
	warning, look, kept := "", ui.Primary, ""
	switch {
	case o.Friend != "":
		warning, look = i18n.T("devices.friend", "name", o.Friend), ""
	case o.Changes[newID] > 0 && o.Sender != "":
		warning = i18n.T("devices.signed", "name", o.Sender) + " " + i18n.T("devices.onlyYours")
	case o.Changes[newID] > 0:
		warning = i18n.T("devices.onlyYours")
	}
	if o.Kept > 0 {
		kept = i18n.T("devices.kept", "count", o.Kept)
	}
	return ui.Card(i18n.T("devices.question"),
		ui.Element("ul#devices-offer", ui.Each(d.lines(o), ui.Item)...),
		ui.Paragraph("muted", kept),
		ui.Paragraph("warning", warning),
		ui.Paragraph("muted", i18n.T("devices.onlyAdds")),
		ui.Block("row",
			ui.Button{ID: "devices-add", Label: i18n.T("devices.add"), Look: look, Disabled: d.working.Running(), Do: d.Agree}.UI(),
			ui.PageLink("devices-decline", i18n.T("data.cancel"), "/"),
		),
	)
}

// lines says what an offer would add.
func (d *Devices) lines(o *Offer) (lines []string) {
	line := func(key string, count int, value string) {
		if count > 0 {
			lines = append(lines, i18n.T(key, "count", count, "name", value))
		}
	}
	for _, g := range d.Games {
		line("devices.days", o.Days[g.Name], i18n.T(g.Name+".title"))
	}
	for _, key := range changes {
		line(key, o.Changes[key], o.Sender)
	}
	return lines
}
