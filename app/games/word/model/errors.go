package model

import (
	"errors"
	"fmt"
	"unicode"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/rules/word"
)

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

// ForeignLetter returns the error for a character that a language's alphabet lacks.
func ForeignLetter(character rune, language lexicon.Language) error {
	return foreignError{character, language.Name}
}

func (e foreignError) Error() string {
	return fmt.Sprintf("%q is not a letter of the alphabet (%s)", e.character, e.language)
}

// Explain says in the player's language why a word was refused, or "" for an error that is not the game's own.
func Explain(err error) string {
	if e, ok := errors.AsType[*word.RuleError](err); ok {
		return explainRule(e)
	}
	if e, ok := errors.AsType[lengthError](err); ok {
		return i18n.T("word.refused.short", "count", e.want)
	}
	if e, ok := errors.AsType[unknownError](err); ok {
		return i18n.T("word.refused.unknown", "word", e.guess)
	}
	if e, ok := errors.AsType[foreignError](err); ok {
		if unicode.IsSpace(e.character) { // which would not show between quotation marks
			return i18n.T("word.refused.space")
		}
		return i18n.T("word.refused.foreign", "character", string(e.character), "language", e.language)
	}
	if errors.Is(err, ErrNoList) {
		return i18n.T("word.noList")
	}
	return ""
}

func explainRule(e *word.RuleError) string {
	letter := string(e.Letter)
	switch {
	case e.Fault == word.Moved:
		return i18n.T("word.refused.moved", "letter", letter, "place", e.Position+1)
	case e.Fault == word.NotHere:
		return i18n.T("word.refused.notHere", "letter", letter, "place", e.Position+1)
	case e.Fault == word.TooFew:
		return i18n.T("word.refused.tooFew", "letter", letter, "count", e.Count)
	case e.Count == 0:
		return i18n.T("word.refused.absent", "letter", letter)
	}
	return i18n.T("word.refused.tooMany", "letter", letter, "count", e.Count)
}
