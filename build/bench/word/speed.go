package main

import (
	"fmt"
	"slices"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/lexicon/coaching"
	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

// timings holds samples in milliseconds.
type timings struct {
	hints, reviews []float64
}

// reportSpeed times the hardest hint of a game, the second, after a first guess
// drawn from all the accepted words. The rules take turns.
func reportSpeed(public string, games int, chance *game.Chance) error {
	fmt.Printf("\nMilliseconds for the second guess, reading the list and setting up included\n")
	fmt.Printf("%-5s %5s %9s %9s %9s %12s\n", "list", "n", "hint p50", "p95", "most", "review p95")
	var all timings
	for _, language := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			read := func() (*lexicon.List, error) { return readList(public, language, length) }
			var t timings
			for i := range games {
				if err := t.timeGame(read, rules[i%len(rules)], chance); err != nil {
					return err
				}
			}
			t.print(fmt.Sprintf("%s-%d", language.Code, length))
			all.hints, all.reviews = append(all.hints, t.hints...), append(all.reviews, t.reviews...)
		}
	}
	all.print("all")
	return nil
}

// timeGame times a hint, and the review of the game, with the coach's own, once it and then the answer are played.
func (t *timings) timeGame(read func() (*lexicon.List, error), rule word.Rule, chance *game.Chance) error {
	start := stat.CPUTime()
	list, err := read()
	if err != nil {
		return err
	}
	teacher, err := coach.New(coaching.Words(list, false))
	if err != nil {
		return err
	}
	setUp := stat.CPUTime() - start

	pick := func(words []string) string { return words[chance.IntN(len(words))] }
	answer := pick(list.Answers())
	g, err := word.New(word.Setup{Answer: answer, Rule: rule})
	if err != nil {
		return err
	}
	if g, err = g.Play(pick(slices.DeleteFunc(list.Guesses(), func(w string) bool { return w == answer }))); err != nil {
		return err
	}

	start = stat.CPUTime()
	hint, err := teacher.Hint(rule, g.Rows())
	if err != nil {
		return err
	}
	hinted := stat.CPUTime()
	if g, err = game.Replay(g, slices.Compact([]string{hint.Word, answer})...); err != nil {
		return err
	}
	if _, err := teacher.Review(g); err != nil {
		return err
	}
	if _, err := teacher.Play(g.Setup()); err != nil {
		return err
	}
	t.hints = append(t.hints, 1000*(setUp+hinted-start).Seconds())
	t.reviews = append(t.reviews, 1000*(setUp+stat.CPUTime()-hinted).Seconds())
	return nil
}

func (t *timings) print(name string) {
	fmt.Printf("%-5s %5d %9.0f %9.0f %9.0f %12.0f\n", name, len(t.hints), stat.Percentile(t.hints, 50),
		stat.Percentile(t.hints, 95), slices.Max(t.hints), stat.Percentile(t.reviews, 95))
}
