package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"quartet/app/games/word/lexicon"
	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// timings holds samples in milliseconds.
type timings struct {
	hints, verdicts []float64
}

// reportSpeed times the hardest hint of a game, the second, after a first guess
// drawn from all the words that the coach knows. The rules take turns.
func reportSpeed(public string, games int, chance *game.Chance) error {
	fmt.Printf("\nMilliseconds for the second guess, reading the list and setting up included\n")
	fmt.Printf("%-5s %5s %9s %9s %9s %12s\n", "list", "n", "hint p50", "p95", "most", "verdict p95")
	var all timings
	for _, language := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			data, err := os.ReadFile(filepath.Join(public, language.Path(length)))
			if err != nil {
				return err
			}
			var t timings
			for i := range games {
				if err := t.timeGame(data, rules[i%len(rules)], chance); err != nil {
					return err
				}
			}
			t.print(fmt.Sprintf("%s-%d", language.Code, length))
			all.hints, all.verdicts = append(all.hints, t.hints...), append(all.verdicts, t.verdicts...)
		}
	}
	all.print("all")
	return nil
}

// timeGame times a hint, and the verdict on a random answer that is left.
func (t *timings) timeGame(data []byte, rule word.Rule, chance *game.Chance) error {
	start := stat.CPUTime()
	list, err := lexicon.Parse(data)
	if err != nil {
		return err
	}
	guesses, answers := list.ForCoach(false)
	coach, err := solver.New(guesses, answers)
	if err != nil {
		return err
	}
	setUp := stat.CPUTime() - start

	pick := func(words []string) string { return words[chance.IntN(len(words))] }
	answer := pick(answers)
	first, err := word.Feedback(pick(slices.DeleteFunc(guesses, func(w string) bool { return w == answer })), answer)
	if err != nil {
		return err
	}
	left, err := coach.Left([]word.Row{first})
	if err != nil {
		return err
	}
	second, err := word.Feedback(pick(left), answer)
	if err != nil {
		return err
	}

	start = stat.CPUTime()
	if _, err := coach.Best([]word.Row{first}, solver.Options{Rule: rule}); err != nil {
		return err
	}
	hinted := stat.CPUTime()
	if _, err := coach.Judge([]word.Row{first, second}, solver.Options{Rule: rule}); err != nil {
		return err
	}
	t.hints = append(t.hints, 1000*(setUp+hinted-start).Seconds())
	t.verdicts = append(t.verdicts, 1000*(setUp+stat.CPUTime()-hinted).Seconds())
	return nil
}

func (t *timings) print(name string) {
	fmt.Printf("%-5s %5d %9.0f %9.0f %9.0f %12.0f\n", name, len(t.hints), stat.Percentile(t.hints, 50),
		stat.Percentile(t.hints, 95), slices.Max(t.hints), stat.Percentile(t.verdicts, 95))
}
