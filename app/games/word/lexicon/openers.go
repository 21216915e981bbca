package lexicon

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"quartet/rules/word"
)

// openers has a line for each language and length: those two, then the best
// first guess under the normal, the hard and the strict rule, then the same
// three for answers in which no letter repeats.
//
//go:embed openers.txt
var openers string

// Opener returns the best first guess for the words of a length, which takes
// too long to work out in a browser. With unique, no letter of the answer
// repeats. It returns "" for a length or a rule that the game doesn't have.
func (l Language) Opener(length int, rule word.Rule, unique bool) string {
	rules := []word.Rule{word.Normal, word.Hard, word.Strict}
	column := slices.Index(rules, rule)
	if column < 0 {
		return ""
	}
	if unique {
		column += len(rules)
	}
	for line := range strings.Lines(openers) {
		if words, ok := strings.CutPrefix(line, l.Code+" "+strconv.Itoa(length)+" "); ok {
			return strings.Fields(words)[column]
		}
	}
	return ""
}
