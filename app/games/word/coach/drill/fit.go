package drill

import (
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
	"quartet/rules/game"
	"quartet/rules/word"
)

// playOut guesses words that agree with the clues, until no more than so many are left. It returns nil if that takes too long.
func (m *Maker) playOut(chance *game.Chance, first, hidden string, most int, allowed func(string) bool) []word.Row {
	const mostRows = 3
	rows := []word.Row{rowOf(first, hidden)}
	for {
		left := m.atLeast(lexicon.Rare, m.Left(rows))
		if len(left) <= most {
			return rows
		}
		others := slices.DeleteFunc(left, func(w string) bool { return w == hidden || !allowed(w) })
		if len(others) == 0 || len(rows) == mostRows {
			return nil
		}
		rows = append(rows, rowOf(pick(chance, others), hidden))
	}
}

// nearlySpelt reports whether rows have so many letters in place, and at most one still to be found.
func nearlySpelt(rows []word.Row, placed int) bool {
	known := Gather(rows)
	return known.Placed() == placed && placed+len(known.Loose) >= Letters-1
}

// dealClues plays until one word is left, with no doubled letter in it or in any guess.
func (m *Maker) dealClues(chance *game.Chance, number int) (Drill, bool) {
	hidden := pick(chance, m.single)
	rows := m.playOut(chance, pick(chance, m.single), hidden, 1, func(w string) bool { return m.familiar(w) && Doubled(w) == 0 })
	return Drill{Hidden: hidden, Rows: rows}, nearlySpelt(rows, []int{3, 4, 3, 3, 2}[min(number, Length)]) && len(m.Left(rows)) == 1
}

// dealFit plays until one word of the first edition is left; any word that fits is right.
// The later the drill, the fewer of its letters are in place.
func (m *Maker) dealFit(chance *game.Chance, number int) (Drill, bool) {
	hidden := pick(chance, m.common)
	rows := m.playOut(chance, pick(chance, m.common), hidden, 1, m.familiar)
	return Drill{Hidden: hidden, Rows: rows}, nearlySpelt(rows, []int{2, 4, 3, 2, 1}[min(number, Length)])
}

// dealDoubles plays until one word is left. In the third drill a row shows that a letter
// is there only once. In the others the word has a letter twice, and no row has shown that.
func (m *Maker) dealDoubles(chance *game.Chance, number int) (Drill, bool) {
	once := number == 3
	hidden, first := pick(chance, m.common), pick(chance, m.common)
	if (Doubled(hidden) == 0) != once || (Doubled(first) != 0) != once || once && OnlyOnce([]word.Row{rowOf(first, hidden)}) == 0 {
		return Drill{}, false
	}
	rows := m.playOut(chance, first, hidden, 1, func(w string) bool { return m.familiar(w) && Doubled(w) == 0 })
	known := Gather(rows)
	found := once || strings.ContainsRune(string(known.Pattern)+string(known.Loose), Doubled(hidden))
	placed := []int{4, 4, 3, 3, 3}[min(number, Length)]
	return Drill{Hidden: hidden, Rows: rows}, found && nearlySpelt(rows, placed) && len(m.Left(rows)) == 1
}

// OnlyOnce returns a letter that a row has both found once and ruled out, or 0.
func OnlyOnce(rows []word.Row) rune {
	for _, row := range rows {
		letter, found, faded := Doubled(row.Word()), 0, 0
		for _, clue := range row {
			switch {
			case clue.Letter != letter:
			case clue.Result == word.Incorrect:
				faded++
			default:
				found++
			}
		}
		if found == 1 && faded > 0 {
			return letter
		}
	}
	return 0
}
