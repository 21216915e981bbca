package chat

import (
	"slices"
	"strconv"
	"strings"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/game"
)

// The first two releases shared a daily result as a text, with a link that carries none.
// These forms never change, and are read without a word of any language:
//
//	Quartet · Word game · English · 5 letters · 2026-03-01 · Assisted
//	(squares)
//	Found in 4 guesses of six.
//	https://host/word
//
//	Quartet · Word game #60 · 4/6 · 💡 Assisted
//	English · 5 letters
//	(squares, or the sentence)
//	https://host/word?daily=2026-03-01&mode=en-5
//
// The second also shared a whole day, as "Word game · 4/6" and a link for each game.

const (
	separator = " · "
	// dailyMines is the one mode of those releases' daily Minesweeper.
	dailyMines = "classic-16x16-40-ng"
)

// Shared is a daily result as such a text tells it. It has no count of moves but in the word game.
type Shared struct {
	Game, Mode, Daily string
	saved.Claim
}

// isHeadline reports whether a line may begin a result of Quartet's. The line that names its mode does not.
func isHeadline(line string) bool {
	_, score, found := strings.Cut(line, separator)
	if !found {
		return false
	}
	if strings.Contains(line, "Quartet"+separator) {
		return true
	}
	score, _, _ = strings.Cut(score, separator)
	_, isWord := guessesOf(score)
	isMode := strings.Contains(line, "×") || languageOf(line) != ""
	return isWord || leadingDigits(score) > 0 && !isMode
}

// readShared takes the result in the lines from a headline to its link, if it is of a daily game.
func (r *reader) readShared(written string, lines []string, to address.Address) {
	result, found := secondRelease(lines, to)
	if to.Daily == "" {
		result, found = firstRelease(lines, to.Path)
	}
	d, err := day.Parse(result.Daily)
	switch {
	case !found || err != nil || d < day.First || !saved.IsName(result.Mode):
		return
	case d > r.last:
		r.Future++
		return
	case written == "":
		r.Nameless++
		return
	}
	id := saved.Start{Game: result.Game, Mode: result.Mode, Daily: result.Daily}.ID()
	sender := r.sender(written)
	if _, has := sender.Shared[id]; !has {
		sender.Shared[id] = result
	}
}

func firstRelease(lines []string, path string) (r Shared, found bool) {
	parts := strings.Split(lines[0], separator)
	at := slices.IndexFunc(parts, func(part string) bool {
		_, err := day.Parse(part)
		return err == nil
	})
	if at < 3 || len(lines) < 3 {
		return r, false
	}
	r.Daily, r.Assisted = parts[at], at < len(parts)-1
	size, _, _ := cutNumber(parts[at-1])
	sentence := lines[len(lines)-2]
	numbers := numbersIn(sentence)
	switch {
	case path == "/word" && languageOf(parts[2]) != "":
		first, _, ended := strings.Cut(sentence, ".")
		guesses := append(numbersIn(first), 0)[0] // six is written as a word, so a loss has no number
		setWord(&r, languageOf(parts[2])+"-"+strconv.Itoa(size), guesses)
		return r, ended && guesses <= maxRows
	case path == "/mines" && len(numbers) > 0:
		setMines(&r, numbers[0], strings.Contains(sentence, "3BV"))
		return r, true
	case path == "/2048" && len(numbers) == 2:
		set2048(&r, strconv.Itoa(size), numbers[0], numbers[1] >= 2048)
		return r, true
	}
	return r, false
}

func secondRelease(lines []string, to address.Address) (r Shared, found bool) {
	headline, _, assisted := strings.Cut(lines[0], separator+"💡")
	i := strings.LastIndex(headline, separator)
	if i < 0 || strings.Contains(headline[i:], "#") { // an invitation ends with the day's number
		return r, false
	}
	r.Daily, r.Assisted = to.Daily, assisted
	score := headline[i+len(separator):]
	number, unit, isNumber := cutNumber(score)
	switch to.Path {
	case "/word":
		guesses, isScore := guessesOf(score)
		setWord(&r, to.Mode, guesses)
		return r, isScore
	case "/mines":
		setMines(&r, number, unit == " s" || strings.HasPrefix(unit, " s "))
		return r, isNumber && to.Mode == ""
	case "/2048":
		set2048(&r, to.Mode, number, reached2048(lines, number))
		return r, isNumber && len(to.Mode) == len("4")
	}
	return r, false
}

// reached2048 looks for that tile among the squares or in the sentence. Without
// either it goes by the score, of which making the tile gives about 20,000.
func reached2048(lines []string, score int) bool {
	const headlineModeAndLink = 3
	if len(lines) <= headlineModeAndLink {
		return score >= 20_000
	}
	body := strings.Join(lines[2:len(lines)-1], "\n")
	numbers := numbersIn(body)
	return strings.ContainsAny(body, "🟪⬛") || len(numbers) == 2 && numbers[1] >= 2048
}

// languageOf returns the code of the language that a text begins with the name of, or "".
func languageOf(text string) string {
	for _, code := range i18n.Languages() {
		if strings.HasPrefix(text, i18n.Name(code)) {
			return code
		}
	}
	return ""
}

func setWord(r *Shared, mode string, guesses int) {
	r.Game, r.Played = "word", guesses
	if guesses == 0 {
		r.Played = maxRows
	}
	r.Mode, r.Status, r.Score = mode, statusOf(guesses > 0), r.Played
}

// setMines takes the milliseconds of a cleared board, or the cells that were opened on a lost one.
func setMines(r *Shared, number int, cleared bool) {
	const safeCells = 16*16 - 40
	if cleared {
		r.Millis, number = number, safeCells
	}
	r.Game, r.Mode = "mines", dailyMines
	r.Status, r.Score = statusOf(cleared), number
}

func set2048(r *Shared, mode string, score int, reached bool) {
	r.Game, r.Mode = "twenty48", mode
	r.Status, r.Score = statusOf(reached), score
}

func statusOf(won bool) game.Status {
	if won {
		return game.Won
	}
	return game.Lost
}
