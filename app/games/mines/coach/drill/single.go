package drill

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

// mostShown is how many mines single clues may show in a drill about finding one.
const mostShown = 3

// showsFewMines reports whether single clues show just a few mines. In a hard drill no 1 shows any.
func (b *board) showsFewMines(hard bool) bool {
	if b.Status() != game.Playing {
		return false
	}
	p := b.position()
	var shown []int
	for _, proof := range pattern.Find(p) {
		if proof.Name != pattern.Full {
			continue
		}
		if hard && len(proof.Mines) == 1 {
			return false
		}
		shown = append(shown, proof.Mines...)
	}
	slices.Sort(shown)
	shown = slices.Compact(shown)
	return len(shown) > 0 && len(shown) <= mostShown
}

// FullClue returns the plainest clue that touches no more covered cells than mines, or nil.
// With a cell other than -1, it must show a mine there.
func FullClue(p odds.Position, cell int) (best *pattern.Proof) {
	for _, proof := range pattern.Find(p) {
		wanted := proof.Name == pattern.Full && (cell < 0 || slices.Contains(proof.Mines, cell))
		if wanted && (best == nil || len(proof.Mines) < len(best.Mines)) {
			best = &proof
		}
	}
	return best
}

func makeFull(seed string, number int) (Drill, bool) {
	chance := chanceFor(Full, seed, number)
	for range maxDeals {
		b, err := plan{}.deal(&chance, orientationOf(seed, number), false)
		if err == nil && b.showsFewMines(number > 3) {
			return Drill{Setup: b.Setup(), Moves: b.moves}, true
		}
	}
	return Drill{}, false
}
