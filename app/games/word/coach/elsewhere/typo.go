package elsewhere

import (
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
)

// maxSuggestions is as many as fit on a phone, beside the reply that keeps the word.
const maxSuggestions = 3

// suggestions returns the words of a list that are one slip away from what was typed.
// Swapped letters and neighbouring keys come first, and then the better known words.
// An obscure or inflected word is left out if there is a likelier slip.
func suggestions(list *lexicon.List, typed string) []string {
	var likely, others []string
	for usage := lexicon.Everyday; usage >= lexicon.Unlikely; usage-- {
		for _, w := range list.Words(usage, usage) {
			a, b := differingParts([]rune(typed), []rune(w))
			switch {
			case isSwap(a, b) || usage > lexicon.Rare && areNeighbours(list.Language(), a, b):
				likely = append(likely, w)
			case len(a) <= 1 && len(b) <= 1 && (usage > lexicon.Unlikely || len(likely) == 0):
				others = append(others, w)
			}
		}
	}
	all := slices.Concat(likely, others)
	return all[:min(len(all), maxSuggestions)]
}

// differingParts strips two words of the start and the end that they share.
func differingParts(a, b []rune) (ofA, ofB []rune) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func isSwap(a, b []rune) bool { return len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0] }

// areNeighbours reports whether a and b are a letter each, side by side on the keyboard.
func areNeighbours(language lexicon.Language, a, b []rune) bool {
	return len(a) == 1 && len(b) == 1 && slices.ContainsFunc(language.Keyboard, func(row string) bool {
		return strings.Contains(row, string(a)+string(b)) || strings.Contains(row, string(b)+string(a))
	})
}
