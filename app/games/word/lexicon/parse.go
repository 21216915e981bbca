package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Parse reads a list from the text of its file:
//
//	# Comments come first.
//	words en 4 5
//	from 400 +CARD -CART
//	CARD
//	E*
//	T*
//	OLD
//	DARK*
//
// The header gives the language, the length and the number of words. The words
// come last, in order. Each leaves out the letters that it starts by sharing
// with the one before, so these are CARD, CARE, CART, COLD and DARK. A star
// marks an answer of the first edition. A "from" line is a later edition: its
// first day, and the answers that it adds and drops.
func Parse(data []byte) (*List, error) {
	p := parser{rest: string(data)}
	list, err := p.list()
	if err != nil {
		return nil, fmt.Errorf("word list: %w", err)
	}
	return list, nil
}

// parser hands out the lines of a list.
type parser struct {
	rest string
}

func (p *parser) line() string {
	line, rest, _ := strings.Cut(p.rest, "\n")
	p.rest = rest
	return strings.TrimSuffix(line, "\r")
}

func (p *parser) list() (*List, error) {
	for strings.HasPrefix(p.rest, "#") {
		p.line()
	}
	list, count, err := parseHeader(p.line())
	if err != nil {
		return nil, err
	}
	var changes []string
	for strings.HasPrefix(p.rest, "from ") {
		changes = append(changes, p.line())
	}
	if lines := strings.Count(p.rest, "\n"); lines != count || !strings.HasSuffix(p.rest, "\n") {
		return nil, fmt.Errorf("the header promises %d words, but %d whole lines follow", count, lines)
	}
	if err := p.words(list, count); err != nil {
		return nil, err
	}
	for _, change := range changes {
		if err := list.addEdition(change); err != nil {
			return nil, fmt.Errorf("edition %.20q: %w", change, err)
		}
	}
	return list, nil
}

// parseHeader returns a list without words, and how many it should get.
func parseHeader(line string) (*List, int, error) {
	fields := strings.Fields(line)
	if len(fields) != 4 || fields[0] != "words" {
		return nil, 0, fmt.Errorf(`the header is %.40q, not "words LANGUAGE LENGTH COUNT"`, line)
	}
	language, ok := Find(fields[1])
	if !ok {
		return nil, 0, fmt.Errorf("unknown language %.20q", fields[1])
	}
	length, err := strconv.Atoi(fields[2])
	if err != nil || length < MinLength || length > MaxLength {
		return nil, 0, fmt.Errorf("length %.20q is not from %d to %d", fields[2], MinLength, MaxLength)
	}
	count, err := strconv.Atoi(fields[3])
	if err != nil || count < 1 {
		return nil, 0, fmt.Errorf("count %.20q is not a positive number", fields[3])
	}
	return &List{language: language, length: length}, count, nil
}

// words reads count lines into the guesses and the first edition. The words
// are slices of a few long strings, which spares an allocation for each.
func (p *parser) words(list *List, count int) error {
	var (
		text     strings.Builder
		previous string
		answers  []string
		alphabet = newLetterSet(list.language.Alphabet)
	)
	text.Grow(count * (list.length + 2)) // room for some letters of two bytes
	list.guesses = make([]string, count)
	for i := range count {
		ending, isAnswer := strings.CutSuffix(p.line(), "*")
		shared, ok := sharedStart(previous, ending, list.length, alphabet)
		if !ok {
			return fmt.Errorf("word %d: %.20q does not complete %d letters of %s",
				i+1, ending, list.length, list.language.Alphabet)
		}
		start := text.Len()
		text.WriteString(shared)
		text.WriteString(ending)
		word := text.String()[start:]
		if word <= previous {
			return fmt.Errorf("word %d: %s is out of order after %s", i+1, word, previous)
		}
		list.guesses[i], previous = word, word
		if isAnswer {
			answers = append(answers, word)
		}
	}
	if len(answers) == 0 {
		return errNoAnswers
	}
	list.editions = []Edition{{Answers: answers}}
	return nil
}

var errNoAnswers = errors.New("no word is an answer")

// sharedStart returns as much of the previous word as makes ending a whole
// word. It fails if ending has too many letters, too few, or a foreign one.
func sharedStart(previous, ending string, length int, alphabet letterSet) (shared string, ok bool) {
	shared = previous
	letters := 0
	for _, r := range ending {
		if !alphabet.has(r) {
			return "", false
		}
		_, size := utf8.DecodeLastRuneInString(shared)
		shared = shared[:len(shared)-size]
		letters++
	}
	return shared, letters == length || letters < length && previous != ""
}

// letterSet is indexed by code point, which is quicker than searching a string.
type letterSet []bool

func newLetterSet(letters string) letterSet {
	set := make(letterSet, slices.Max([]rune(letters))+1)
	for _, r := range letters {
		set[r] = true
	}
	return set
}

func (s letterSet) has(r rune) bool { return int(r) < len(s) && s[r] }

// addEdition applies a "from" line to the newest edition.
func (l *List) addEdition(line string) error {
	fields := strings.Fields(line)
	if len(fields) < 3 {
		return errors.New("needs a day and at least one change")
	}
	newest := l.editions[len(l.editions)-1]
	from, err := strconv.Atoi(fields[1])
	if err != nil || from <= newest.From {
		return fmt.Errorf("must start after day %d", newest.From)
	}
	answers := slices.Clone(newest.Answers)
	for _, change := range fields[2:] {
		sign, word := change[0], change[1:]
		i, isAnswer := slices.BinarySearch(answers, word)
		switch {
		case sign == '+' && !isAnswer && l.Has(word):
			answers = slices.Insert(answers, i, word)
		case sign == '-' && isAnswer:
			answers = slices.Delete(answers, i, i+1)
		default:
			return fmt.Errorf("%.20q neither adds a guess to the answers nor drops an answer", change)
		}
	}
	if len(answers) == 0 {
		return errNoAnswers
	}
	l.editions = append(l.editions, Edition{From: from, Answers: answers})
	return nil
}
