package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// key is a word packed into a number, a byte to a letter, so that keys of one
// length sort as their words do. Reading a list then allocates no strings.
type key uint64

const letterBits = 8

// alphabet turns words into keys and back.
type alphabet struct {
	letters []rune  // sorted
	ranks   []uint8 // by code point: 1 for the first letter, 0 for no letter
}

func newAlphabet(letters string) alphabet {
	sorted := slices.Sorted(strings.SplitSeq(letters, ""))
	a := alphabet{letters: []rune(strings.Join(sorted, ""))}
	a.ranks = make([]uint8, slices.Max(a.letters)+1)
	for i, r := range a.letters {
		a.ranks[r] = uint8(i + 1)
	}
	return a
}

// rank returns a letter's byte in a key, or 0 for a foreign character.
func (a *alphabet) rank(r rune) key {
	if int(r) >= len(a.ranks) {
		return 0
	}
	return key(a.ranks[r])
}

// pack returns a word's key, if it is length letters of the alphabet.
func (a *alphabet) pack(word string, length int) (key, bool) {
	var k key
	for _, r := range word {
		rank := a.rank(r)
		if rank == 0 {
			return 0, false
		}
		k = k<<letterBits | rank
		length--
	}
	return k, length == 0
}

// unpack returns the words of length letters that the keys stand for.
func (a *alphabet) unpack(keys []key, length int) []string {
	var text strings.Builder // the words share its memory
	text.Grow(len(keys) * length)
	words := make([]string, len(keys))
	var word []byte
	for i, k := range keys {
		word = word[:0]
		for place := length - 1; place >= 0; place-- {
			word = utf8.AppendRune(word, a.letters[uint8(k>>uint(place*letterBits))-1])
		}
		text.Write(word)
		words[i] = text.String()[text.Len()-len(word):]
	}
	return words
}
