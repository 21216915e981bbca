// Package coaching turns a word list into what the coach knows. It stands
// apart from package lexicon so that playing needs no solver.
package coaching

import (
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
	"quartet/rules/word"
	"quartet/rules/word/coach"
	"quartet/rules/word/solver"
)

// weights says how likely a word of each usage is to be the answer.
var weights = [...]int{lexicon.Rare: 1, lexicon.Familiar: 3, lexicon.Common: 10, lexicon.Everyday: 12}

// budget keeps a hint within 200 ms in a browser, though the plausible words make for wide searches.
const budget = 4_000_000

// Words returns a list's words for the coach. With unique, none of them repeats a letter.
func Words(list *lexicon.List, unique bool) coach.Words {
	of := func(usage lexicon.Usage) []string {
		return slices.DeleteFunc(list.Words(usage, usage), func(w string) bool { return unique && repeatsLetter(w) })
	}
	words := coach.Words{
		Others:  func() [][]string { return [][]string{of(lexicon.Unlikely), of(lexicon.Offensive)} },
		Openers: map[word.Rule]string{},
		Budget:  budget,
	}
	for usage := lexicon.Everyday; usage >= lexicon.Rare; usage-- {
		for _, w := range of(usage) {
			words.Plausible = append(words.Plausible, solver.Answer{Word: w, Weight: weights[usage], Obscure: usage == lexicon.Rare})
		}
	}
	for _, rule := range []word.Rule{word.Normal, word.Hard, word.Strict} {
		words.Openers[rule] = list.Language().Opener(list.Length(), rule, unique)
	}
	return words
}

func repeatsLetter(w string) bool {
	for i, r := range w {
		if strings.ContainsRune(w[:i], r) {
			return true
		}
	}
	return false
}
