package coach

import (
	"cmp"
	"slices"
	"strings"

	"quartet/rules/word"
)

// An IgnoredClue is a way in which a guess goes against an earlier row.
type IgnoredClue struct {
	Row      int // from 0
	Fault    word.Fault
	Letter   rune
	Position int // from 0, for [word.Moved] and [word.NotHere]
	Count    int // for [word.TooFew] and [word.TooMany]
	Place    int // of the row's tile that gave the clue, from 0
}

// Wasteful reports whether the guess asks again what the row has answered.
// Otherwise it only leaves out a letter that was found, as a good guess may.
func (c IgnoredClue) Wasteful() bool { return c.Fault == word.TooMany || c.Fault == word.NotHere }

// plainest orders the faults by how easy they are to see.
var plainest = []word.Fault{word.TooMany, word.NotHere, word.Moved, word.TooFew}

// ignoredClue returns the plainest clue of rows that guess goes against, from
// the first row that gave it, or nil if guess agrees with them all.
func ignoredClue(rows []word.Row, guess string) *IgnoredClue {
	var all []IgnoredClue
	letters := []rune(guess)
	for r, row := range rows {
		found := map[rune]int{}
		for _, clue := range row {
			if clue.Result != word.Incorrect {
				found[clue.Letter]++
			}
		}
		for i, clue := range row {
			c := IgnoredClue{Row: r, Letter: clue.Letter, Place: i}
			switch used := strings.Count(guess, string(clue.Letter)); {
			case clue.Result == word.Incorrect && used > found[clue.Letter]:
				c.Fault, c.Count = word.TooMany, found[clue.Letter]
			case clue.Result != word.Correct && letters[i] == clue.Letter:
				c.Fault, c.Position = word.NotHere, i
			case clue.Result == word.Correct && letters[i] != clue.Letter:
				c.Fault, c.Position = word.Moved, i
			case clue.Result != word.Incorrect && used < found[clue.Letter]:
				c.Fault, c.Count = word.TooFew, found[clue.Letter]
			default:
				continue
			}
			all = append(all, c)
		}
	}
	if len(all) == 0 {
		return nil
	}
	return new(slices.MinFunc(all, func(a, b IgnoredClue) int {
		return cmp.Or(slices.Index(plainest, a.Fault)-slices.Index(plainest, b.Fault), a.Count-b.Count)
	}))
}
