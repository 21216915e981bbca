package lexicon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestForCoach(t *testing.T) {
	list := parse(t, "words sv 4 6\nALLA*\nBUSE!\nÅGE*\nGLAD\nOTT\nÄNDÄ!\n")
	for unique, want := range map[bool]string{
		false: "[ALLA BÅGE GLAD GOTT] [ALLA BÅGE]",
		true:  "[BÅGE GLAD] [BÅGE]",
	} {
		if got := fmt.Sprint(list.ForCoach(unique)); got != want {
			t.Errorf("ForCoach(%t) = %s, want %s", unique, got, want)
		}
	}
	if !list.Has("BUSE") {
		t.Error("a word that the coach avoids is not accepted")
	}
}

func TestOffensiveWordsAreAcceptedButKeptFromTheCoach(t *testing.T) {
	for code, words := range map[string]string{
		"en": "shit bitches wanker bullshit retarded",
		"is": "hóra hórur hommar skítur helvítis",
		"sv": "fitta horor jävla kattpiss skitig",
		"it": "cazzo cazzate stronzi puttane fottuto",
		"fr": "merde salopes enculé connasse emmerder",
	} {
		for word := range strings.FieldsSeq(words) {
			word = language(t, code).Fold(word)
			list := shipped(t, code, utf8.RuneCountInString(word))
			guesses, answers := list.ForCoach(false)
			if named := slices.Contains(slices.Concat(guesses, answers), word); named || !list.Has(word) {
				t.Errorf("%s: %s is accepted: %t, known to the coach: %t", code, word, list.Has(word), named)
			}
		}
	}
}
