package drill

import (
	"slices"

	"quartet/rules/game"
)

// WorthTesting reports whether to spend a guess on telling words apart, and not on one of them.
func WorthTesting(words, tries int) bool { return words > 2 && tries > 1 }

// dealSpend takes turns between two words that are left, a trap with tries to spare, and a trap on the last try.
func (m *Maker) dealSpend(chance *game.Chance, number int) (Drill, bool) {
	const trapSize = leastTrap + 1 // with one word fewer, trying them in turn is as quick
	switch number {
	case 1, 4:
		return m.dealInto(chance, trapSize, trapRows-1)
	case 3:
		d, ok := m.dealInto(chance, trapSize, trapRows)
		if !ok {
			return d, false
		}
		others := slices.DeleteFunc(m.Left(d.Rows), func(w string) bool { return w == d.Hidden })
		d.Rows = append(d.Rows, rowOf(pick(chance, others), d.Hidden))
		return d, true
	}
	hidden := pick(chance, m.common)
	rows := m.playOut(chance, pick(chance, m.single), hidden, 2, m.familiar)
	if len(rows) < 2 {
		return Drill{}, false
	}
	left := m.Left(rows)
	return Drill{Hidden: hidden, Rows: rows}, len(left) == 2 && m.familiar(left[0]) && m.familiar(left[1])
}
