package word

import "fmt"

// Rule says how far a guess must follow the clues so far.
type Rule string

// The rules, from the most lenient.
const (
	// Normal accepts any guess.
	Normal Rule = "normal"
	// Hard keeps the previous guess's correct letters in place, and wants each
	// letter at least as often as it was marked correct or misplaced there.
	Hard Rule = "hard"
	// Strict accepts only guesses that agree with every clue.
	Strict Rule = "strict"
)

// A Row is the feedback on one guess.
type Row []Clue

// Word returns the guess that the row is about.
func (row Row) Word() string {
	letters := make([]rune, len(row))
	for i, clue := range row {
		letters[i] = clue.Letter
	}
	return string(letters)
}

// found counts how often the row shows that letter is in the answer.
func (row Row) found(letter rune) (count int) {
	for _, clue := range row {
		if clue.Letter == letter && clue.Result != Incorrect {
			count++
		}
	}
	return count
}

// Fault is a way in which a guess can go against a clue.
type Fault string

// The faults. [Hard] minds the first two.
const (
	Moved   Fault = "moved"   // the letter must stay at Position
	TooFew  Fault = "tooFew"  // it must occur at least Count times
	NotHere Fault = "notHere" // it cannot be at Position
	TooMany Fault = "tooMany" // it can occur at most Count times
)

// A RuleError names the letter for which a [Rule] refuses a guess.
type RuleError struct {
	Fault    Fault
	Letter   rune
	Position int // from 0
	Count    int
}

func (e *RuleError) Error() string {
	switch {
	case e.Fault == Moved:
		return fmt.Sprintf("letter %d must be %c", e.Position+1, e.Letter)
	case e.Fault == NotHere:
		return fmt.Sprintf("letter %d cannot be %c", e.Position+1, e.Letter)
	case e.Fault == TooFew && e.Count == 1:
		return fmt.Sprintf("the guess must contain %c", e.Letter)
	case e.Fault == TooFew:
		return fmt.Sprintf("the guess must contain %c %d times", e.Letter, e.Count)
	case e.Count == 0:
		return fmt.Sprintf("the word has no %c", e.Letter)
	}
	return fmt.Sprintf("the word has only %d %c", e.Count, e.Letter)
}

// Check returns a [*RuleError] if the rule refuses guess after the earlier
// rows, and [ErrLength] if the guess is not as long as they are.
func (r Rule) Check(earlier []Row, guess string) error {
	letters := []rune(Normalize(guess))
	for i, row := range earlier {
		if len(row) != len(letters) {
			return ErrLength
		}
		if r == Strict || r == Hard && i == len(earlier)-1 {
			if err := row.checkFound(letters); err != nil {
				return err
			}
		}
		if r == Strict {
			if err := row.checkRuledOut(letters); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkFound wants the guess to use all that the row found.
func (row Row) checkFound(guess []rune) error {
	for i, clue := range row {
		if clue.Result == Correct && guess[i] != clue.Letter {
			return &RuleError{Fault: Moved, Letter: clue.Letter, Position: i}
		}
	}
	for _, clue := range row {
		if found := row.found(clue.Letter); count(guess, clue.Letter) < found {
			return &RuleError{Fault: TooFew, Letter: clue.Letter, Count: found}
		}
	}
	return nil
}

// checkRuledOut wants the guess to avoid all that the row ruled out.
func (row Row) checkRuledOut(guess []rune) error {
	for i, clue := range row {
		found := row.found(clue.Letter)
		if clue.Result == Incorrect && count(guess, clue.Letter) > found {
			return &RuleError{Fault: TooMany, Letter: clue.Letter, Count: found}
		}
		if clue.Result != Correct && guess[i] == clue.Letter {
			return &RuleError{Fault: NotHere, Letter: clue.Letter, Position: i}
		}
	}
	return nil
}

func count(letters []rune, letter rune) (n int) {
	for _, l := range letters {
		if l == letter {
			n++
		}
	}
	return n
}
