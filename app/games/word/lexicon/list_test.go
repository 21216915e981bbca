package lexicon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

func TestWordsByUsage(t *testing.T) {
	list := parse(t, "words sv 4 6\nALLA*4\nBUSE!\nÅGE*3\nGLAD1\nOTT\nÄNDÄ!\n")
	got := fmt.Sprint(list.Plausible(), list.Words(lexicon.Common, lexicon.Common), list.Words(lexicon.Offensive, lexicon.Unlikely))
	if want := "[ALLA BÅGE GLAD] [BÅGE] [BUSE GOTT ÄNDÄ]"; got != want {
		t.Errorf("got %s, want %s", got, want)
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
			if named := slices.Contains(list.Words(lexicon.Unlikely, lexicon.Everyday), word); named || !list.Has(word) {
				t.Errorf("%s: %s is accepted: %t, known to the coach: %t", code, word, list.Has(word), named)
			}
		}
	}
}
