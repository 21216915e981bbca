package word

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoWord is the error for a list in which no word fits.
var ErrNoWord = errors.New("no word fits")

// Choose returns a uniformly random word that has length letters, as it stands
// in words. Unless mayRepeat is set, no letter occurs twice in it, whatever
// its case. intN draws a uniform number in [0, n).
func Choose(words []string, length int, mayRepeat bool, intN func(n int) int) (string, error) {
	var fitting []string
	for _, word := range words {
		letters := []rune(Normalize(word))
		if len(letters) == length && (mayRepeat || !repeats(letters)) {
			fitting = append(fitting, word)
		}
	}
	switch {
	case len(fitting) > 0:
		return fitting[intN(len(fitting))], nil
	case mayRepeat:
		return "", fmt.Errorf("%w: none has %d letters", ErrNoWord, length)
	}
	return "", fmt.Errorf("%w: none has %d letters that all differ", ErrNoWord, length)
}

func repeats(letters []rune) bool {
	for i, letter := range letters {
		if slices.Contains(letters[:i], letter) {
			return true
		}
	}
	return false
}
