package solver

import (
	"fmt"
	"math/bits"
	"slices"

	"quartet/rules/word"
)

const (
	maxLength  = word.MaxLength
	maxLetters = 32

	// foreign stands for any letter that no listed word has.
	foreign = maxLetters
)

// An alphabet numbers the letters of words of one length.
type alphabet struct {
	length  int
	letters []rune
	latin   [256]uint8 // one more than the number of each Latin-1 letter, as a short cut
}

// learn adds the letters of text, and checks its length.
func (a *alphabet) learn(text string) error {
	length := 0
	for _, r := range text {
		length++
		if a.number(r) != foreign {
			continue
		}
		if len(a.letters) == maxLetters {
			return fmt.Errorf("%q takes the alphabet past %d letters", text, maxLetters)
		}
		a.letters = append(a.letters, r)
		if int(r) < len(a.latin) {
			a.latin[r] = uint8(len(a.letters))
		}
	}
	if length != a.length {
		return fmt.Errorf("%q has %d letters, not %d", text, length, a.length)
	}
	return nil
}

func (a *alphabet) number(r rune) uint8 {
	if int(r) < len(a.latin) && a.latin[r] != 0 {
		return a.latin[r] - 1
	}
	if i := slices.Index(a.letters, r); i >= 0 {
		return uint8(i)
	}
	return foreign
}

// A spelling is a word made ready for comparing.
type spelling struct {
	letters  uint64            // the letters' numbers, a byte each from the lowest
	repeats  [maxLength]uint8  // how often each letter occurs before its place
	features [maxLength]uint16 // see numberFeatures; only a listed word has them
}

// spell returns the spelling of a text of the alphabet's length.
func (a *alphabet) spell(text string) spelling {
	spelt := spelling{letters: 0x7f * everyByte} // no letter has this number
	place := 0
	for _, r := range text {
		letter := a.number(r)
		spelt.repeats[place] = spelt.count(letter)
		spelt.letters ^= uint64(0x7f^letter) << (8 * place)
		place++
	}
	return spelt
}

const everyByte = 0x0101010101010101

func (w *spelling) letter(place int) uint8 {
	return uint8(w.letters >> (8 * place))
}

// count returns how often the word has a letter.
func (w *spelling) count(letter uint8) uint8 {
	differences := w.letters ^ uint64(letter)*everyByte
	return uint8(bits.OnesCount64(^(differences + 0x7f*everyByte) & (0x80 * everyByte)))
}

// A pattern says just what a row's colours say, in a form where no place
// depends on the colour of another. Each place has two bits: whether its letter
// is in place, and whether the answer has that letter at least as often as the
// guess has up to there. So a word satisfies the hard rule when its pattern
// has every bit of the one shown.
type pattern uint16

const (
	present pattern = 1 << iota
	inPlace
)

// compare returns the pattern that guess shows of answer.
func (a *alphabet) compare(guess, answer *spelling) pattern {
	var p pattern
	for place := range a.length {
		letter := guess.letter(place)
		if letter == answer.letter(place) {
			p |= inPlace << (2 * place)
		}
		if answer.count(letter) > guess.repeats[place] {
			p |= present << (2 * place)
		}
	}
	return p
}

// solved returns the pattern of a right guess.
func (a *alphabet) solved() pattern {
	return pattern(1<<(2*a.length) - 1)
}

func patternOf(row word.Row) pattern {
	var p pattern
	for place, c := range row {
		if c.Result == word.Correct {
			p |= inPlace << (2 * place)
		}
		spare := 0 // coloured copies of the letter, less the copies before this one
		for i, other := range row {
			if other.Letter == c.Letter && other.Result != word.Incorrect {
				spare++
			}
			if other.Letter == c.Letter && i < place {
				spare--
			}
		}
		if spare > 0 {
			p |= present << (2 * place)
		}
	}
	return p
}
