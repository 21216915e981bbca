package word

import (
	"context"
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/word"
)

const (
	guessesField = "elsewhere-guesses"
	answerField  = "elsewhere-answer"
)

// elsewhereItem draws the menu item that leads to the review of a game that was played elsewhere.
func (p *page) elsewhereItem() app.UI {
	form := func() app.UI {
		typed := model.TypedGame{Lang: p.language().Code, Rule: word.Normal}
		return &elsewhereForm{env: p.Session().Env(), visit: p.Site.Visit, typed: typed}
	}
	open := func() { p.OpenDialog(i18n.T("word.elsewhere.title"), form) }
	return ui.Button{ID: "elsewhere", Label: i18n.T("word.elsewhere.item"), Icon: "review", Look: stage.MenuItem, Do: open}.UI()
}

// pastedElsewhere draws the form with a game in it, which it reads at once.
func pastedElsewhere(env features.Env, text string) app.UI {
	typed := model.TypedGame{Guesses: text, Lang: model.OptionsAt(nil).Lang, Rule: word.Normal}
	return ui.Card(i18n.T("word.elsewhere.title"), &elsewhereForm{env: env.Env, visit: env.History.Push, typed: typed})
}

// An elsewhereForm takes the words of a game, has the engine read them, and opens the review.
type elsewhereForm struct {
	app.Compo

	env   session.Env
	visit func(address.Address)

	ctx     app.Context
	typed   model.TypedGame // its texts are those of the last reading
	doubt   model.Doubt
	reading *task.Task[model.Reading]
}

func (f *elsewhereForm) OnMount(ctx app.Context) {
	f.ctx = ctx
	ui.Focus(ctx, "#"+guessesField)
	if f.typed.Guesses != "" {
		ui.AfterDraw(ctx, func() {
			browser.Element(guessesField).Set("value", f.typed.Guesses)
			f.submit()
		})
	}
}

func (f *elsewhereForm) OnDismount() { f.reading.Cancel() }

func (f *elsewhereForm) submit() {
	f.typed.Guesses = browser.Element(guessesField).Get("value").String()
	f.typed.Answer = browser.Element(answerField).Get("value").String()
	typed := f.typed
	f.reading.Cancel()
	f.reading = task.Start(f.env, func(ctx context.Context) (model.Reading, error) {
		return model.ReadJob.Call(ctx, f.env.Engine, typed)
	}).Then(f.show)
}

// show opens the review of a game that has been read, or says what stands in its way.
func (f *elsewhereForm) show(reading model.Reading, err error) {
	var to address.Address
	if err == nil && reading.Doubt == nil {
		to, err = review.Elsewhere(model.Path, link.Link{Record: reading.Record})
	}
	worded, isWorded := errors.AsType[*i18n.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
	case isWorded:
		f.ask(model.Doubt{Sentence: worded.Sentence})
	case err != nil:
		f.ask(model.Doubt{Sentence: i18n.T("coach.unavailable")})
	case reading.Doubt != nil:
		f.ask(*reading.Doubt)
	default:
		ui.CloseDialog()
		f.visit(to)
	}
}

// ask shows a doubt. The focus goes to its first reply, so that a phone's keyboard does not cover the replies.
func (f *elsewhereForm) ask(doubt model.Doubt) {
	f.doubt = doubt
	field := guessesField
	if doubt.AboutAnswer {
		field = answerField
	}
	f.ctx.Dispatch(func(ctx app.Context) {
		if len(doubt.Replies) > 0 && !doubt.AboutAnswer {
			field = "elsewhere-reply-0"
		}
		ui.Focus(ctx, "#"+field)
	})
}

// reply puts one of the doubt's replies into the form, and reads the game again.
func (f *elsewhereForm) reply(i int) {
	if i >= len(f.doubt.Replies) { // tapped as the doubt went
		return
	}
	f.typed = f.doubt.Replies[i].Game
	browser.Element(guessesField).Set("value", f.typed.Guesses)
	browser.Element(answerField).Set("value", f.typed.Answer)
	f.submit()
}

// changed drops the doubt and any reading under way, since they are about what the form held before.
func (f *elsewhereForm) changed() {
	f.reading.Cancel()
	f.doubt = model.Doubt{}
}

func (f *elsewhereForm) Render() app.UI {
	onGuesses := func(app.Context, app.Event) {
		f.typed.Sure = model.Confirmed{Words: f.typed.Sure.Words}
		f.changed()
	}
	onAnswer := func(app.Context, app.Event) { f.changed() }
	action := i18n.T("action.review")
	if f.reading.Running() && !f.env.Engine.Ready() {
		action = i18n.T("coach.loading")
	}
	ofGuesses, ofAnswer := f.doubt, model.Doubt{}
	if f.doubt.AboutAnswer {
		ofGuesses, ofAnswer = ofAnswer, ofGuesses
	}
	return ui.Block("stack word-elsewhere",
		ui.Block("field",
			app.Elem("label").Attr("for", guessesField).Text(i18n.T("word.elsewhere.guesses")),
			app.Elem("textarea").ID(guessesField).Attr("rows", 4).
				Spellcheck(false).Attr("autocomplete", "off").Attr("autocapitalize", "characters").
				Aria("describedby", "elsewhere-refusal elsewhere-about").
				Aria("invalid", strconv.FormatBool(ofGuesses.Sentence != "")).
				OnInput(onGuesses),
			f.drawDoubt("elsewhere-refusal", ofGuesses),
			app.Elem("p").ID("elsewhere-about").Class("muted").Hidden(f.doubt.Sentence != "").Text(i18n.T("word.elsewhere.about")),
		),
		ui.Block("field",
			app.Elem("label").Attr("for", answerField).Text(i18n.T("word.elsewhere.answer")),
			wordField(answerField, f.submit).Attr("enterkeyhint", "go").
				Aria("describedby", "elsewhere-answer-refusal").Aria("invalid", strconv.FormatBool(ofAnswer.Sentence != "")).
				OnInput(onAnswer),
			f.drawDoubt("elsewhere-answer-refusal", ofAnswer),
		),
		f.drawChoices(),
		ui.Button{ID: "elsewhere-review", Label: action, Look: ui.Primary, Do: f.submit}.UI(),
	)
}

func (f *elsewhereForm) drawDoubt(id string, doubt model.Doubt) app.UI {
	var replies []app.UI
	for i, reply := range doubt.Replies {
		button := ui.Button{ID: "elsewhere-reply-" + strconv.Itoa(i), Label: reply.Label, Do: func() { f.reply(i) }}
		replies = append(replies, button.UI())
	}
	return ui.Block("contents",
		app.Elem("p").ID(id).Role("alert").Text(doubt.Sentence),
		ui.When(len(replies) > 0, func() app.UI {
			return app.Div().Class("row word-replies").Role("group").Aria("labelledby", id).Body(replies...)
		}),
	)
}

func (f *elsewhereForm) drawChoices() app.UI {
	language := ui.Choice{
		ID:      "elsewhere-lang",
		Label:   i18n.T("word.options.language"),
		Options: languageOptions(),
		Value:   f.typed.Lang,
		Choose: func(code string) {
			f.typed.Lang, f.typed.Sure.Language = code, false
			f.changed()
		},
	}
	rule := ui.Choice{
		ID:      "elsewhere-rule",
		Label:   i18n.T("word.options.rule"),
		Options: ruleOptions(ruleName),
		Value:   string(f.typed.Rule),
		Choose: func(rule string) {
			f.typed.Rule = word.Rule(rule)
			f.changed()
		},
	}
	return ui.Block("row", language.Select(), rule.Select())
}
