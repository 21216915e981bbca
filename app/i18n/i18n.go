// Package i18n gives the site's texts in the player's language.
//
// Texts stand in files named texts/<language>.txt, a "key = text" a line. The
// build joins those of a language into one file, and a visitor fetches only
// that. A text names its values in braces, as in "{count} moves". A key that ends in
// .one or .other is chosen by the value named count, as the language's rules
// for plurals have it.
package i18n

import (
	"fmt"
	"slices"
	"strings"
)

// English is the language of anyone whose browser asks for none of the others.
const English = "en"

// Languages returns the codes of the languages.
func Languages() []string {
	return []string{English, "is", "sv", "it", "fr"}
}

// Name returns what a language calls itself.
func Name(language string) string {
	return map[string]string{"en": "English", "is": "Íslenska", "sv": "Svenska", "it": "Italiano", "fr": "Français"}[language]
}

var current = English

// Match returns the first of the wanted languages that the site speaks, or "".
// It reads "sv-SE" and "SV" as "sv".
func Match(wanted ...string) string {
	for _, tag := range wanted {
		language, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(tag)), "-")
		if slices.Contains(Languages(), language) {
			return language
		}
	}
	return ""
}

// Use makes one of [Languages] the current one. Its texts must be loaded.
func Use(language string) { current = language }

// Current returns the current language.
func Current() string { return current }

// T returns a text in the current language; see [In].
func T(key string, values ...any) string {
	return In(current, key, values...)
}

// In returns a text in a language. values are pairs of a name and a value. An
// int is written as the language writes numbers.
func In(language, key string, values ...any) string {
	var replacements []string
	for i := 0; i < len(values); i += 2 { // with an iterator, every caller would have to allocate values
		name, text := fmt.Sprint(values[i]), fmt.Sprint(values[i+1])
		if n, ok := values[i+1].(int); ok {
			text = number(language, n)
			if name == "count" && find(language, key) == "" {
				key = pluralKey(language, key, n)
			}
		}
		replacements = append(replacements, "{"+name+"}", text)
	}
	text := find(language, key)
	if text == "" {
		return key
	}
	return fill(text, replacements)
}

// fill replaces placeholders in one pass, so that a value with braces stays text.
func fill(text string, replacements []string) string {
	var b strings.Builder
	for {
		start, end := strings.IndexByte(text, '{'), strings.IndexByte(text, '}')+1
		if start < 0 || end <= start {
			return b.String() + text
		}
		value := text[start:end]
		for pair := range slices.Chunk(replacements, 2) {
			if pair[0] == text[start:end] {
				value = pair[1]
			}
		}
		b.WriteString(text[:start] + value)
		text = text[end:]
	}
}

func pluralKey(language, key string, count int) string {
	if form := key + "." + pluralForm(language, count); find(language, form) != "" {
		return form
	}
	return key + ".other"
}

// An Error is an error with a sentence for the player, in their language.
type Error struct {
	Sentence string
	Cause    error // for the console; may be nil
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return e.Cause.Error()
	}
	return e.Sentence
}

func (e *Error) Unwrap() error { return e.Cause }
