package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Parse reads the words of one of a list's files:
//
//	# Comments come first.
//	words en 4 5
//	from 400 +CARD -CART
//	CARD3
//	E*4
//	T*2
//	OLD!
//	DARK*4
//
// The header gives the language, the length and the number of words. The words
// come last, in order. Each leaves out the letters that it starts by sharing
// with the one before, so these are CARD, CARE, CART, COLD and DARK. A star
// marks an answer of the first edition. Last comes the word's [Usage]: "!" for
// [Offensive], nothing for [Unlikely], or a digit from 1 for [Rare]. A "from"
// line is a later edition: its first day, and the answers that it adds and drops.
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
	list.guesses, list.usage = make([]key, 0, count), make([]Usage, 0, count)
	if err := list.readWords(p.rest); err != nil {
		return nil, fmt.Errorf("word %d: %w", len(list.guesses)+1, err)
	}
	if len(list.editions[0].Answers) == 0 {
		return nil, errNoAnswers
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
	return &List{language: language, alphabet: newAlphabet(language.Alphabet), length: length}, count, nil
}

// readWords fills in the guesses and the first edition. It runs over every
// letter of a list while the player waits, so its loop makes few calls.
func (l *List) readWords(lines string) error {
	var (
		answers          []key
		previous, ending key
		letters          int // in ending
		isAnswer         bool
		usage            Usage
	)
	for _, r := range lines {
		switch rank := l.alphabet.rank(r); {
		case rank != 0 && !isAnswer && usage == Unlikely:
			ending = ending<<letterBits | rank
			letters++
		case r == '*' && !isAnswer && usage == Unlikely:
			isAnswer = true
		case r == '!' && usage == Unlikely:
			usage = Offensive
		case '0'+rune(Rare) <= r && r <= '0'+rune(Everyday) && usage == Unlikely:
			usage = Usage(r - '0')
		case r == '\r':
		case r != '\n':
			return fmt.Errorf("%q does not belong here", r)
		case letters > l.length || letters < l.length && previous == 0:
			return fmt.Errorf("has %d letters, not %d", letters, l.length)
		default:
			word := previous>>(letters*letterBits)<<(letters*letterBits) | ending
			if word <= previous {
				pair := l.alphabet.unpack([]key{word, previous}, l.length)
				return fmt.Errorf("%s is out of order after %s", pair[0], pair[1])
			}
			l.guesses, l.usage = append(l.guesses, word), append(l.usage, usage)
			if isAnswer {
				answers = append(answers, word)
			}
			previous, ending, letters, isAnswer, usage = word, 0, 0, false, Unlikely
		}
	}
	l.editions = []Edition{{Answers: l.alphabet.unpack(answers, l.length)}}
	return nil
}

var errNoAnswers = errors.New("no word is an answer")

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
