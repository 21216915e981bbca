package elsewhere

import (
	"slices"
	"strings"
	"unicode"

	"quartet/rules/word"
)

// These functions take from a line what sites and chats put round a game.

func withoutLinks(line string) string {
	isLink := func(field string) bool {
		return strings.Contains(field, "://") || strings.HasPrefix(field, "www.") || strings.Contains(field, ".com/")
	}
	return strings.Join(slices.DeleteFunc(strings.Fields(line), isLink), " ")
}

// withoutSender drops the time and the name that begin a message, as in
// "04/11/2024, 08:15 - Ada: ", or a whole line such as "Ada — Today at 08:15".
func withoutSender(line string) string {
	for i := 1; i+2 < len(line); i++ {
		if isDigit(line[i-1]) && line[i] == ':' && isDigit(line[i+1]) && isDigit(line[i+2]) {
			_, message, found := strings.Cut(line[i:], ": ")
			_, _, hasScore := cutScore(line)
			if found || !hasScore {
				return message
			}
		}
	}
	return line
}

// cutScore finds a score such as 3/6* or X/6, and returns the line without it.
// What stands before it goes too if that is a title, such as "Wordle 1,234".
func cutScore(line string) (rest string, score result, found bool) {
	for i := 0; i+len("X/6") <= len(line); i++ {
		before, count, after := line[:i], line[i], line[i+1:]
		after, isOfSix := strings.CutPrefix(after, "/6")
		isDate := strings.HasSuffix(before, "/") || strings.HasPrefix(after, "/")
		if !isOfSix || isDate || i > 0 && isDigit(line[i-1]) || after != "" && isDigit(after[0]) {
			continue
		}
		switch {
		case '1' <= count && count <= '0'+word.MaxGuesses:
			score = result{guesses: int(count - '0'), won: true}
		case count == 'X' || count == 'x' || count == '-':
			score = result{guesses: word.MaxGuesses}
		default:
			continue
		}
		score.hard = strings.HasPrefix(strings.TrimPrefix(after, `\`), "*") && !strings.HasPrefix(line, "*")
		if strings.ContainsFunc(before, unicode.IsDigit) || len(wordsOf(before)) < max(score.guesses, 2) {
			before = ""
		}
		return before + " " + after, score, true
	}
	return line, result{}, false
}

// withoutCounts drops brackets such as "(12 left)".
func withoutCounts(line string) string {
	before, inside, _ := strings.Cut(line, "(")
	inside, after, closed := strings.Cut(inside, ")")
	if !closed {
		return line
	}
	if inside != "" && isDigit(inside[0]) {
		inside = ""
	}
	return before + " " + inside + " " + withoutCounts(after)
}

// withoutLabel drops the likes of "My guesses:" and "Guess 1:", but not the guess of "CRANE: 12 left".
func withoutLabel(line string) string {
	label, rest, found := strings.Cut(line+" ", ": ")
	rest = strings.TrimSpace(rest)
	beginsWithCount := rest != "" && isDigit(rest[0]) && len(wordsOf(rest)) <= 2
	if !found || beginsWithCount || rest != "" && len(wordsOf(rest)) == 0 {
		return line
	}
	return strings.Map(keepSquares, label) + " " + rest
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
