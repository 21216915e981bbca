package main

import (
	"strings"
	"testing"

	"quartet/app/games/word/lexicon"
)

func TestOffensiveCoversWordsFormsAndStems(t *testing.T) {
	english, _ := lexicon.Find("en")
	o, err := parseOffensive(english, "# A note\nboor ninny oaf* *lout *dolt*\n")
	if err != nil {
		t.Fatal(err)
	}
	words := setOf(strings.Fields("BOOR BOORS BOOT NINNIES OAFISH LOAF CLOUT LOUTS ADOLTS NOTE"))
	if got, want := sorted(words.filter(o.has)), "ADOLTS BOOR BOORS CLOUT NINNIES OAFISH"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, entry := range []string{"*", "oaf", "Boor", "bo*r", "Oaf*"} {
		_, err := parseOffensive(english, entry)
		wantError(t, err, `"`+entry+`" is neither`)
	}
}

func TestAnAnswerIsNeverMarkedOffensive(t *testing.T) {
	english, _ := lexicon.Find("en")
	v := vocabulary{english, selection{guesses: setOf([]string{"CARD", "CARE", "COLD"}), answers: setOf([]string{"CARE"})}, offensive{stems: []string{"CAR*"}}}
	text, err := v.draft(4).encode(nil)
	if want := "\nCARD!\nE*3\nOLD\n"; !strings.HasSuffix(string(text), want) || err != nil {
		t.Errorf("got %q, %v, want it to end in %q", text, err, want)
	}
}
