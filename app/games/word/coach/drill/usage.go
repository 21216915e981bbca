package drill

import (
	_ "embed" // for usage.txt
	"strings"

	"quartet/app/games/word/lexicon"
)

//go:embed usage.txt
var changedUsage string

// firstUsage returns the usage that each plausible word had in a list's first edition.
// Drills are dealt by it, so that a seed gives the same words however the list is improved.
func firstUsage(list *lexicon.List) map[string]lexicon.Usage {
	usages := map[string]lexicon.Usage{}
	for usage := lexicon.Rare; usage <= lexicon.Everyday; usage++ {
		for _, w := range list.Words(usage, usage) {
			usages[w] = usage
		}
	}
	for line := range strings.Lines(changedUsage) {
		fields := strings.Fields(line)
		if fields[0] != list.Language().Code {
			continue
		}
		for _, w := range fields[2:] {
			usages[w] = lexicon.Usage(fields[1][0] - '0')
		}
	}
	return usages
}
