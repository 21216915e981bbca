// Package model fits the word game, and its lists, to the session and the engine. It has no browser in it.
package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/word"
)

// Name is the game's name in records and in the console.
const Name = "word"

// Path is where its page is.
const Path = "/word"

const defaultLength = 5

// Rules returns the game's rules, as a session takes them.
func Rules(lists *ListCache) *session.Rules[*Position, *Detail] {
	return &session.Rules[*Position, *Detail]{
		Name:         Name,
		New:          lists.newSetup,
		Begin:        Begin,
		Parse:        lists.parse,
		SetupToShare: setupToShare,
		Attempted:    attempted,
		Detail:       detail,
		Hint:         hint,
	}
}

// Options are what start() takes.
type Options struct {
	Lang   string    `json:"lang"`
	Length *int      `json:"length,omitempty"`
	Unique bool      `json:"unique"`
	Rule   word.Rule `json:"rule"`
	Answer *string   `json:"answer,omitempty"`
}

// defaults returns the options of a first visit.
func defaults() Options {
	o := Options{Lang: i18n.Current(), Rule: word.Normal}
	if _, ok := lexicon.Find(o.Lang); !ok { // an interface may be translated before its language has lists
		o.Lang = i18n.English
	}
	return o
}

// Letters returns the length that the options ask for.
func (o Options) Letters() int {
	if o.Length == nil {
		return defaultLength
	}
	return *o.Length
}

// ParseMode returns the language and the length that a mode such as "en-5" names.
func ParseMode(mode string) (language lexicon.Language, length int, ok bool) {
	code, digits, _ := strings.Cut(mode, "-")
	language, known := lexicon.Find(code)
	length, err := strconv.Atoi(digits)
	return language, length, known && err == nil && lexicon.MinLength <= length && length <= lexicon.MaxLength
}

// ModeOptions returns the options that choose a mode, or nil if there is no such mode.
func ModeOptions(mode string) any {
	language, length, ok := ParseMode(mode)
	if !ok {
		return nil
	}
	return Options{Lang: language.Code, Length: &length, Rule: word.Normal}
}

// ModeOf returns the mode that options choose.
func ModeOf(options json.RawMessage) string {
	o := defaults()
	_ = session.Decode(options, &o) // options that are refused choose no game
	return o.Lang + "-" + strconv.Itoa(o.Letters())
}

// setupToShare leaves out what belongs to the attempt: its rule, and how its answer was drawn.
func setupToShare(p *Position) any {
	return word.Setup{Answer: p.Setup().Answer, Lang: p.Setup().Lang, Rule: word.Normal}
}

// detail is a game's rule, unless that is the normal one. The coach judges a friend's game by it.
func detail(end *Position, _ *saved.Attempt) string {
	if rule := end.Setup().Rule; rule != word.Normal {
		return string(rule)
	}
	return ""
}

func attempted(start *Position, detail string) any {
	setup := start.Setup()
	setup.Rule = cmp.Or(word.Rule(detail), word.Normal)
	return setup
}

func (c *ListCache) newSetup(ctx context.Context, request session.Request) (setup any, given bool, err error) {
	o := defaults()
	if err := session.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	language, err := FindLanguage(o.Lang)
	if err != nil {
		return nil, false, err
	}
	chosen := word.Setup{Lang: o.Lang, Rule: o.Rule, Unique: o.Unique && request.Daily == nil}
	switch {
	case o.Answer == nil:
		chosen.Answer, err = c.draw(ctx, language, o, request)
	case request.Daily != nil:
		err = errors.New("a daily game takes no answer")
	default:
		chosen.Answer, err = Spell(language, *o.Answer)
		if n := utf8.RuneCountInString(chosen.Answer); err == nil && o.Length != nil && *o.Length != n {
			err = fmt.Errorf("the answer has %d letters, but the length is %d", n, *o.Length)
		}
	}
	return chosen, o.Answer != nil, err
}

// draw takes the day's word from the list, or else the seed's. Only a fresh
// seed draws from the newest answers, since what a given one draws never changes.
func (c *ListCache) draw(ctx context.Context, language lexicon.Language, o Options, request session.Request) (string, error) {
	length := o.Letters()
	list, err := c.List(ctx, language, length)
	if err != nil {
		return "", err
	}
	if request.Daily != nil {
		return list.Daily(int(*request.Daily)), nil
	}
	answers, chance := list.FirstAnswers(), game.NewChance(request.Seed)
	if request.Fresh {
		answers = list.Answers()
	}
	return word.Choose(answers, length, !o.Unique, chance.IntN)
}

// Begin returns the position before the first guess.
func Begin(data json.RawMessage, _ string) (*Position, error) {
	var setup word.Setup
	if err := session.Decode(data, &setup); err != nil {
		return nil, err
	}
	language, err := FindLanguage(setup.Lang)
	if err != nil {
		return nil, err
	}
	setup.Answer, err = Spell(language, setup.Answer)
	if err != nil {
		return nil, err
	}
	g, err := word.New(setup)
	return &Position{g, language}, err
}

// parse takes a word of the list, and the answer, which need not be in it.
func (c *ListCache) parse(p *Position, _, move string) (session.Move, error) {
	guess, err := Spell(p.Language, move)
	if err != nil {
		return session.Move{}, err
	}
	if n := utf8.RuneCountInString(guess); n != p.Length() {
		return session.Move{}, lengthError{got: n, want: p.Length()}
	}
	if guess == p.Setup().Answer {
		return session.Move{Text: guess}, nil
	}
	lookUp := func(ctx context.Context) (any, error) {
		list, err := c.List(ctx, p.Language, p.Length())
		if err == nil && !list.Has(guess) {
			err = unknownError{guess}
		}
		return nil, err
	}
	return session.Move{Text: guess, Check: lookUp}, nil
}

// FindLanguage returns the language with a code, or an error that lists the codes.
func FindLanguage(code string) (lexicon.Language, error) {
	if language, ok := lexicon.Find(code); ok {
		return language, nil
	}
	var codes []string
	for _, language := range lexicon.Languages {
		codes = append(codes, language.Code)
	}
	return lexicon.Language{}, fmt.Errorf("lang: %q is not a language of the game: use %s", code, strings.Join(codes, ", "))
}

// Spell folds a word as [lexicon.Language.Fold] does, but refuses what that would drop.
func Spell(language lexicon.Language, text string) (string, error) {
	for _, r := range word.Normalize(text) {
		if language.Fold(string(r)) == "" {
			return "", ForeignLetter(r, language)
		}
	}
	return language.Fold(text), nil
}
