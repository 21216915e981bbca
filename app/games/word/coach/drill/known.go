package drill

import (
	"slices"

	"quartet/rules/word"
)

// blank stands for a letter that is not known.
const blank = '_'

// Known is what rows tell of the hidden word.
type Known struct {
	Pattern []rune // the letters that are in place, as in "_IGHT"
	Loose   []rune // those that were found but have no place yet, sorted
}

// Gather sums up rows.
func Gather(rows []word.Row) Known {
	k := Known{Pattern: slices.Repeat([]rune{blank}, Letters)}
	for _, row := range rows {
		for i, clue := range row {
			if clue.Result == word.Correct {
				k.Pattern[i] = clue.Letter
			}
		}
	}
	for _, row := range rows {
		counted := slices.Concat(k.Pattern, k.Loose)
		for _, clue := range row {
			if clue.Result == word.Incorrect {
				continue
			}
			if i := slices.Index(counted, clue.Letter); i >= 0 {
				counted[i] = blank
			} else {
				k.Loose = append(k.Loose, clue.Letter)
			}
		}
	}
	slices.Sort(k.Loose)
	return k
}

// Placed counts the letters that are in place.
func (k Known) Placed() int {
	return len(slices.DeleteFunc(slices.Clone(k.Pattern), func(letter rune) bool { return letter == blank }))
}
