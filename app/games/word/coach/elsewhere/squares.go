package elsewhere

import (
	"slices"
	"strings"
	"unicode"

	"quartet/rules/word"
)

// Sites differ in what a colour means, so the squares tell only how many
// guesses there were, how long, and whether the last one won.
const (
	winningSquares = "🟩🟢💚🟧🟠🧡🟥🔴"
	otherSquares   = "🟨🟡💛🟦🔵💙🟪🟣💜🟫⬛⬜⚫⚪🖤🤍◼◻◾◽▪▫■□🔲🔳"
)

func isSquare(r rune) bool { return strings.ContainsRune(winningSquares+otherSquares, r) }

// keepSquares is for [strings.Map].
func keepSquares(r rune) rune {
	if isSquare(r) {
		return r
	}
	return -1
}

// isWin reports whether a row is all of one colour that stands for a letter in its place.
func isWin(row []rune) bool {
	return strings.ContainsRune(winningSquares, row[0]) && !slices.ContainsFunc(row, func(r rune) bool { return r != row[0] })
}

// rowsOf returns a line's rows of squares. It has several if the paste lost its line breaks.
func rowsOf(line string) [][]rune {
	var rows [][]rune
	for field := range strings.FieldsSeq(line) {
		rows = append(rows, []rune(strings.Map(keepSquares, field)))
	}
	if all := slices.Concat(rows...); len(all) <= word.MaxLength {
		rows = [][]rune{all} // with or without spaces between the squares
	}
	return slices.DeleteFunc(rows, func(row []rune) bool { return len(row) < word.MinLength || len(row) > word.MaxLength })
}

// withoutCodes draws the squares that a chat writes as :green_square: and the like, and drops other such codes.
func withoutCodes(line string) string {
	before, rest, _ := strings.Cut(line, ":")
	code, after, closed := strings.Cut(rest, ":")
	if !closed {
		return line
	}
	isCode := code != "" && strings.Trim(code, "abcdefghijklmnopqrstuvwxyz_") == ""
	partsWords := !strings.Contains(code, "_") && strings.TrimRightFunc(before, unicode.IsLetter) != before
	if !isCode || partsWords {
		return before + ":" + withoutCodes(rest)
	}
	return before + squareOf(code) + withoutCodes(after)
}

// squareOf returns the square that a code stands for, or else a space.
func squareOf(code string) string {
	squares := map[string]string{
		"green": "🟩", "orange": "🟧", "red": "🟥", "yellow": "🟨", "blue": "🟦", "purple": "🟪", "black": "⬛", "white": "⬜",
	}
	for name := range strings.SplitSeq(code, "_") {
		if square, isColour := squares[name]; isColour {
			return square
		}
	}
	return " "
}
