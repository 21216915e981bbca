package lexicon_test

import (
	"slices"
	"testing"

	"quartet/app/games/word/lexicon"
	"quartet/rules/word"
)

func TestEveryOpenerIsAFamiliarWord(t *testing.T) {
	for _, l := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			list := shipped(t, l.Code, length)
			guesses := list.Words(lexicon.Familiar, lexicon.Everyday)
			for _, unique := range []bool{false, true} {
				for _, rule := range []word.Rule{word.Normal, word.Hard, word.Strict} {
					if opener := l.Opener(length, rule, unique); !slices.Contains(guesses, opener) {
						t.Errorf("%s lacks the %s opener %q: go run ./build/openers", l.Files(length), rule, opener)
					}
				}
			}
		}
	}
}

func TestNoOpenerOutsideTheGame(t *testing.T) {
	en := language(t, "en")
	if got := en.Opener(9, word.Normal, false) + en.Opener(5, "easy", true); got != "" {
		t.Errorf("got %q", got)
	}
}
