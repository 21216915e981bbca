package lexicon_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

func language(t testing.TB, code string) lexicon.Language {
	t.Helper()
	l, ok := lexicon.Find(code)
	if !ok {
		t.Fatalf("no language %q", code)
	}
	return l
}

func TestFindRefusesOtherCodes(t *testing.T) {
	for _, code := range []string{"", "de", "EN", "en-GB"} {
		if l, ok := lexicon.Find(code); ok {
			t.Errorf("Find(%q) found %s", code, l.Name)
		}
	}
}

func TestKeyboardsHoldEachLetterOnce(t *testing.T) {
	sizes := map[string]int{"en": 26, "is": 32, "sv": 29, "it": 26, "fr": 26}
	for _, l := range lexicon.Languages {
		keys := slices.Sorted(slices.Values([]rune(strings.Join(l.Keyboard, ""))))
		letters := slices.Compact(slices.Sorted(slices.Values([]rune(l.Alphabet))))
		if !slices.Equal(keys, letters) || len(letters) != sizes[l.Code] {
			t.Errorf("%s: keys %s, alphabet %s, want %d of each", l.Code, string(keys), l.Alphabet, sizes[l.Code])
		}
		for _, row := range l.Keyboard {
			if utf8.RuneCountInString(row) > 11 {
				t.Errorf("%s: row %s is too wide for a phone", l.Code, row)
			}
		}
	}
}

func TestFold(t *testing.T) {
	for _, c := range []struct{ code, text, want string }{
		{"en", "Crane", "CRANE"},
		{"en", "naïve café piñata", "NAIVECAFEPINATA"},
		{"en", " a-b'c 1\n\u200b😀ж\xff", "ABC"},
		{"en", "", ""},
		{"fr", "école", "ECOLE"},
		{"fr", "e\u0301cole", "ECOLE"},
		{"fr", "cœur CŒUR ex æquo", "COEURCOEUREXAEQUO"},
		{"fr", "àâçéèêëîïôùûüÿ", "AACEEEEIIOUUUY"},
		{"fr", "garc\u0327on", "GARCON"},
		{"it", "città perché più così però", "CITTAPERCHEPIUCOSIPERO"},
		{"it", "CITTA\u0300", "CITTA"},
		{"sv", "hallå äpple öra", "HALLÅÄPPLEÖRA"},
		{"sv", "halla\u030a a\u0308 o\u0308", "HALLÅÄÖ"},
		{"sv", "idé ide\u0301 müsli", "IDEIDEMUSLI"},
		{"is", "áðéíóúýþæö", "ÁÐÉÍÓÚÝÞÆÖ"},
		{"is", "a\u0301e\u0301i\u0301o\u0301u\u0301y\u0301o\u0308", "ÁÉÍÓÚÝÖ"},
		{"is", "cqwz åäè a\u030a", ""},
	} {
		if got := language(t, c.code).Fold(c.text); got != c.want {
			t.Errorf("%s: Fold(%q) = %q, want %q", c.code, c.text, got, c.want)
		}
	}
}

func FuzzFold(f *testing.F) {
	f.Add("Cœur þýða halla\u030a \xff")
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range lexicon.Languages {
			folded := l.Fold(text)
			if strings.Trim(folded, l.Alphabet) != "" || l.Fold(folded) != folded {
				t.Errorf("%s: Fold(%q) = %q, which is not plain letters of the alphabet", l.Code, text, folded)
			}
		}
	})
}
