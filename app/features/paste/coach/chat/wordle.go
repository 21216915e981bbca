package chat

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/app/day"
)

// wordleZero is 19 June 2021, the day of Wordle's number 0.
const wordleZero day.Day = -1657

// A Wordle is one player's result of one day.
type Wordle struct {
	Guesses int // 0 for a loss

	doubtful bool // it may be another's: a result that is surely the sender's own takes its place
}

// A posting is a day's result as it stands in the chat, without its sender.
type posting struct {
	day     day.Day
	guesses int
	squares string
}

// readWordle takes the result that the first of a message's remaining lines may have.
// A sender's first result of a day stands, unless it is doubtful and a later one is not.
func (r *reader) readWordle(written string, lines []string) {
	p, inSentence, found := findWordle(lines[0])
	switch {
	case !found:
		return
	case p.day > r.last:
		r.Future++
		return
	case written == "":
		r.Nameless++
		return
	}

	sender := r.sender(written)
	postedByAnother := func(p posting) bool { return r.firstPoster[p] != nil && r.firstPoster[p] != sender }
	score := p
	p.squares = squaresFrom(lines)
	isMention := inSentence && p.squares == ""
	if isMention && postedByAnother(score) {
		return
	}
	// Two players can have the same squares, so a copy that no mark gives away counts while there is nothing else.
	result := Wordle{Guesses: p.guesses, doubtful: isMention || p.squares != "" && postedByAnother(p)}
	if old, has := sender.Wordle[p.day]; !has || old.doubtful && !result.doubtful {
		sender.Wordle[p.day] = result
	}
	for _, each := range []posting{score, p} {
		if r.firstPoster[each] == nil {
			r.firstPoster[each] = sender
		}
	}
}

// findWordle finds the likes of "Wordle 1,234 4/6" in a line, and reports whether words lead up to it.
func findWordle(line string) (p posting, inSentence, found bool) {
	const name = "wordle"
	if !strings.Contains(line, "/6") {
		return p, false, false
	}
	line = strings.ToLower(line)
	for at := 0; ; {
		i := strings.Index(line[at:], name)
		if i < 0 {
			return p, false, false
		}
		before := line[:at+i]
		at += i + len(name)
		previous, _ := utf8.DecodeLastRuneInString(before)
		p, found = readScore(line[at:])
		if found && !unicode.Is(unicode.Latin, previous) {
			return p, strings.ContainsFunc(before, unicode.IsLetter), true
		}
	}
}

// readScore reads " 1,234 4/6", which on a day of note has a symbol before the score.
func readScore(text string) (p posting, found bool) {
	number, rest, found := cutNumber(strings.TrimLeft(text, " #*_"))
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	guesses, isScore := guessesOf(rest)
	return posting{day: wordleZero + day.Day(number), guesses: guesses}, found && isScore
}

// guessesOf reads the "4/6" that begins a text. It gives 0 for "X/6".
func guessesOf(text string) (guesses int, found bool) {
	if text == "" || !strings.HasPrefix(text[1:], "/6") || leadingDigits(text[len("X/6"):]) > 0 {
		return 0, false
	}
	if '1' <= text[0] && text[0] <= '6' {
		return int(text[0] - '0'), true
	}
	return 0, text[0] == 'X' || text[0] == 'x'
}

func mentionsResult(text string) bool {
	_, _, found := findWordle(text)
	return found || isHeadline(text)
}

const squares = "🟩🟨⬛⬜🟧🟦"

func hasSquares(line string) bool {
	return strings.ContainsAny(line, squares) || strings.Contains(line, "_square:")
}

// maxRows is how many rows of squares a result has at most.
const maxRows = 6

// squaresFrom returns the rows of squares that follow a score, on its own line or below it.
func squaresFrom(lines []string) string {
	var rows strings.Builder
	if _, after, _ := strings.Cut(lines[0], "/6"); hasSquares(after) {
		rows.WriteString(after)
	}
	for _, line := range lines[1:min(len(lines), 1+maxRows)] {
		if !hasSquares(line) {
			break
		}
		rows.WriteString(line)
	}
	return rows.String()
}

// IsLoneGame reports whether a text that has no sender may be one word game: it has a score,
// squares, or little but a few words of one length.
func IsLoneGame(text string) bool {
	const maxBytes, maxWords, shortest, longest = 5000, 7, 4, 8
	if len(text) > maxBytes {
		return false
	}
	if strings.Contains(text, "/6") || hasSquares(text) {
		return true
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	ofLength := map[int]int{}
	for _, word := range words {
		n := utf8.RuneCountInString(word)
		ofLength[n]++
		if n >= shortest && n <= longest && ofLength[n] >= 2 && ofLength[n] <= maxWords && 3*ofLength[n] >= 2*len(words) {
			return true
		}
	}
	return false
}
