package wordle

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// Card returns a component with what the player has brought, or else with a button to bring it.
func Card(env features.Env) app.UI { return &card{Language: i18n.Current(), env: env} }

type card struct {
	app.Compo
	Language string

	env     features.Env
	cleanup ui.Cleanup
}

func (c *card) OnMount(ctx app.Context) { c.cleanup.Add(ui.Observe(ctx, nil, c.env.Store)) }
func (c *card) OnDismount()             { c.cleanup.Run() }

// Render keeps the button in one place, so that the focus returns to it from the dialog.
func (c *card) Render() app.UI {
	r, brought := Brought(c.env)
	class, button := "", ui.Button{ID: "wordle-open", Label: i18n.T("wordle.invite")}
	if brought {
		class, button.Label = "card stack", i18n.T("wordle.correct")
	}
	return app.Div().ID("wordle").Class(class).Body(
		ui.When(brought, r.figures),
		ui.Block("row", ui.DialogButton(button, i18n.T("wordle.title"), func() app.UI { return &form{env: c.env} })),
	)
}

func (r Record) figures() app.UI {
	figures := ui.Each(r.numbers()[:totals], func(n number) app.UI {
		return ui.Figure{Label: n.label, Value: i18n.Number(*n.value)}.UI()
	})
	return ui.Block("stack",
		ui.Text("h2", i18n.T("wordle.title")),
		ui.Element("dl.figures", figures...),
		ui.When(r.won() > 0, func() app.UI { return ui.Distribution(i18n.T("stats.distribution"), r.Wins[:]) }),
		ui.Text("p.muted", i18n.T("wordle.apart", "date", i18n.Date(r.Until.Time()))),
	)
}

// A form takes the figures that Wordle shows under Statistics.
type form struct {
	app.Compo

	env   features.Env
	ctx   app.Context
	wrong FieldError
}

func idOf(field string) string { return "wordle-" + field }

func valueOf(field string) string { return browser.Element(idOf(field)).Get("value").String() }

// OnMount fills the fields once, so that drawing the form again leaves what has been typed.
func (f *form) OnMount(ctx app.Context) {
	f.ctx = ctx
	r, brought := Brought(f.env)
	if !brought {
		r.Until = f.env.Today() - 1
	}
	ui.AfterDraw(ctx, func() {
		browser.Element(idOf(untilField)).Set("value", r.Until.String())
		for _, n := range r.numbers() {
			if *n.value > 0 {
				browser.Element(idOf(n.field)).Set("value", *n.value)
			}
		}
	})
}

func (f *form) save() {
	var r Record
	r, f.wrong = Typed(valueOf, f.env.Today())
	if f.wrong.Field != "" {
		ui.Focus(f.ctx, "#"+idOf(f.wrong.Field))
		return
	}
	ui.CloseDialog()
	Bring(f.env, r)
}

func (f *form) remove() {
	ui.CloseDialog()
	Remove(f.env)
}

func (f *form) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		e.PreventDefault() // or it would press the button that gets the focus back
		f.save()
	}
}

func (f *form) input(kind, field, label string) app.UI {
	return ui.Element("label.field",
		ui.Text("span", label),
		app.Input().ID(idOf(field)).Type(kind).Attr("inputmode", "numeric").Attr("autocomplete", "off").On("keydown", f.onKey).
			Aria("describedby", "wordle-slip").Aria("invalid", strconv.FormatBool(f.wrong.Field == field)),
	)
}

func (f *form) Render() app.UI {
	r, brought := Brought(f.env)
	fields := ui.Each(r.numbers(), func(n number) app.UI { return f.input("text", n.field, n.label) })
	return ui.Block("stack wordle-form",
		ui.Text("p.muted", i18n.T("wordle.about")),
		ui.Block("wordle-fields", fields[:totals]...),
		f.input("date", untilField, i18n.T("wordle.field.until")),
		ui.Element("fieldset.field",
			ui.Text("legend", i18n.T("stats.distribution")),
			ui.Block("wordle-fields", fields[totals:]...),
		),
		app.Elem("p").ID("wordle-slip").Role("alert").Text(f.wrong.Sentence),
		ui.Block("row",
			ui.Button{ID: "wordle-save", Label: i18n.T("wordle.save"), Look: ui.Primary, Do: f.save}.UI(),
			ui.When(brought, func() app.UI {
				return ui.Button{ID: "wordle-remove", Label: i18n.T("wordle.remove"), Do: f.remove}.UI()
			}),
		),
	)
}
