package word

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/rules/game"
	"quartet/rules/word"
)

const defaultLength = 5

// rules fits package word, and the word lists, to the referee.
type rules struct {
	lists *shelf
}

// options are what start() takes.
type options struct {
	Lang   string    `json:"lang"`
	Length *int      `json:"length,omitempty"`
	Unique bool      `json:"unique"`
	Rule   word.Rule `json:"rule"`
	Answer *string   `json:"answer,omitempty"`
}

// defaults returns the options of a first visit.
func defaults() options {
	o := options{Lang: i18n.Current(), Rule: word.Normal}
	if _, ok := lexicon.Find(o.Lang); !ok { // an interface may be translated before its language has lists
		o.Lang = i18n.English
	}
	return o
}

func (o options) length() int {
	if o.Length == nil {
		return defaultLength
	}
	return *o.Length
}

func (rules) Traits() referee.Traits { return referee.Traits{Name: "word", Daily: true} }

func (r rules) Deal(request referee.Request) (setup any, given bool, err error) {
	o := defaults()
	if err := referee.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	language, err := findLanguage(o.Lang)
	if err != nil {
		return nil, false, err
	}
	dealt := word.Setup{Lang: o.Lang, Rule: o.Rule, Unique: o.Unique && request.Daily == nil}
	switch {
	case o.Answer == nil:
		dealt.Answer, err = r.draw(language, o, request)
	case request.Daily != nil:
		err = errors.New("a daily game takes no answer")
	default:
		dealt.Answer, err = spell(language, *o.Answer)
		if n := utf8.RuneCountInString(dealt.Answer); err == nil && o.Length != nil && *o.Length != n {
			err = fmt.Errorf("the answer has %d letters, but the length is %d", n, *o.Length)
		}
	}
	return dealt, o.Answer != nil, err
}

// draw takes the day's word from the list, or else the seed's.
func (r rules) draw(language lexicon.Language, o options, request referee.Request) (string, error) {
	length := o.length()
	if length < lexicon.MinLength || length > lexicon.MaxLength {
		return "", fmt.Errorf("the length must be from %d to %d, not %d", lexicon.MinLength, lexicon.MaxLength, length)
	}
	list, err := r.lists.list(language, length)
	if err != nil {
		return "", err
	}
	if request.Daily != nil {
		return list.Daily(int(*request.Daily)), nil
	}
	chance := game.NewChance(request.Seed)
	return word.Choose(list.FirstAnswers(), length, !o.Unique, chance.IntN)
}

func (rules) Begin(data json.RawMessage, _ string) (referee.Position, error) {
	var setup word.Setup
	if err := referee.Decode(data, &setup); err != nil {
		return nil, err
	}
	language, err := findLanguage(setup.Lang)
	if err != nil {
		return nil, err
	}
	if setup.Answer, err = spell(language, setup.Answer); err != nil {
		return nil, err
	}
	g, err := word.New(setup)
	return position{g, language}, err
}

// Admit takes a word of the list, and the answer, which need not be in it.
func (r rules) Admit(at referee.Position, _, move string) (referee.Admission, error) {
	p := at.(position)
	guess, err := spell(p.language, move)
	if err != nil {
		return referee.Admission{}, err
	}
	if n := utf8.RuneCountInString(guess); n != p.Length() {
		return referee.Admission{}, lengthError{got: n, want: p.Length()}
	}
	if guess != p.Setup().Answer {
		list, err := r.lists.list(p.language, p.Length())
		if err != nil {
			return referee.Admission{}, err
		}
		if !list.Has(guess) {
			return referee.Admission{}, unknownError{guess}
		}
	}
	return referee.Admission{Move: guess}, nil
}

func findLanguage(code string) (lexicon.Language, error) {
	if language, ok := lexicon.Find(code); ok {
		return language, nil
	}
	var codes []string
	for _, language := range lexicon.Languages {
		codes = append(codes, language.Code)
	}
	return lexicon.Language{}, fmt.Errorf("lang: %q is not a language of the game: use %s", code, strings.Join(codes, ", "))
}

// spell folds a word as [lexicon.Language.Fold] does, but refuses what that would drop.
func spell(language lexicon.Language, text string) (string, error) {
	for _, r := range word.Normalize(text) {
		if language.Fold(string(r)) == "" {
			return "", foreignError{r, language.Name}
		}
	}
	return language.Fold(text), nil
}

// The reasons for which a word is refused before the rules see it.
type (
	lengthError  struct{ got, want int }
	unknownError struct{ guess string }
	foreignError struct {
		character rune
		language  string
	}
)

func (e lengthError) Error() string {
	fault := "short"
	if e.got > e.want {
		fault = "long"
	}
	return fmt.Sprintf("the guess is too %s: its length must be %d letters, not %d", fault, e.want, e.got)
}

func (e unknownError) Error() string { return e.guess + " is not in the word list" }

func (e foreignError) Error() string {
	return fmt.Sprintf("%q is not a letter of the alphabet (%s)", e.character, e.language)
}
