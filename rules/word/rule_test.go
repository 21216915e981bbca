package word_test

import (
	"errors"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

func rows(t *testing.T, answer string, guesses ...string) (rows []word.Row) {
	for _, guess := range guesses {
		rows = append(rows, feedback(t, guess, answer))
	}
	return rows
}

func TestARefusalNamesTheLetter(t *testing.T) {
	for _, test := range []struct {
		rule           word.Rule
		earlier, guess string // the answer is TERSE
		want           word.RuleError
		message        string
	}{
		{word.Hard, "mouse", "steer", word.RuleError{Fault: word.Moved, Letter: 'S', Position: 3}, "letter 4 must be S"},
		{word.Hard, "stair", "roses", word.RuleError{Fault: word.TooFew, Letter: 'T', Count: 1}, "the guess must contain T"},
		{word.Hard, "steer", "rests", word.RuleError{Fault: word.TooFew, Letter: 'E', Count: 2}, "the guess must contain E 2 times"},
		{word.Strict, "stair", "store", word.RuleError{Fault: word.NotHere, Letter: 'S'}, "letter 1 cannot be S"},
		{word.Strict, "stair", "trash", word.RuleError{Fault: word.TooMany, Letter: 'A'}, "the word has no A"},
		{word.Strict, "tatty", "trust", word.RuleError{Fault: word.TooMany, Letter: 'T', Count: 1}, "the word has only 1 T"},
	} {
		earlier := rows(t, "terse", test.earlier)
		err := test.rule.Check(earlier, test.guess)
		if got, ok := errors.AsType[*word.RuleError](err); !ok || *got != test.want || err.Error() != test.message {
			t.Errorf("%s: %s after %s gives %#v (%[4]v), want %q", test.rule, test.guess, test.earlier, err, test.message)
		}
		if err := word.Normal.Check(earlier, test.guess); err != nil {
			t.Errorf("normal: %s after %s gives %v", test.guess, test.earlier, err)
		}
	}
}

func TestCheckRefusesAnotherLength(t *testing.T) {
	for _, rule := range []word.Rule{word.Normal, word.Hard, word.Strict} {
		if err := rule.Check(rows(t, "terse", "tense"), "ten"); !errors.Is(err, word.ErrLength) {
			t.Errorf("%s gives %v, want ErrLength", rule, err)
		}
	}
}

// compare checks a rule against its plain definition, for every guess after
// random histories. Three letters make repeats, the hard part, common.
func compare(t *testing.T, rule word.Rule, allows func(earlier []word.Row, guess string) bool) {
	words := allWords("ABC", 5)
	chance := game.NewChance(string(rule))
	pick := func() string { return words[chance.IntN(len(words))] }
	for range 400 {
		answer := pick()
		earlier := rows(t, answer, pick(), pick(), pick())[:1+chance.IntN(3)]
		for _, guess := range words {
			if err := rule.Check(earlier, guess); (err == nil) != allows(earlier, guess) {
				t.Fatalf("%s after %q for %s gives %v", guess, earlier, answer, err)
			}
		}
	}
}

func TestStrictAcceptsJustTheWordsThatCouldBeTheAnswer(t *testing.T) {
	compare(t, word.Strict, func(earlier []word.Row, guess string) bool {
		for _, row := range earlier {
			if countedMarks(row.Word(), guess) != marks(row) {
				return false
			}
		}
		return true
	})
}

func TestHardWantsWhatThePreviousGuessFound(t *testing.T) {
	compare(t, word.Hard, func(earlier []word.Row, guess string) bool {
		unused := guess
		for i, clue := range earlier[len(earlier)-1] {
			if clue.Result == word.Incorrect {
				continue
			}
			before, after, found := strings.Cut(unused, string(clue.Letter))
			if !found || clue.Result == word.Correct && rune(guess[i]) != clue.Letter {
				return false
			}
			unused = before + after
		}
		return true
	})
}
