package word

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

func TestTheWorkerIsNotToldTheAnswer(t *testing.T) {
	c := newCoach(shipped())
	ask := func(answer string) string {
		data, _ := json.Marshal(c.question(played(t, `{"answer": "`+answer+`"}`, "might")))
		return string(data)
	}
	if a, b := ask("pearl"), ask("crane"); a != b {
		t.Errorf("two games that look alike ask\n%s\n%s", a, b)
	}
}

func TestHintsAreLegalAndWin(t *testing.T) {
	lists := shipped()
	c := newCoach(lists)
	for _, options := range []string{`{}`, `{"unique": true}`, `{"lang": "is", "rule": "hard"}`, `{"lang": "fr", "length": 6, "rule": "strict"}`} {
		at := played(t, options)
		for at.Status() == game.Playing {
			s, err := c.advise.Run(c.question(at))
			if err != nil {
				t.Fatalf("%s: %v", options, err)
			}
			if opener := at.language.Opener(at.Length(), at.Setup().Rule, at.Setup().Unique); at.Moves() == 0 && s.Word != opener {
				t.Errorf("%s: the first hint is %s, want the opener %s", options, s.Word, opener)
			}
			if reason := s.reason(word.MaxGuesses - at.Moves()); !strings.HasPrefix(reason, "Try "+s.Word) || strings.Contains(reason, "{") {
				t.Errorf("%s: the reason is %q", options, reason)
			}
			_, refusal := rules{lists}.Admit(at, "", s.Word)
			next, err := at.Play(s.Word)
			if refusal != nil || err != nil {
				t.Fatalf("%s: the hint %s is refused: %v, %v", options, s.Word, refusal, err)
			}
			at = next.(position)
		}
		if at.Status() != game.Won {
			t.Errorf("%s: the coach lost", options)
		}
	}
}

func TestFindingsCountTheAnswers(t *testing.T) {
	c := newCoach(shipped())
	guesses := []string{"plant", "relax", "mound", "pearl"}
	reasons := []string{"saves", "was better", "only one likely answer: PEARL", "the only answer left"}
	var left []string
	for i := range guesses {
		f, err := c.judge.Run(c.question(played(t, `{"answer": "pearl"}`, guesses[:i+1]...)))
		if err != nil {
			t.Fatal(err)
		}
		if len(f.Earlier) != f.Before || i > 0 && !slices.Equal(f.Earlier, left) || !slices.Contains(f.Left, "PEARL") {
			t.Errorf("%s: %d answers before, listed as %v after %v; then %v", guesses[i], f.Before, f.Earlier, left, f.Left)
		}
		if !strings.Contains(f.reason(), reasons[i]) {
			t.Errorf("%s: the reason is %q, want %q in it", guesses[i], f.reason(), reasons[i])
		}
		left = f.Left
		c.findings = append(c.findings, f)
	}

	c.reviewed = played(t, `{"answer": "pearl"}`).Setup()
	if n := len(c.findingsOn(played(t, `{"answer": "pearl"}`, "plant", "mound"))); n != 1 {
		t.Errorf("a game with the same first guess gets %d findings, want 1", n)
	}
	if n := len(c.findingsOn(played(t, `{"answer": "crane"}`, "plant"))); n != 0 {
		t.Errorf("a game with another answer gets %d findings", n)
	}
}

func TestTheCoachNamesNoOffensiveWord(t *testing.T) {
	lists := shipped()
	c := newCoach(lists)
	at := played(t, `{"answer": "bitch"}`, "pitch", "ditch", "witch", "hitch")
	f, err := c.judge.Run(c.question(at))
	if err != nil {
		t.Fatal(err)
	}
	s, err := c.advise.Run(c.question(at))
	if err != nil {
		t.Fatal(err)
	}
	if named := slices.Concat(f.Earlier, f.Left, []string{f.Best.Word, s.Word}); !f.Unlisted || slices.Contains(named, "BITCH") {
		t.Errorf("the coach names %v; beyond the answers: %t", named, f.Unlisted)
	}
	if _, err := (rules{lists}).Admit(at, "", "BITCH"); err != nil {
		t.Errorf("the player's guess is refused: %v", err)
	}
}

func TestRarerWordsRepeatNoLetterIfTheAnswerDoesNot(t *testing.T) {
	c := newCoach(shipped())
	q := c.question(played(t, `{"answer": "bears"}`, "years"))
	for unique, want := range map[bool]bool{false: true, true: false} {
		q.Unique = unique
		f, err := c.judge.Run(q)
		if err != nil || !slices.Contains(f.Left, "BEARS") || slices.Contains(f.Left, "REARS") != want {
			t.Errorf("unique %t: left are %v, %v", unique, f.Left, err)
		}
	}
}
