package paste

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/paste/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

const (
	field  = "paste-text"
	nobody = "nobody" // stands for the player where they are not in the chat
)

// maxShown is the longest paste that goes into the field, in bytes. A browser takes seconds to lay out a whole chat.
const maxShown = 20_000

// Page returns the page, with more below the field while nothing has been found.
func (in *Inbox) Page(more func() app.UI) app.UI {
	return &page{Language: i18n.Current(), in: in, more: more}
}

type page struct {
	app.Compo
	Language string

	in      *Inbox
	more    func() app.UI
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) {
	follow := func() {
		if p.in.table != "" || p.in.importing {
			browser.Element(field).Set("value", "")
		}
		if p.in.find != nil || p.in.table != "" {
			p.show(ctx)
		}
	}
	p.cleanup.Add(ui.Observe(ctx, follow, p.in), ui.OnDrop(p.open), p.in.Clear)
}

func (p *page) OnDismount() { p.cleanup.Run() }

// show brings what was found into view and gives it the focus, which closes a phone's keyboard.
func (p *page) show(ctx app.Context) {
	ui.AfterDraw(ctx, func() {
		found := browser.Element("paste-found")
		if found.Truthy() && !found.Call("contains", browser.Global("document").Get("activeElement")).Bool() {
			found.Call("focus")
		}
	})
}

// open reads a file. The browser decodes a text, whatever its byte order mark says.
func (p *page) open(file app.Value) {
	p.in.Read(func(ctx context.Context) (*io.SectionReader, error) {
		head, err := browser.ReadFile(ctx, file.Call("slice", 0, 4), 4)
		if err != nil {
			return nil, err
		}
		read := browser.ReadText
		if strings.HasPrefix(string(head), "PK\x03") {
			read = browser.ReadBytes
		}
		contents, err := read(ctx, file, model.MaxBytes)
		if errors.Is(err, browser.ErrTooLarge) {
			return nil, model.TooLarge()
		}
		return contents, err
	})
}

func (p *page) readField() { p.in.Read(Text(browser.Element(field).Get("value").String())) }

// onPaste reads a long paste in place of the field.
func (p *page) onPaste(_ app.Context, e app.Event) {
	if text := e.Get("clipboardData").Call("getData", "text").String(); len(text) > maxShown {
		e.PreventDefault()
		browser.Element(field).Set("value", "")
		p.in.Read(Text(text))
	}
}

func (p *page) onInput(_ app.Context, e app.Event) {
	if e.Get("inputType").String() == "insertFromPaste" {
		p.readField()
	} else {
		p.in.Clear()
	}
}

func (p *page) Render() app.UI {
	in, look, status := p.in, ui.Primary, ""
	if in.work.Running() {
		status = i18n.T("paste.working")
	}
	if in.find != nil || in.table != "" || in.importing {
		look = ""
	}
	return ui.Article(i18n.T("paste.title"),
		ui.Block("card stack paste",
			app.Elem("label").Attr("for", field).Text(i18n.T("paste.description")),
			app.Elem("textarea").ID(field).Attr("rows", 4).Spellcheck(false).Attr("autocomplete", "off").
				Aria("describedby", "paste-refusal").Aria("invalid", strconv.FormatBool(in.err != nil)).
				On("paste", p.onPaste).OnInput(p.onInput),
			app.Elem("p").ID("paste-refusal").Role("alert").Text(in.errorText()),
			ui.Block("row",
				ui.Button{ID: "paste-read", Label: i18n.T("paste.read"), Look: look, Do: p.readField}.UI(),
				ui.FilePicker("paste-file", i18n.T("paste.file"), p.open),
				app.Elem("span").Class("muted").Role("status").Text(status),
			),
		),
		app.Div().ID("paste-found").Class("stack").TabIndex(-1).Body(p.below()),
	)
}

func (p *page) below() app.UI {
	in := p.in
	add := ui.Button{ID: "paste-add", Label: i18n.T("paste.add"), Look: ui.Primary, Disabled: in.work.Running(), Do: in.Agree}
	switch {
	case in.importing:
		return in.host.ImportView()
	case in.table != "":
		table := ui.Button{ID: "paste-friends", Label: i18n.T("paste.table"), Look: ui.Primary}
		return ui.Card(i18n.T("paste.added", "count", in.added), table.Link(address.Parse(in.table)))
	case in.find == nil:
		return ui.Block("stack", ui.Text("p.muted", i18n.T("paste.how")), p.more())
	case in.find.Export != nil:
		return ui.Card(i18n.T("paste.export"), ui.Text("p", i18n.T("paste.exportAbout")), add.UI())
	case in.find.Game != "":
		return in.host.Elsewhere(in.find.Game)
	}
	return p.chat(in.find, add)
}

func (p *page) chat(find *Find, add ui.Button) app.UI {
	var rows []app.UI
	options := []ui.Option{{Value: nobody, Label: i18n.T("paste.nobody")}}
	canBring := false
	for _, m := range find.Members {
		name := cmp.Or(m.Name, i18n.T("paste.noName"))
		rows = append(rows, ui.Element("li", ui.Text("bdi", name), ui.Text("span.muted", m.About)))
		if m.ID != saved.Self {
			options = append(options, ui.Option{Value: m.ID, Label: name})
		}
		canBring = canBring || m.ID == find.Picked && m.Wordle.Guesses != ""
	}
	who := ui.Choice{
		ID:      "paste-self",
		Label:   i18n.T("paste.who"),
		Options: options,
		Value:   cmp.Or(find.Picked, nobody),
		Choose:  p.in.Pick,
	}
	return ui.Card(i18n.T("paste.chat"),
		ui.Text("p#paste-summary", find.Summary),
		ui.Element("ul.paste-members", rows...),
		ui.Block("field", app.Elem("span").Aria("hidden", "true").Text(who.Label), who.Select()),
		ui.When(canBring, func() app.UI { return ui.Switch("paste-bring", i18n.T("paste.bring"), find.Bring, p.in.SetBring) }),
		add.UI(),
		ui.Text("p.muted", i18n.T("paste.private")),
	)
}
