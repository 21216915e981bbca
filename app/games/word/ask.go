package word

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/ask"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

const askField = "ask-guess"

// asking is the game's component for entering guesses and their colours, to ask what is left.
type asking struct {
	app.Compo
	ask.Props
}

func newAsking(p ask.Props) app.UI { return &asking{Props: p} }

// tap gives a letter the next colour.
func (a *asking) tap(row, place int) {
	p := a.Editor().State().Position
	text := p.Rows[row]
	column := len(text) - len(model.AskedRow(text)) + place
	next := (strings.IndexByte(model.ColourCodes, text[column]) + 1) % len(model.ColourCodes)
	p = p.With(row, column, model.ColourCodes[next])
	a.Editor().Set(p)
	ui.Announce(clueName(model.AskedRow(p.Rows[row])[place]))
}

func (a *asking) add() {
	field := browser.Element(askField)
	a.Editor().Add(field.Get("value").String(), func() { field.Set("value", "") })
}

// submit asks the coach, unless a guess is still to be typed or added.
func (a *asking) submit() {
	typed := strings.TrimSpace(browser.Element(askField).Get("value").String())
	if typed != "" || len(a.Editor().State().Position.Rows) == 0 {
		a.add()
		return
	}
	a.Editor().Ask()
}

func (a *asking) removeLast() {
	p := a.Editor().State().Position
	p.Rows = p.Rows[:max(len(p.Rows)-1, 0)]
	a.Editor().Set(p)
}

func (a *asking) setLanguage(code string) {
	p := a.Editor().State().Position
	p.Mode = code
	a.Editor().Set(p)
}

func (a *asking) Render() app.UI {
	rows := a.Position.Rows
	var detail model.Detail
	_ = json.Unmarshal(a.Detail, &detail) // with no answer, nothing is marked
	b := &board{Lines: make([]line, max(len(rows), 1)), Length: model.OptionsAt(nil).Letters()}
	for i, row := range rows {
		b.Lines[i].clues = model.AskedRow(row)
		b.Length = len(b.Lines[i].clues)
	}
	mark(b.Lines, &detail)
	name := func(row, place int) string { return clueName(b.Lines[row].clues[place]) }
	shown := app.Div().Class("word-exercise").Body(
		ui.Element("div", ask.Tappable(b, b.Length, len(rows), name, a.tap)),
		ui.When(detail.Left != nil, func() app.UI {
			return app.Elem("p").ID("ask-left").Class("word-list").TabIndex(0).Attr("translate", "no").
				Text(strings.Join(detail.Left, " "))
		}),
	)

	language := ui.Choice{
		ID:      "ask-language",
		Label:   i18n.T("word.options.language"),
		Options: languageOptions(),
		Value:   a.Position.Mode,
		Choose:  a.setLanguage,
	}
	remove := ui.Button{ID: "ask-remove", Label: i18n.T("word.ask.remove"), Disabled: len(rows) == 0, Do: a.removeLast}
	form := ask.Form{
		Task:    i18n.T("word.ask.task"),
		Format:  i18n.T("word.ask.format"),
		Example: "CRANE ⬛🟨⬛⬛🟩\nSHORE ⬛⬛🟨🟨🟩",
		Ask:     a.submit,
	}
	return a.Layout(shown, form,
		ui.Block("row",
			wordField(askField, a.add).Aria("label", i18n.T("word.ask.guess")).Placeholder(i18n.T("word.ask.guess")),
			ui.Button{ID: "ask-add", Label: i18n.T("word.ask.add"), Do: a.add}.UI(),
		),
		ui.Block("row ask-options", language.Select(), remove.UI()),
	)
}
