package dialogue

import (
	"errors"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/rps"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS(".")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// A script answers the dialogs in turn, and cancels once it has run out.
type script struct {
	entries []string
	rematch int // how many confirms it accepts

	shown  string // a letter a dialog: prompt, alert or confirm
	alerts []string
	filed  []game.Record
}

func (s *script) prompt(string) (answer string, ok bool) {
	s.shown += "p"
	if len(s.entries) == 0 {
		return "", false
	}
	answer, s.entries = s.entries[0], s.entries[1:]
	return answer, true
}

func (s *script) alert(message string) {
	s.shown += "a"
	s.alerts = append(s.alerts, message)
}

func (s *script) confirm(string) bool {
	s.shown += "c"
	s.rematch--
	return s.rematch >= 0
}

const scriptSeed = "dialogue"

func (s *script) dialogue(language string) dialogue {
	return dialogue{dialogs: s, language: language, newSeed: func() string { return scriptSeed }, archive: func(r game.Record) error {
		s.filed = append(s.filed, r)
		return nil
	}}
}

// entriesFor returns the throws that get these results from the script's seed.
func entriesFor(t *testing.T, results ...int) (entries []string) {
	t.Helper()
	at, err := model.Begin([]byte(`{"endless": true}`), scriptSeed)
	for _, result := range results {
		if err == nil {
			at, err = at.Play("1")
		}
		if err != nil {
			t.Fatal(err)
		}
		round, _ := at.Latest()
		entries = append(entries, model.MoveOf([]rps.Throw{round.Computer.Counter().Counter(), round.Computer, round.Computer.Counter()}[result+1]))
	}
	return entries
}

func TestDialogueRefusesInvalidLengths(t *testing.T) {
	for _, entry := range []string{"2", "11", "0", "-1", "3.5", "3abc", ""} {
		s := &script{entries: []string{entry, "1"}}
		err := s.dialogue("is").run()
		if err == nil || !strings.Contains(err.Error(), "„"+entry+"“ er ógilt") || s.shown != "p" {
			t.Errorf("best of %q: error %v after the dialogs %q", entry, err, s.shown)
		}
	}
}

func TestDialogues(t *testing.T) {
	for _, c := range []struct {
		name    string
		entries []string
		rematch int
		shown   string
		filed   []game.Status
	}{
		{"cancelled at once", nil, 0, "p", nil},
		{"cancelled in a match", append([]string{"3"}, entriesFor(t, 1)...), 0, "p pa p", nil},
		{"a draw is played again", append([]string{" 1 "}, entriesFor(t, 0, 0, 1)...), 0, "p pa pa pa ac", []game.Status{game.Won}},
		{"two of three", append([]string{"3"}, entriesFor(t, -1, 1, -1)...), 0, "p pa pa pa ac", []game.Status{game.Lost}},
		{"four of seven", append([]string{"7"}, entriesFor(t, 1, 1, 1, 1, 1)...), 0, "p pa pa pa pa ac", []game.Status{game.Won}},
		{"invalid entries lose", []string{"5", "", "4", "stop"}, 0, "p pa pa pa ac", []game.Status{game.Lost}},
		{"another match", []string{"1", "x", "1", " " + entriesFor(t, 1)[0] + " "}, 1, "p pa ac p pa ac", []game.Status{game.Lost, game.Won}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := &script{entries: c.entries, rematch: c.rematch}
			if err := s.dialogue("is").run(); err != nil {
				t.Fatal(err)
			}
			if want := strings.ReplaceAll(c.shown, " ", ""); s.shown != want {
				t.Errorf("the dialogs are %q, want %q", s.shown, want)
			}
			var filed []game.Status
			for _, record := range s.filed {
				line, err := session.NewTimeline(model.Rules(), record)
				if err != nil {
					t.Fatal(err)
				}
				filed = append(filed, line.At(line.Len()).Outcome().Status)
			}
			if !slices.Equal(filed, c.filed) {
				t.Errorf("filed %v, want %v", filed, c.filed)
			}
		})
	}
}

func TestAlertsGiveBothThrowsAndTheWinner(t *testing.T) {
	words := map[string]string{"1": "scissors", "2": "paper", "3": "rock"}
	winning, computer := entriesFor(t, 1, 1, 1), entriesFor(t, 0, 0, 0)
	s := &script{entries: []string{"3", winning[0], "nonsense", winning[2]}}
	if err := s.dialogue("en").run(); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"You threw " + words[winning[0]] + ". The computer threw " + words[computer[0]] + ".\nYou win the round.\nScore: you 1, the computer 0.",
		"Your entry was invalid. The computer threw " + words[computer[1]] + ".\nThe computer wins the round.\nScore: you 1, the computer 1.",
		"You threw " + words[winning[2]] + ". The computer threw " + words[computer[2]] + ".\nYou win the round.\nScore: you 2, the computer 1.",
		"You won the match 2–1!",
	}
	if !slices.Equal(s.alerts, want) {
		t.Errorf("the alerts are\n%q, want\n%q", s.alerts, want)
	}
}

func TestDialogueReportsAMatchThatIsNotFiled(t *testing.T) {
	refused := errors.New("refused")
	d := (&script{entries: []string{"1", "x"}}).dialogue("en")
	d.archive = func(game.Record) error { return refused }
	if err := d.run(); !errors.Is(err, refused) {
		t.Errorf("the error is %v, want %v", err, refused)
	}
}
