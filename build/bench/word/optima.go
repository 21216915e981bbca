package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quartet/build/bench/stat"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// reportOptima plays every answer of the 2021 lists, and prints the guesses
// taken beside the least that Alex Selby proved possible.
func reportOptima(public, folder string, budget int64) error {
	guesses, err := readWords(filepath.Join(folder, "guesses.txt"))
	if err != nil {
		return err
	}
	answers, err := readWords(filepath.Join(folder, "answers.txt"))
	if err != nil {
		return err
	}
	strongest, err := solver.New(guesses, answers)
	if err != nil {
		return err
	}

	const opener = "SALET"
	optima := map[word.Rule]int{word.Normal: 7920, word.Hard: 8122}
	fmt.Printf("\nGuesses for all %d answers, from %s\n", len(answers), opener)
	fmt.Printf("%-7s %11s %8s %7s %8s %5s %8s\n", "rule", "budget", "guesses", "mean", "optimum", "lost", "seconds")
	for _, rule := range []word.Rule{word.Normal, word.Hard} {
		for _, budget := range []int64{0, budget} {
			start := stat.CPUTime()
			t := tournament{rule: rule, hint: func(rows []word.Row) (solver.Guess, error) {
				return strongest.Best(rows, solver.Options{Rule: rule, Opener: opener, Budget: budget})
			}}
			if err := t.play(nil, answers); err != nil {
				return err
			}
			name := fmt.Sprint(budget)
			if budget == 0 {
				name = "default"
			}
			fmt.Printf("%-7s %11s %8d %7.4f %8d %5d %8.1f\n", rule, name, t.guesses,
				float64(t.guesses)/float64(len(answers)), optima[rule], t.lost, (stat.CPUTime() - start).Seconds())
		}
	}
	return reportFamiliar(public, answers)
}

// reportFamiliar plays the same answers by the page's hints, which know only the site's own list.
func reportFamiliar(public string, answers []string) error {
	list, teacher, err := englishCoach(public)
	if err != nil {
		return err
	}
	plausible := list.Plausible()
	known := slices.DeleteFunc(slices.Clone(answers), func(w string) bool { return !slices.Contains(plausible, w) })
	fmt.Printf("\nThe site's %d plausible words have %s of those answers\n", len(plausible), stat.Rate(len(known), len(answers)))
	for _, answers := range [][]string{answers, list.Answers()} {
		t := tournament{rule: word.Normal, hint: func(rows []word.Row) (solver.Guess, error) {
			hint, err := teacher.Hint(word.Normal, rows)
			return hint.Guess, err
		}}
		if err := t.play(nil, answers); err != nil {
			return err
		}
		fmt.Printf("The page's hints take %.4f guesses for %d answers, and lose %d\n", float64(t.guesses)/float64(len(answers)), len(answers), t.lost)
	}
	return nil
}

func readWords(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	return strings.Fields(strings.ToUpper(string(data))), err
}

// A tournament follows the coach's hints for many answers at once. It counts by
// the game's own rules, and takes no figure from the coach.
type tournament struct {
	rule          word.Rule
	hint          func(rows []word.Row) (solver.Guess, error)
	guesses, lost int
}

// play goes on from rows, which all of answers show.
func (t *tournament) play(rows []word.Row, answers []string) error {
	if len(rows) == word.MaxGuesses {
		t.lost += len(answers)
		return nil
	}
	hint, err := t.hint(rows)
	if err != nil {
		return err
	}
	if err := t.rule.Check(rows, hint.Word); err != nil {
		return fmt.Errorf("the hint %s: %w", hint.Word, err)
	}
	t.guesses += len(answers)

	var shown []word.Row
	var groups [][]string
	for _, answer := range answers {
		if answer == hint.Word {
			continue
		}
		row, err := word.Feedback(hint.Word, answer)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(shown, func(r word.Row) bool { return slices.Equal(r, row) })
		if i < 0 {
			i, shown, groups = len(shown), append(shown, row), append(groups, nil)
		}
		groups[i] = append(groups[i], answer)
	}
	for i, row := range shown {
		if err := t.play(append(slices.Clip(rows), row), groups[i]); err != nil {
			return err
		}
	}
	return nil
}
