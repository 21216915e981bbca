package model

import (
	"strings"

	"quartet/rules/word"
)

// In a position that is asked about, a row is a guess and then one of ColourCodes for each
// of its letters, as in "CRANE01002": absent, elsewhere, or in its place.
const ColourCodes = "012"

// AskedRow returns the clues of such a row, which has as many colours as letters.
func AskedRow(text string) word.Row {
	results := [...]word.Result{word.Incorrect, word.Misplaced, word.Correct}
	characters := []rune(text)
	row := make(word.Row, len(characters)/2)
	for i := range row {
		row[i] = word.Clue{Letter: characters[i], Result: results[strings.IndexRune(ColourCodes, characters[len(row)+i])]}
	}
	return row
}
