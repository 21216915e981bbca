package elsewhere

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/rules/word"
)

// A paste is what a text says of a game.
type paste struct {
	words  []pastedWord
	rows   [][]rune // of squares
	result result   // zero if the text has neither a score nor squares
}

// A pastedWord may be a guess, the answer or part of a remark.
type pastedWord struct {
	text          string // in upper case
	standsOut     bool   // it is in capitals, or its line hides a spoiler
	besideSquares bool
}

// A result is how a game ended.
type result struct {
	guesses int
	won     bool
	hard    bool
}

// parse reads a text line by line. A score such as 3/6* counts for more than the squares.
func parse(text string) paste {
	var p paste
	for line := range strings.Lines(text) {
		line = withoutSender(withoutCodes(withoutLinks(line)))
		rest, score, found := cutScore(line)
		if found && p.result.guesses == 0 {
			p.result = score
		}
		p.addLine(withoutLabel(withoutCounts(rest)))
	}
	if p.result.guesses == 0 && len(p.rows) > 0 {
		p.result = result{guesses: len(p.rows), won: isWin(p.rows[len(p.rows)-1])}
	}
	return p
}

// spoilerMarks writes the spoiler marks of forums as those of Discord.
var spoilerMarks = strings.NewReplacer(
	">!", "||", "!<", "||",
	"[spoiler]", "||", "[/spoiler]", "||",
	"<spoiler>", "||", "</spoiler>", "||",
)

func (p *paste) addLine(line string) {
	line = spoilerMarks.Replace(line)
	rows := rowsOf(line)
	p.rows = append(p.rows, rows...)
	for i, part := range strings.Split(line, "||") {
		hidden := i%2 == 1
		for _, typed := range wordsOf(part) {
			p.words = append(p.words, pastedWord{
				text:          word.Normalize(typed),
				standsOut:     hidden || typed == strings.ToUpper(typed),
				besideSquares: len(rows) > 0,
			})
		}
	}
}

// wordsOf returns the words of a text as they are typed, without the numbers
// round them. A digit within a word stays, as it is a typo.
func wordsOf(text string) []string {
	var words []string
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return !isInWord(r) }) {
		trimmed := strings.TrimLeftFunc(field, func(r rune) bool { return !unicode.IsLetter(r) })
		isOrdinal := strings.ContainsFunc(field, unicode.IsDigit) && len(trimmed) <= len("st")
		trimmed = strings.TrimRightFunc(trimmed, func(r rune) bool { return !unicode.IsLetter(r) && !isAccent(r) })
		if trimmed != "" && !isOrdinal {
			words = append(words, strings.Map(visible, trimmed))
		}
	}
	isSpelledOut := len(words) >= word.MinLength && !slices.ContainsFunc(words, func(w string) bool { return length(w) > 1 })
	if isSpelledOut {
		return []string{strings.Join(words, "")}
	}
	return words
}

func isInWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || isAccent(r) || visible(r) < 0
}

// isAccent reports whether r combines with the Latin letter before it.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

// visible is for [strings.Map]. It drops direction marks, soft hyphens and the like.
func visible(r rune) rune {
	if unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

func length(w string) int { return utf8.RuneCountInString(w) }

// wordLength returns the length of the rows or else that of most words, the later ones in a tie.
func (p paste) wordLength() int {
	if len(p.rows) > 0 {
		return len(p.rows[0])
	}
	counts, usual := map[int]int{}, 0
	for _, w := range p.words {
		n := foldedLength(w.text)
		counts[n]++
		if counts[n] >= counts[usual] {
			usual = n
		}
	}
	return usual
}

// foldedLength counts Œ as the two letters that it is in every language of the game.
func foldedLength(w string) int { return length(w) + strings.Count(w, "Œ") }

// played returns the words that are the game's. Where the result says how many
// guesses there were, it leaves out the remarks if a plain test tells them apart.
func (p paste) played() []string {
	n := p.wordLength()
	fits := func(w pastedWord) bool { return foldedLength(w.text) == n }
	standingOut := p.wordsWhere(func(w pastedWord) bool { return fits(w) && w.standsOut })
	if !p.result.won && p.result.guesses > 0 && len(standingOut) == p.result.guesses+1 {
		return standingOut // the last is the answer
	}
	for _, words := range [][]string{
		p.wordsWhere(func(w pastedWord) bool { return fits(w) && w.standsOut && w.besideSquares }),
		p.wordsWhere(func(w pastedWord) bool { return fits(w) && w.besideSquares }),
		standingOut,
		p.wordsWhere(fits),
	} {
		if len(words) > 0 && len(words) == p.result.guesses && !p.endsWithAnswer(words) {
			return words
		}
	}
	if 2*len(p.wordsWhere(fits)) < p.result.guesses {
		return nil // a result and a remark
	}
	return p.wordsWhere(func(pastedWord) bool { return true })
}

// endsWithAnswer reports whether a lost game's only word besides its guesses
// comes last, and may be its answer.
func (p paste) endsWithAnswer(guesses []string) bool {
	if p.result.won || len(p.words) != len(guesses)+1 {
		return false
	}
	last := p.words[len(guesses)].text
	return foldedLength(last) == p.wordLength() && !slices.Contains(guesses, last)
}

func (p paste) wordsWhere(test func(pastedWord) bool) []string {
	var words []string
	for _, w := range p.words {
		if test(w) {
			words = append(words, w.text)
		}
	}
	return words
}

// replaceWord returns a text with another word wherever old, which is in upper case, stands in it.
func replaceWord(text, old, other string) string {
	var replaced strings.Builder
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return !isInWord(r) })
		switch {
		case end < 0:
			end = len(text)
		case end == 0:
			_, end = utf8.DecodeRuneInString(text)
		}
		field := text[:end]
		if words := wordsOf(field); len(words) == 1 && word.Normalize(words[0]) == old {
			field = other
		}
		replaced.WriteString(field)
		text = text[end:]
	}
	return replaced.String()
}
