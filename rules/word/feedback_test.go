// Strategy: Feedback is tested from three sides.
//
//  1. Worked examples pin what the rule means: each result, repeated letters in
//     the guess, in the answer and in both, and the order of matching.
//  2. Every pair of words over a small alphabet is compared with a second
//     definition of the rule, which judges each letter alone by counting.
//  3. Spelling (case, spaces, accents, letters of several bytes) and unequal
//     lengths have cases of their own.
//
// Why this is complete: once the words are normalized, Feedback only asks
// whether two letters are equal. So the result for a letter depends on nothing
// but where that one letter stands in the two words, and an alphabet of "this
// letter" and "any other" gives every such pattern. Step 2 runs them all for
// every length that the game has, up to eight, and with a third letter up to
// five to show that letters don't disturb each other. Step 3 covers what comes
// before the comparison, and the only error.

package word_test

import (
	"errors"
	"strings"
	"testing"

	"quartet/rules/word"
)

// marks draws clues as = for correct, ~ for misplaced and . for incorrect.
func marks(clues []word.Clue) string {
	signs := map[word.Result]byte{word.Correct: '=', word.Misplaced: '~', word.Incorrect: '.'}
	drawn := make([]byte, len(clues))
	for i, clue := range clues {
		drawn[i] = signs[clue.Result]
	}
	return string(drawn)
}

func feedback(t *testing.T, guess, answer string) word.Row {
	clues, err := word.Feedback(guess, answer)
	if err != nil {
		t.Fatalf("Feedback(%q, %q): %v", guess, answer, err)
	}
	return clues
}

// allWords returns every word of a length over an alphabet.
func allWords(alphabet string, length int) (words []string) {
	if length == 0 {
		return []string{""}
	}
	for _, start := range allWords(alphabet, length-1) {
		for _, letter := range alphabet {
			words = append(words, start+string(letter))
		}
	}
	return words
}

func TestFeedbackExamples(t *testing.T) {
	for _, test := range []struct{ answer, guess, want, why string }{
		{"CYKLA", "CYKLA", "=====", "the answer itself"},
		{"CYKLA", "BONDE", ".....", "nothing in common"},
		{"CYKLA", "HALLÅ", ".~.=.", "the correct L is matched before the earlier one, and Å is not A"},
		{"BOOKS", "RISKS", "...==", "the only S is used by its correct match"},
		{"TERSE", "STEER", "~~~~~", "two misplaced Es for the answer's two"},
		{"ABIDE", "SPEED", "..~.~", "the first of two Es takes the only one"},
		{"TERSE", "EERIE", ".==.=", "two correct Es leave none for a third"},
		{"GEESE", "EVENT", "~.=..", "one E correct and one misplaced"},
		{"ÞÓRÐUR", "ÐÓRÞUR", "~==~==", "letters are characters, not bytes"},
		{"A", "B", ".", "any length will do"},
		{"", "", "", "even none"},
	} {
		row := feedback(t, test.guess, test.answer)
		if marks(row) != test.want || row.Word() != test.guess {
			t.Errorf("%s for %s gives %s %s, want %s: %s", test.guess, test.answer, row.Word(), marks(row), test.want, test.why)
		}
	}
}

// countedMarks is the rule put another way: a letter out of place is misplaced
// if it is the nth such of its kind, and the answer has n of them unmatched.
func countedMarks(guess, answer string) string {
	drawn := []byte(strings.Repeat(".", len(guess)))
	for i := range guess {
		nth, unmatched := 0, 0
		for j := range guess {
			if guess[j] != answer[j] && guess[j] == guess[i] && j <= i {
				nth++
			}
			if guess[j] != answer[j] && answer[j] == guess[i] {
				unmatched++
			}
		}
		if guess[i] == answer[i] {
			drawn[i] = '='
		} else if nth <= unmatched {
			drawn[i] = '~'
		}
	}
	return string(drawn)
}

func TestFeedbackOnEveryPattern(t *testing.T) {
	for length := 1; length <= word.MaxLength; length++ {
		guesses, answers := allWords("AB", length), allWords("AC", length)
		if length <= 5 {
			guesses, answers = allWords("ABC", length), allWords("ABC", length)
		}
		for _, guess := range guesses {
			for _, answer := range answers {
				if got, want := marks(feedback(t, guess, answer)), countedMarks(guess, answer); got != want {
					t.Fatalf("%s for %s gives %s, want %s", guess, answer, got, want)
				}
			}
		}
	}
}

func TestFeedbackIgnoresHowAWordIsTyped(t *testing.T) {
	for _, typed := range []string{"hallå", "HaLlÅ", "  hallå\n", "halla\u030a", "HALLA\u030a"} {
		if row := feedback(t, typed, "cykla"); row.Word() != "HALLÅ" || marks(row) != ".~.=." {
			t.Errorf("the guess %+q gives %s %s", typed, row.Word(), marks(row))
		}
		if row := feedback(t, "HALLÅ", typed); marks(row) != "=====" {
			t.Errorf("the answer %+q gives %s", typed, marks(row))
		}
	}
}

func TestFeedbackRefusesDifferentLengths(t *testing.T) {
	for _, guess := range []string{"", "CYKL", "CYKLAR", "BLÅS"} { // BLÅS has five bytes
		if clues, err := word.Feedback(guess, "CYKLA"); clues != nil || !errors.Is(err, word.ErrLength) {
			t.Errorf("%q for CYKLA gives %v, %v; want ErrLength", guess, clues, err)
		}
	}
}
