package solver

import (
	"fmt"
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

var allRules = []word.Rule{word.Normal, word.Hard, word.Strict}

// randomWords returns count different words. A small alphabet makes them
// repeat letters and resemble each other.
func randomWords(chance *game.Chance, letters string, length, count int) []string {
	alphabet := []rune(letters)
	var words []string
	for len(words) < count {
		w := make([]rune, length)
		for i := range w {
			w[i] = alphabet[chance.IntN(len(alphabet))]
		}
		if !slices.Contains(words, string(w)) {
			words = append(words, string(w))
		}
	}
	return words
}

func mustNew(tb testing.TB, guesses, answers []string) *Solver {
	tb.Helper()
	s, err := New(guesses, answers)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// play returns the rows that guesses show of answer.
func play(tb testing.TB, answer string, guesses ...string) []word.Row {
	tb.Helper()
	rows := make([]word.Row, len(guesses))
	for i, guess := range guesses {
		row, err := word.Feedback(guess, answer)
		if err != nil {
			tb.Fatal(err)
		}
		rows[i] = row
	}
	return rows
}

// slowGroups splits answers by the row that guess shows, in no fixed order.
func slowGroups(tb testing.TB, guess string, answers []string) map[string][]string {
	tb.Helper()
	groups := map[string][]string{}
	for _, answer := range answers {
		key := fmt.Sprint(play(tb, answer, guess))
		groups[key] = append(groups[key], answer)
	}
	return groups
}

// An oracle finds costs by trying every guess in every position, with nothing
// but the game's readable rules.
type oracle struct {
	testing.TB
	rule    word.Rule
	guesses []string
	weights map[string]cost
}

func (o oracle) weigh(answers []string) (total cost) {
	for _, answer := range answers {
		total += o.weights[answer]
	}
	return total
}

func (o oracle) least(rows []word.Row, answers []string) cost {
	if len(rows) == word.MaxGuesses {
		return o.weigh(answers) * oneLoss
	}
	if len(answers) == 1 {
		return o.weigh(answers) * oneGuess
	}
	best := infinite
	for _, guess := range o.guesses {
		if o.rule.Check(rows, guess) == nil && len(slowGroups(o, guess, answers)) > 1 {
			best = min(best, o.after(rows, guess, answers))
		}
	}
	return best
}

func (o oracle) after(rows []word.Row, guess string, answers []string) cost {
	total := o.weigh(answers) * oneGuess
	for _, group := range slowGroups(o, guess, answers) {
		if group[0] != guess {
			total += o.least(slices.Concat(rows, play(o, group[0], guess)), group)
		}
	}
	return total
}
