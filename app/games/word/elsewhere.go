package word

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/review"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/word"
)

// elsewhereItem draws the menu's way to the review of a game that was played elsewhere.
func (p *page) elsewhereItem() app.UI {
	form := func() app.UI {
		return &elsewhereForm{visit: p.Visit, lang: p.language().Code, rule: word.Normal}
	}
	open := func() { p.OpenDialog(i18n.T("word.elsewhere.title"), form) }
	return ui.Button{ID: "elsewhere", Label: i18n.T("word.elsewhere.item"), Icon: "review", Look: stage.MenuItem, Do: open}.UI()
}

// An elsewhereForm takes the words of a game, and opens its review.
type elsewhereForm struct {
	app.Compo

	visit func(address.Address)

	lang    string
	rule    word.Rule
	refusal string
}

func (f *elsewhereForm) OnMount(ctx app.Context) { ui.Focus(ctx, "#elsewhere-guesses") }

func (f *elsewhereForm) submit() {
	to, err := f.address()
	if err != nil {
		f.refusal = err.Error()
		browser.Element("elsewhere-guesses").Call("focus")
		return
	}
	ui.CloseDialog()
	f.visit(to)
}

// address returns that of the review of what has been typed.
func (f *elsewhereForm) address() (address.Address, error) {
	typed := func(id string) string { return browser.Element(id).Get("value").String() }
	record, err := model.TypedGame{Guesses: typed("elsewhere-guesses"), Answer: typed("elsewhere-answer"), Lang: f.lang, Rule: f.rule}.Record()
	if err != nil {
		return address.Address{}, err
	}
	return review.Elsewhere(model.Path, link.Link{Record: record})
}

func (f *elsewhereForm) Render() app.UI {
	return app.Div().Class("stack word-elsewhere").Body(
		app.Div().Class("field").Body(
			app.Label().For("elsewhere-guesses").Text(i18n.T("word.elsewhere.guesses")),
			app.Textarea().ID("elsewhere-guesses").Rows(3).Spellcheck(false).Attr("autocomplete", "off").Attr("autocapitalize", "characters").
				Aria("describedby", "elsewhere-refusal elsewhere-about").Aria("invalid", strconv.FormatBool(f.refusal != "")),
			app.P().ID("elsewhere-refusal").Role("alert").Text(f.refusal),
			app.P().ID("elsewhere-about").Class("muted").Text(i18n.T("word.elsewhere.about")),
		),
		app.Div().Class("field").Body(
			app.Label().For("elsewhere-answer").Text(i18n.T("word.elsewhere.answer")),
			wordField("elsewhere-answer", f.submit).Attr("enterkeyhint", "go"),
		),
		app.Div().Class("row").Body(
			ui.Choice{ID: "elsewhere-lang", Label: i18n.T("word.options.language"), Options: languageOptions(), Value: f.lang, Choose: func(code string) {
				f.lang = code
			}}.Select(),
			ui.Choice{ID: "elsewhere-rule", Label: i18n.T("word.options.rule"), Options: ruleOptions(ruleName), Value: string(f.rule), Choose: func(rule string) {
				f.rule = word.Rule(rule)
			}}.Select(),
		),
		ui.Button{ID: "elsewhere-review", Label: i18n.T("action.review"), Look: ui.Primary, Do: f.submit}.UI(),
	)
}
