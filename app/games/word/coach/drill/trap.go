package drill

import (
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
	"quartet/rules/game"
	"quartet/rules/word"
)

const (
	// trapRows leaves two tries, so only a guess that tells all the words apart is sure to win.
	trapRows = word.MaxGuesses - 2

	leastTrap    = 3 // words
	leastAnswers = 5 // common words that solve a drill, so that a player can think of one
)

// dealTrap plays into a family of look-alikes: three of them in the first drills, and then four.
func (m *Maker) dealTrap(chance *game.Chance, number int) (Drill, bool) {
	wanted := leastTrap
	if number == 0 || number > 2 {
		wanted++
	}
	return m.dealInto(chance, wanted, trapRows)
}

// dealInto plays so many guesses, which leave just the wanted number of look-alikes.
func (m *Maker) dealInto(chance *game.Chance, wanted, guesses int) (Drill, bool) {
	family := pick(chance, m.families)
	trap := m.pickTrap(chance, family, wanted)
	if trap == nil || len(m.Separating(trap)) < leastAnswers {
		return Drill{}, false
	}
	rows := m.playInto(chance, trap, guesses)
	ok := len(rows) == guesses && Gather(rows).Placed() == Letters-1 && len(m.Left(rows)) == wanted
	return Drill{Hidden: pick(chance, trap), Rows: rows}, ok
}

// pickTrap returns so many familiar words of a family, or nil. No word's own letter is also among the shared ones.
func (m *Maker) pickTrap(chance *game.Chance, family []string, size int) []string {
	own := Differing(family)
	var trap []string
	for i, w := range family {
		if m.familiar(w) && strings.Count(w, string(own[i])) == 1 {
			trap = append(trap, w)
		}
	}
	if len(trap) < size {
		return nil
	}
	for len(trap) > size {
		i := chance.IntN(len(trap))
		trap = slices.Delete(trap, i, i+1)
	}
	return trap
}

// playInto returns up to so many rows that leave all the words of a trap. The first two guesses
// are any common words without a letter in common, and the later ones agree with the clues.
func (m *Maker) playInto(chance *game.Chance, trap []string, guesses int) (rows []word.Row) {
	own := string(Differing(trap))
	for len(rows) < guesses {
		choice, barred := slices.Clone(m.common), own
		switch len(rows) {
		case 0:
		case 1:
			barred += rows[0].Word()
		default:
			choice = m.atLeast(lexicon.Familiar, m.Left(rows))
		}
		choice = slices.DeleteFunc(choice, func(w string) bool { return strings.ContainsAny(w, barred) })
		if len(choice) == 0 {
			break
		}
		rows = append(rows, rowOf(pick(chance, choice), trap[0]))
	}
	return rows
}

// Separating returns the common words that tell the words of a trap apart, the commonest first.
func (m *Maker) Separating(trap []string) (words []string) {
	if len(trap) < leastTrap {
		return nil
	}
	own := Differing(trap)
	for _, w := range m.common {
		if len(Untested(own, w)) <= 1 {
			words = append(words, w)
		}
	}
	return words
}

// Confused returns the first group of two or more words for which a guess would show the same row.
// It returns nil if the guess tells them all apart.
func Confused(words []string, guess string) []string {
	for _, w := range words {
		row := rowOf(guess, w)
		alike := slices.DeleteFunc(slices.Clone(words), func(other string) bool { return !slices.Equal(row, rowOf(guess, other)) })
		if len(alike) > 1 {
			return alike
		}
	}
	return nil
}

// Untested returns the letters that a guess lacks. It tells the words of a trap apart if it lacks
// at most one of the letters in which they differ.
func Untested(letters []rune, guess string) []rune {
	return slices.DeleteFunc(slices.Clone(letters), func(letter rune) bool { return strings.ContainsRune(guess, letter) })
}

// Differing returns each word's letter in the place where two or more look-alikes differ.
func Differing(words []string) (letters []rune) {
	first, second := []rune(words[0]), []rune(words[1])
	place := 0
	for first[place] == second[place] {
		place++
	}
	for _, w := range words {
		letters = append(letters, []rune(w)[place])
	}
	return letters
}

// familiesOf returns the groups of words that differ in one place, and have a word to spare beyond a trap.
func familiesOf(words []string) (families [][]string) {
	index := make(map[[Letters]rune]int, Letters*len(words))
	for _, w := range words {
		letters := [Letters]rune([]rune(w))
		for place := range letters {
			shared := letters
			shared[place] = blank
			i, ok := index[shared]
			if !ok {
				i = len(families)
				index[shared] = i
				families = append(families, nil)
			}
			families[i] = append(families[i], w)
		}
	}
	return slices.DeleteFunc(families, func(family []string) bool { return len(family) <= leastTrap })
}
