package lexicon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

const sample = "# A comment.\nwords en 4 5\nfrom 400 +CARD -CART\nCARD\nE*\nT*\nOLD!\nDARK*\n"

func parse(t testing.TB, text string) *lexicon.List {
	t.Helper()
	list, err := lexicon.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func ExampleParse() {
	list, err := lexicon.Parse([]byte("words fr 5 3\nCOEUR*\nURS\nECOLE*\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(list.Guesses(), list.Answers())
	fmt.Println(list.Has(list.Language().Fold("cœur")))
	// Output:
	// [COEUR COURS ECOLE] [COEUR ECOLE]
	// true
}

func TestParse(t *testing.T) {
	for _, text := range []string{sample, strings.ReplaceAll(sample, "\n", "\r\n")} {
		list := parse(t, text)
		got := fmt.Sprintln(list.Language().Code, list.Length(), list.Guesses(), list.Answers(), list.Editions())
		want := "en 4 [CARD CARE CART COLD DARK] [CARD CARE DARK] [{0 [CARE CART DARK]} {400 [CARD CARE DARK]}]\n"
		if got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}

func TestParseCountsLettersNotBytes(t *testing.T) {
	got := parse(t, "words is 4 4\nÞJÓÐ*\nOKA\nÓTT\nÝÐA\n").Guesses()
	if want := []string{"ÞJÓÐ", "ÞOKA", "ÞÓTT", "ÞÝÐA"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHas(t *testing.T) {
	list := parse(t, sample)
	for word, want := range map[string]bool{
		"CARD": true, "COLD": true, "DARK": true, "CARS": false, "CAR": false, "CARDS": false, "card": false, "ÇARD": false, "": false,
	} {
		if list.Has(word) != want {
			t.Errorf("Has(%q) = %t", word, !want)
		}
	}
}

func TestCallersCannotChangeAList(t *testing.T) {
	list := parse(t, sample)
	clear(list.Guesses())
	clear(list.Answers())
	clear(list.Editions()[1].Answers)
	if !list.Has("CARD") || list.Answers()[0] != "CARD" {
		t.Errorf("the list is now %q and %q", list.Guesses(), list.Answers())
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "the header is"},
		{"<!DOCTYPE html>\n<title>Not found</title>\n", `"<!DOCTYPE html>"`},
		{"words de 4 1\nHAUS*\n", `unknown language "de"`},
		{"words en 3 1\nCAR*\n", "not from 4 to 8"},
		{"words en 4 0\n", "not a positive number"},
		{"words en 4 999999999\nCARD*\n", "promises 999999999 words, but 1"},
		{"words en 4 1\nCARD*\nE", "whole lines"},
		{"words en 4 1\nCAR*\n", "word 1: has 3 letters, not 4"},
		{"words en 4 2\nCARD*\nCARDS\n", "word 2: has 5 letters, not 4"},
		{"words en 4 1\nCAFÉ*\n", "word 1: 'É' does not belong"},
		{"words en 4 1\ncard*\n", "word 1: 'c' does not belong"},
		{"words en 4 1\nCA*RD\n", "word 1: 'R' does not belong"},
		{"words en 4 1\nCA!RD\n", "word 1: 'R' does not belong"},
		{"words en 4 1\nCARD!*\n", "word 1: '*' does not belong"},
		{"words en 4 1\nCARD!!\n", "word 1: '!' does not belong"},
		{"words en 4 2\nCARE*\nD\n", "CARD is out of order after CARE"},
		{"words en 4 2\nCARD*\n\n", "CARD is out of order after CARD"},
		{"words en 4 1\nCARD\n", "no word is an answer"},
		{"words en 4 1\nfrom 9\nCARD*\n", "at least one change"},
		{"words en 4 2\nfrom 0 +CARE\nCARD*\nE\n", "must start after day 0"},
		{"words en 4 2\nfrom 9 +CARE\nfrom 9 -CARE\nCARD*\nE\n", "must start after day 9"},
		{"words en 4 1\nfrom 9 +CARE\nCARD*\n", `"+CARE" neither adds`},
		{"words en 4 1\nfrom 9 +CARD\nCARD*\n", `"+CARD" neither adds`},
		{"words en 4 2\nfrom 9 -CARE\nCARD*\nE\n", `"-CARE" neither adds`},
		{"words en 4 1\nfrom 9 -CARD\nCARD*\n", "no word is an answer"},
	} {
		if _, err := lexicon.Parse([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Parse(%q): error %v, want one with %q", c.text, err, c.want)
		}
	}
}

func TestParseRefusesADownloadCutShort(t *testing.T) {
	for end := range len(sample) {
		if _, err := lexicon.Parse([]byte(sample[:end])); err == nil {
			t.Errorf("accepted %q", sample[:end])
		}
	}
}

// FuzzParse checks that whatever Parse accepts can be played.
func FuzzParse(f *testing.F) {
	f.Add(sample, 500)
	f.Add("words is 4 2\nfrom 1 +ÞOKA\nfrom 7 -ÞJÓÐ\nÞJÓÐ*\nOKA\n", -3)
	f.Fuzz(func(t *testing.T, text string, day int) {
		list, err := lexicon.Parse([]byte(text))
		if err != nil {
			return
		}
		for _, word := range slices.Concat(list.Guesses(), list.Answers(), []string{list.Daily(day)}) {
			if !list.Has(word) || utf8.RuneCountInString(word) != list.Length() || list.Language().Fold(word) != word {
				t.Errorf("%q cannot be played", word)
			}
		}
	})
}
