package elsewhere

import (
	"regexp"
	"strings"
)

// spelledColours is a row of colours in letters or digits, such as "bygbb", "-yg--" or "01200".
var spelledColours = regexp.MustCompile(`(?i)^[gybx012._-]{4,8}$`)

// squareOfCode draws the letters and digits of [spelledColours].
var squareOfCode = strings.NewReplacer(
	"g", "🟩", "2", "🟩",
	"y", "🟨", "1", "🟨",
	"b", "⬛", "x", "⬛", "0", "⬛", ".", "⬛", "_", "⬛", "-", "⬛",
)

// Coloured returns the guesses in a text, in upper case, and its rows of colours. A row has a
// digit for each letter: 0 if it is absent, 1 if it is elsewhere and 2 if it is in its place.
func Coloured(text string) (guesses, colours []string) {
	var drawn strings.Builder
	for line := range strings.Lines(text) {
		drawn.WriteString(withSquares(line) + "\n")
	}
	p := parse(drawn.String())
	var all []rune
	for _, row := range p.rows {
		all = append(all, row...)
	}
	inPlace, elsewhere := meanings(string(all))
	for _, row := range p.rows {
		colours = append(colours, strings.Map(func(square rune) rune {
			switch {
			case strings.ContainsRune(inPlace, square):
				return '2'
			case strings.ContainsRune(elsewhere, square):
				return '1'
			}
			return '0'
		}, string(row)))
	}
	guesses = p.wordsWhere(func(w pastedWord) bool { return foldedLength(w.text) == p.wordLength() })
	if len(guesses) < len(p.words) { // there are remarks to leave out
		guesses = p.played()
	}
	return guesses, colours
}

// withSquares draws the colours that a line spells out after a word of their length.
func withSquares(line string) string {
	fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n,;:=|\"", r) })
	for i := 1; i < len(fields); i++ {
		words := wordsOf(fields[i-1])
		if spelledColours.MatchString(fields[i]) && len(words) == 1 && length(words[0]) == len(fields[i]) {
			before, after, _ := strings.Cut(line, fields[i])
			line = strings.TrimRight(before, ": ") + " " + squareOfCode.Replace(strings.ToLower(fields[i])) + " " + after
		}
	}
	return line
}

// meanings returns the squares that stand for a letter in its place and for one elsewhere, given all that a game shows.
func meanings(squares string) (inPlace, elsewhere string) {
	const (
		green  = "🟩🟢💚"
		orange = "🟧🟠🧡"
		red    = "🟥🔴"
		yellow = "🟨🟡💛"
		blue   = "🟦🔵💙"
		purple = "🟪🟣💜"
	)
	switch {
	case strings.ContainsAny(squares, green):
		return green, yellow + orange + purple
	case strings.ContainsAny(squares, red+yellow): // as in the French Sutom, whose absent letters are blue
		return red + orange, yellow
	}
	return orange, blue + purple
}
