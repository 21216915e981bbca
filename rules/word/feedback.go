package word

import (
	"errors"
	"fmt"
)

// Result says what a letter of a guess tells about the answer.
type Result string

// The three results.
const (
	Correct   Result = "correct"   // the answer has this letter here
	Misplaced Result = "misplaced" // it has this letter somewhere else
	Incorrect Result = "incorrect" // it has no more of this letter
)

// A Clue is one letter of a guess, in upper case, with its result.
type Clue struct {
	Letter rune
	Result Result
}

// ErrLength is the error for a guess that is not as long as the answer.
var ErrLength = errors.New("the guess and the answer differ in length")

// Feedback returns a clue for each letter of guess, in order. Correct letters
// are matched first, and each letter of the answer is used once. Both words
// pass through [Normalize], so case doesn't matter.
func Feedback(guess, answer string) ([]Clue, error) {
	guessed, wanted := []rune(Normalize(guess)), []rune(Normalize(answer))
	if len(guessed) != len(wanted) {
		return nil, fmt.Errorf("%w: %d letters against %d", ErrLength, len(guessed), len(wanted))
	}

	clues := make([]Clue, len(guessed))
	unmatched := map[rune]int{}
	for i, letter := range guessed {
		clues[i] = Clue{letter, Correct}
		if letter != wanted[i] {
			clues[i].Result = Incorrect
			unmatched[wanted[i]]++
		}
	}
	for i, clue := range clues {
		if clue.Result == Incorrect && unmatched[clue.Letter] > 0 {
			clues[i].Result = Misplaced
			unmatched[clue.Letter]--
		}
	}
	return clues, nil
}
