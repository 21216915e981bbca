package main

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"quartet/app/games/word/lexicon"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error %v, want one with %q", err, want)
	}
}

func TestEditionDay(t *testing.T) {
	now := time.Date(2026, time.December, 30, 11, 0, 0, 0, time.UTC) // already the 31st at UTC+14
	for date, want := range map[string]int{"": noEdition, "2027-01-01": 365, "2028-03-01": 790} {
		if got, err := editionDay(date, now); got != want || err != nil {
			t.Errorf("editionDay(%q) = %d, %v, want %d", date, got, err, want)
		}
	}
	for date, want := range map[string]string{"2026-12-31": "has begun", "2020-01-01": "has begun", "soon": "not a date"} {
		_, err := editionDay(date, now)
		wantError(t, err, want)
	}
}

func TestAListKeepsItsHistory(t *testing.T) {
	public := fstest.MapFS{}
	swedish, _ := lexicon.Find("sv")
	publish := func(guesses, answers string, from int) (string, error) {
		v := vocabulary{language: swedish, selection: selection{
			guesses: setOf(strings.Fields(guesses + " HUND")),
			answers: setOf(strings.Fields(answers + " HUND")),
			gpl:     set{"HUND": true},
		}}
		files, err := remake(public, v.draft(4), from)
		if err != nil {
			return "", err
		}
		for name, text := range files {
			public[name] = &fstest.MapFile{Data: text}
		}
		if gpl := string(files["words/sv-4-gpl.txt"]); !strings.HasSuffix(gpl, "\nwords sv 4 1\nHUND*3\n") {
			t.Errorf("the second file is %q, want HUND alone", gpl)
		}
		_, list, _ := strings.Cut(string(files["words/sv-4.txt"]), "\nwords ")
		return list, nil
	}
	const revised = "sv 4 4\nfrom 400 +BÖRD -BÅDA\nBÅDA*\nGE*3\nÖRD3\nS\n"
	for _, step := range []struct {
		name, guesses, answers string
		from                   int
		want, refusal          string
	}{
		{"no answers", "BÅDA", "", noEdition, "", "no word is an answer"},
		{"first edition", "BÅDA BÅGE BÖRD CYKLA", "BÅDA BÅGE CYKLA", noEdition, "sv 4 3\nBÅDA*3\nGE*3\nÖRD\n", ""},
		{"no day given", "BÅGE BÖRD BÖRS", "BÅGE BÖRD", noEdition, "", "(+BÖRD -BÅDA): say with -from"},
		{"second edition", "BÅGE BÖRD BÖRS", "BÅGE BÖRD", 400, revised, ""},
		{"the same again", "BÅGE BÖRD BÖRS", "BÅGE BÖRD", noEdition, revised, ""},
		{"a day but no change", "BÅGE BÖRD BÖRS", "BÅGE BÖRD", 500, revised, ""},
		{"too early", "BÅGE BÖRD BÖRS", "BÖRS", 400, "", "after the newest edition's day 400"},
	} {
		t.Run(step.name, func(t *testing.T) {
			got, err := publish(step.guesses, step.answers, step.from)
			if step.refusal != "" {
				wantError(t, err, step.refusal)
			} else if got != step.want || err != nil {
				t.Errorf("got %q, %v, want %q", got, err, step.want)
			}
		})
	}
}

func TestADamagedListIsNotReplaced(t *testing.T) {
	swedish, _ := lexicon.Find("sv")
	for text, want := range map[string]string{"no list\n": "the header is", "words sv 4 1\nBOLL*3\n": "sv-4-gpl.txt"} {
		public := fstest.MapFS{"words/sv-4.txt": {Data: []byte(text)}}
		_, err := remake(public, draft{language: swedish, length: 4}, noEdition)
		wantError(t, err, want)
	}
}
