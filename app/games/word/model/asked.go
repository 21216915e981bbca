package model

import (
	"strings"

	"quartet/rules/word"
)

// ColourCodes say that a letter is absent, elsewhere, or in its place. In a position that is
// asked about, a row is a guess and then a code for each of its letters, as in "CRANE01002".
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
