package word_test

import (
	"testing"
	"unicode/utf8"

	"quartet/rules/word"
)

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "",
		"hallå":                 "HALLÅ",
		"þýðing":                "ÞÝÐING",
		" \thallå\u00a0\n":      "HALLÅ",
		"\ufeffhallå\u200b":     "HALLÅ", // invisible marks come along with a paste
		"hall\u212b":            "HALLÅ", // the ångström sign
		"a\u030aa\u0308o\u0308": "ÅÄÖ",
		"a\u0301y\u0301":        "ÁÝ",
		"c\u0327e\u0300e\u0302": "ÇÈÊ",
		"s\u0326s\u030cn\u0303": "ȘŠÑ",
		"I\u0307İ":              "İİ",
		"two words":             "TWO WORDS",
		"\u030aq\u030a":         "\u030aQ\u030a", // no letter takes these rings
		"\xff\u030a":            "\ufffd\u030a",
	} {
		if got := word.Normalize(text); got != want {
			t.Errorf("Normalize(%+q) = %+q, want %+q", text, got, want)
		}
	}
	if small, capital := word.Normalize("straße"), word.Normalize("STRAẞE"); small != capital {
		t.Errorf("%s and %s differ by case", small, capital)
	}
}

func TestNoTwoSpellingsJoinIntoOneLetter(t *testing.T) {
	spellings := map[string]string{}
	for accent := '\u0300'; accent <= '\u036f'; accent++ {
		for letter := 'a'; letter <= 'z'; letter++ {
			typed := string([]rune{letter, accent})
			joined := word.Normalize(typed)
			if again := word.Normalize(joined); again != joined {
				t.Errorf("%+q becomes %+q and then %+q", typed, joined, again)
			}
			if other, taken := spellings[joined]; taken && utf8.RuneCountInString(joined) == 1 {
				t.Errorf("%+q and %+q both become %s", other, typed, joined)
			}
			spellings[joined] = typed
		}
	}
}
