package drill

import (
	"cmp"
	"maps"
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
)

// CommonLetters is how many of a language's letters count as common.
const CommonLetters = 10

// commonLetters returns the letters that most words have, the commonest first.
func commonLetters(words []string) []rune {
	counts := map[rune]int{}
	for _, w := range words {
		for _, letter := range slices.Compact(slices.Sorted(slices.Values([]rune(w)))) {
			counts[letter]++
		}
	}
	letters := slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return letters[:min(len(letters), CommonLetters)]
}

// Letters returns the common letters, the commonest first.
func (m *Maker) Letters() []rune { return slices.Clone(m.letters) }

// Uncommon returns the letters of a word that are not common.
func (m *Maker) Uncommon(w string) []rune { return Untested([]rune(w), string(m.letters)) }

// Doubled returns the first letter that a word has more than once, or 0.
func Doubled(w string) rune {
	letters := []rune(w)
	for i, letter := range letters {
		if slices.Contains(letters[i+1:], letter) {
			return letter
		}
	}
	return 0
}

// sortOpeners picks out the common words that make clearly good or clearly bad first guesses.
func (m *Maker) sortOpeners() {
	for _, w := range m.common {
		switch doubled, uncommon := Doubled(w) != 0, len(m.Uncommon(w)); {
		case !doubled && uncommon == 0:
			m.good = append(m.good, w)
		case doubled && uncommon > 0:
			m.doubled = append(m.doubled, w)
		case !doubled && uncommon > 1:
			m.rare = append(m.rare, w)
		}
	}
}

// Openers returns the first guesses that the drill with a hidden word offers: a good
// one, one with a doubled letter, and one with letters that are not common.
func (m *Maker) Openers(hidden string) (good, doubled, rare string) {
	chance := game.NewChance(hidden)
	return pick(&chance, m.good), pick(&chance, m.doubled), pick(&chance, m.rare)
}

// dealOpener hides a word in which the good first guess finds some letters. Each of the other two leaves
// at least half as many words again. In the later drills the one with rare letters has only two of them.
func (m *Maker) dealOpener(chance *game.Chance, number int) (Drill, bool) {
	hidden := pick(chance, m.common)
	good, doubled, rare := m.Openers(hidden)
	subtle := len(m.Uncommon(rare)) == 2
	missed := len(Untested([]rune(good), hidden))
	if subtle != (number > 2) || missed > 3 || slices.Contains([]string{good, doubled, rare}, hidden) {
		return Drill{}, false
	}
	return Drill{Hidden: hidden}, 3*m.leaves(good) <= 2*min(m.leaves(doubled), m.leaves(rare))
}

// leaves sums up how many common words a first guess leaves, over all that may be hidden.
func (m *Maker) leaves(guess string) (sum int) {
	sizes := map[[Letters]word.Clue]int{}
	for _, hidden := range m.common {
		sizes[[Letters]word.Clue(rowOf(guess, hidden))]++
	}
	for _, size := range sizes {
		sum += size * size
	}
	return sum
}
