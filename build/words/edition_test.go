package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
	path := filepath.Join(t.TempDir(), "sv-4.txt")
	swedish, _ := lexicon.Find("sv")
	publish := func(guesses, answers string, from int) (string, error) {
		v := vocabulary{language: swedish, selection: selection{guesses: setOf(strings.Fields(guesses)), answers: setOf(strings.Fields(answers))}}
		text, err := remake(path, v.draft(4), from)
		if err != nil {
			return "", err
		}
		_, list, _ := strings.Cut(string(text), "\nwords ")
		return list, os.WriteFile(path, text, 0o644)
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
	path := filepath.Join(t.TempDir(), "en-4.txt")
	if err := os.WriteFile(path, []byte("no list\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := remake(path, draft{}, noEdition)
	wantError(t, err, "the header is")
}
