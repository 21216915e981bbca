package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

// The reviews correct the sources: deny/ has words that are never answers,
// offensive/ has those that the coach avoids as well, extra/ has everyday words
// that are missing as guesses, loans/ those that are missing as familiar words,
// and answers/ those that are missing as answers.
//
//go:embed answers deny extra loans offensive
var reviews embed.FS

// vocabulary is a language's words of every length, as the game spells them.
type vocabulary struct {
	language lexicon.Language
	selection
	offensive offensive
}

// gather follows a language's recipe and applies its reviews.
func gather(language lexicon.Language, data *library) (vocabulary, error) {
	recipe, ok := recipes[language.Code]
	if !ok {
		return vocabulary{}, errors.New("the language has no recipe")
	}
	picked := recipe(data)
	denied, denyErr := review("deny", language)
	extra, extraErr := review("extra", language)
	loans, loansErr := review("loans", language)
	added, addedErr := review("answers", language)
	offensive, offensiveErr := readOffensive(language)
	if err := errors.Join(data.err, denyErr, extraErr, loansErr, addedErr, offensiveErr); err != nil {
		return vocabulary{}, err
	}
	guesses := union(spellAll(language, picked.guesses), extra)
	answers := spellAll(language, picked.answers).filter(func(word string) bool {
		return guesses[word] && !denied[word] && !offensive.words[word]
	})
	plausible := union(spellAll(language, picked.plausible), loans)
	return vocabulary{language, selection{
		guesses:   union(guesses, added, plausible, spellAll(language, picked.later)),
		plausible: plausible,
		familiar:  union(spellAll(language, picked.familiar), loans),
		answers:   union(answers, added),
		everyday:  spellAll(language, picked.everyday),
		gpl:       spellAll(language, picked.gpl),
	}, offensive}, nil
}

// usage rates an accepted word. An answer has passed review, so it is never offensive.
func (v vocabulary) usage(word string) lexicon.Usage {
	switch {
	case v.answers[word] && v.everyday[word]:
		return lexicon.Everyday
	case v.answers[word]:
		return lexicon.Common
	case v.offensive.has(word):
		return lexicon.Offensive
	case v.plausible[word] && v.familiar[word]:
		return lexicon.Familiar
	case v.plausible[word]:
		return lexicon.Rare
	}
	return lexicon.Unlikely
}

// review reads a language's file in one of the reviews' folders. A missing file has no words.
func review(folder string, language lexicon.Language) (set, error) {
	name := folder + "/" + language.Code + ".txt"
	text, err := reviews.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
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
	return draft{
		language: v.language,
		length:   length,
		guesses:  pick(v.guesses),
		editions: []lexicon.Edition{{Answers: pick(v.answers)}},
		usage:    v.usage,
		gpl:      v.gpl,
	}
}
