package word

import (
	"encoding/json"
	"strconv"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

func options(p props) app.UI {
	var lengths []ui.Option
	for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
		lengths = append(lengths, ui.Option{Value: strconv.Itoa(length), Label: strconv.Itoa(length)})
	}
	strictness := ruleOptions(func(rule word.Rule) string { return i18n.T("word.rule." + string(rule)) })
	now := model.OptionsAt(p.Position)
	language := ui.Choice{
		ID:      "word-lang",
		Label:   i18n.T("word.options.language"),
		Options: languageOptions(),
		Value:   now.Lang,
		Choose:  func(code string) { changeOption(p, func(o *model.Options) { o.Lang = code }) },
	}
	length := ui.Choice{
		ID:      "word-length",
		Label:   i18n.T("word.options.length"),
		Options: lengths,
		Value:   strconv.Itoa(now.Letters()),
		Choose: func(value string) {
			letters, _ := strconv.Atoi(value) // one of our own
			changeOption(p, func(o *model.Options) { o.Length = &letters })
		},
	}
	rule := ui.Choice{
		ID:      "word-rule",
		Label:   i18n.T("word.options.rule"),
		Options: strictness,
		Value:   string(now.Rule),
		Choose: func(rule string) {
			if r := p.Session().Snapshot().Game; r.Purpose == saved.Daily && r.Played > 0 {
				p.Session().Refuse(&i18n.Error{Sentence: i18n.T("word.ruleFixed")})
				return
			}
			changeOption(p, func(o *model.Options) { o.Rule = word.Rule(rule) })
		},
	}
	return ui.Block("stack word-options",
		ui.Text("p.muted", i18n.T("word.options.about")),
		language.Segments(),
		length.Segments(),
		rule.Segments(),
		ui.Text("p.muted.word-rule", i18n.T("word.about."+string(now.Rule))),
		ui.When(p.Game.Purpose != saved.Daily, func() app.UI { // the day's word is the same for all
			return ui.Switch("word-repeats", i18n.T("word.options.repeats"), !now.Unique, func(on bool) {
				changeOption(p, func(o *model.Options) { o.Unique = !on })
			})
		}),
		friendForm(p),
	)
}

func languageOptions() (options []ui.Option) {
	for _, language := range lexicon.Languages {
		options = append(options, ui.Option{Value: language.Code, Label: language.Name, Lang: language.Code})
	}
	return options
}

func ruleOptions(label func(word.Rule) string) (options []ui.Option) {
	for _, rule := range []word.Rule{word.Normal, word.Hard, word.Strict} {
		options = append(options, ui.Option{Value: string(rule), Label: label(rule)})
	}
	return options
}

// ruleName names a rule where no label says that it is one.
func ruleName(rule word.Rule) string { return i18n.T("word.plate." + string(rule)) }

// changeOption begins a game with one option changed. It reads the others only when
// its command runs, since an earlier change may still be waiting for its word list.
func changeOption(p props, change func(*model.Options)) {
	p.Site.ChangeOptions(func(at *model.Position) any {
		o := model.OptionsAt(at)
		change(&o)
		return o
	})
}

func friendForm(p props) app.UI {
	share := func() {
		record, err := friendsGame(p, browser.Element("friend-word").Get("value").String())
		if err != nil {
			p.Session().Refuse(err)
			return
		}
		p.Share(p.Site.Invitation(i18n.T("word.friend.invite"), func(string) game.Record { return record }, nil))
	}
	return ui.Block("field word-friend",
		app.Elem("label").Attr("for", "friend-word").Text(i18n.T("word.friend.label")),
		ui.Block("row",
			wordField("friend-word", share).Aria("describedby", "friend-about").Attr("enterkeyhint", "send"),
			ui.Button{ID: "friend-share", Label: i18n.T("word.friend.share"), Icon: "link", Do: share}.UI(),
		),
		ui.Text("p#friend-about.muted", i18n.T("word.friend.about", "min", word.MinLength, "max", word.MaxLength)),
	)
}

// wordField draws a field for one word, in which Enter calls submit.
func wordField(id string, submit func()) app.HTMLInput {
	onKey := func(_ app.Context, e app.Event) {
		if e.Get("key").Equal(app.ValueOf(enterKey)) && !e.Get("isComposing").Truthy() {
			e.PreventDefault() // or it would also press whatever submit gives the focus to
			submit()
		}
	}
	return app.Input().ID(id).Type("text").
		Spellcheck(false).Attr("autocomplete", "off").Attr("autocapitalize", "characters").
		OnKeyDown(onKey, app.EventScope(id))
}

// friendsGame returns a game whose answer is text, in the current language and under the current rule.
func friendsGame(p props, text string) (game.Record, error) {
	o := model.OptionsAt(p.Session().Snapshot().Position)
	language, _ := lexicon.Find(o.Lang)
	answer, err := model.Spell(language, text)
	if err != nil {
		return game.Record{}, err
	}
	if n := utf8.RuneCountInString(answer); n < word.MinLength || n > word.MaxLength {
		return game.Record{}, &i18n.Error{Sentence: i18n.T("word.friend.length", "min", word.MinLength, "max", word.MaxLength)}
	}
	setup, err := json.Marshal(word.Setup{Answer: answer, Lang: o.Lang, Rule: o.Rule})
	return game.Record{Game: model.Name, Setup: setup, Seed: p.Session().Env().Random()}, err
}
