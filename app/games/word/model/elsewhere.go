package model

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
)

// maxTyped is how many bytes a typed game may have. A real one has under a hundred.
const maxTyped = 2000

// A TypedGame is one that was played elsewhere, as the player types or pastes it.
type TypedGame struct {
	Guesses string // with spaces, commas or lines between them
	Answer  string // if it is blank, the last of the words is the answer
	Lang    string
	Rule    word.Rule
}

// Record reads the game. A game of fewer than six wrong guesses was won by the
// next. No word need be in the lists. An error has a sentence for the player.
func (t TypedGame) Record() (game.Record, error) {
	language, err := FindLanguage(t.Lang)
	if err != nil {
		return game.Record{}, err
	}
	words, err := t.words(language)
	if err != nil {
		return game.Record{}, err
	}
	answer := words[len(words)-1]
	found := slices.Index(words, answer)
	if next := slices.IndexFunc(words[found:], func(w string) bool { return w != answer }); next >= 0 {
		return game.Record{}, refusal(i18n.T("word.elsewhere.after", "word", words[found+next], "answer", answer))
	}
	if found > word.MaxGuesses {
		return game.Record{}, refusal(i18n.T("word.elsewhere.tooMany"))
	}
	setup, guesses := word.Setup{Answer: answer, Lang: t.Lang, Rule: t.Rule}, words[:min(found+1, word.MaxGuesses)]
	g, err := word.New(setup)
	if err != nil {
		return game.Record{}, err
	}
	for _, guess := range guesses {
		if g, err = g.Play(guess); err != nil {
			return game.Record{}, refusalOf(guess, err)
		}
	}
	data, err := json.Marshal(setup)
	return game.Record{Game: Name, Setup: data, Moves: guesses}, err
}

// words returns the guesses and then the answer, in the language's alphabet and all of one length.
func (t TypedGame) words(language lexicon.Language) ([]string, error) {
	if len(t.Guesses)+len(t.Answer) > maxTyped {
		return nil, refusal(i18n.T("word.elsewhere.tooMany"))
	}
	words, answer := splitWords(t.Guesses), splitWords(t.Answer)
	switch {
	case len(words) == 0:
		return nil, refusal(i18n.T("word.elsewhere.none"))
	case len(answer) > 1:
		return nil, refusal(i18n.T("word.elsewhere.oneAnswer"))
	}
	words = append(words, answer...)
	for i, typed := range words {
		var err error
		if words[i], err = Spell(language, typed); err != nil {
			return nil, refusalOf(typed, err)
		}
	}
	return words, checkLengths(words)
}

// splitWords returns the words of a text in upper case, without the invisible marks that a paste may bring.
func splitWords(text string) (words []string) {
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;.", r) }) {
		if w := word.Normalize(field); w != "" {
			words = append(words, w)
		}
	}
	return words
}

// checkLengths names a word whose length is not that of most, or is not that of any game.
func checkLengths(words []string) error {
	length, counts := utf8.RuneCountInString, map[int]int{}
	usual := words[0]
	for _, w := range words {
		if counts[length(w)]++; counts[length(w)] >= counts[length(usual)] { // in a tie, the later word is right
			usual = w
		}
	}
	for _, w := range words {
		if length(w) != length(usual) {
			return refusal(i18n.T("word.elsewhere.lengths", "word", w, "count", length(w), "other", usual, "length", length(usual)))
		}
	}
	if length(usual) < word.MinLength || length(usual) > word.MaxLength {
		return refusal(usual + ": " + i18n.T("word.friend.length", "min", word.MinLength, "max", word.MaxLength))
	}
	return nil
}

func refusal(sentence string) error { return &i18n.Error{Sentence: sentence} }

// refusalOf names the word that an error is about.
func refusalOf(typed string, err error) error {
	return refusal(typed + ": " + cmp.Or(Explain(err), err.Error()))
}
