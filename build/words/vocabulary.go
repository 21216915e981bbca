package main

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

// The reviews correct the sources: deny/ has words that are never answers,
// offensive/ has those that the coach never names either, and extra/ has
// everyday words that are missing as guesses.
//
//go:embed deny extra offensive
var reviews embed.FS

// vocabulary is a language's words of every length, as the game spells them.
type vocabulary struct {
	language         lexicon.Language
	guesses, answers set
	offensive        offensive
}

// gather follows a language's recipe and applies its reviews.
func gather(language lexicon.Language, data *library) (vocabulary, error) {
	recipe, ok := recipes[language.Code]
	if !ok {
		return vocabulary{}, errors.New("the language has no recipe")
	}
	guesses, answers := recipe(data)
	denied, denyErr := review("deny", language)
	extra, extraErr := review("extra", language)
	offensive, offensiveErr := readOffensive(language)
	if err := errors.Join(data.err, denyErr, extraErr, offensiveErr); err != nil {
		return vocabulary{}, err
	}
	denied = union(denied, offensive.words)
	v := vocabulary{language: language, guesses: union(spellAll(language, guesses), extra), offensive: offensive}
	v.answers = spellAll(language, answers).filter(func(word string) bool { return v.guesses[word] && !denied[word] })
	return v, nil
}

// review reads a language's file in one of the reviews' folders.
func review(folder string, language lexicon.Language) (set, error) {
	name := folder + "/" + language.Code + ".txt"
	text, err := reviews.ReadFile(name)
	if err != nil {
		return nil, err
	}
	words, err := parseReview(language, string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return words, nil
}

// parseReview reads a review's words.
func parseReview(language lexicon.Language, text string) (set, error) {
	words := set{}
	for _, word := range entries(text) {
		spelled, ok := spell(language, word)
		if !ok {
			return nil, fmt.Errorf("%q is not %d to %d small letters of the language", word, lexicon.MinLength, lexicon.MaxLength)
		}
		words[spelled] = true
	}
	return words, nil
}

// entries returns what stands between spaces; a # starts a comment.
func entries(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		all = append(all, strings.Fields(line)...)
	}
	return all
}

// spell returns a word as the game spells it. It fails on names, on words with
// anything but the language's letters, and on lengths that the game lacks.
func spell(language lexicon.Language, word string) (string, bool) {
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) || language.Fold(string(r)) == "" }) {
		return "", false
	}
	spelled := language.Fold(word)
	length := utf8.RuneCountInString(spelled)
	return spelled, lexicon.MinLength <= length && length <= lexicon.MaxLength
}

// spellAll spells those of a source's words that the game can use.
func spellAll(language lexicon.Language, words set) set {
	all := set{}
	for word := range words {
		if spelled, ok := spell(language, word); ok && !isCode(spelled) {
			all[spelled] = true
		}
	}
	return all
}

// isCode reports whether letters are plainly no word: an abbreviation without
// a vowel, such as HTTP, or a Roman numeral, such as XVII.
func isCode(letters string) bool {
	if !strings.ContainsAny(letters, "AEIOUYÁÉÍÓÚÝÅÄÆÖW") { // W, for the likes of CRWTH
		return true
	}
	return strings.Trim(letters, "IVXLCDM") == "" &&
		(strings.Contains(letters, "X") || strings.HasSuffix(letters, "II"))
}

// draft returns the words of one length as a first edition.
func (v vocabulary) draft(length int) draft {
	pick := func(words set) []string {
		var picked []string
		for word := range words {
			if utf8.RuneCountInString(word) == length {
				picked = append(picked, word)
			}
		}
		slices.Sort(picked)
		return picked
	}
	return draft{v.language, length, pick(v.guesses), []lexicon.Edition{{Answers: pick(v.answers)}}, v.offensive.has}
}
