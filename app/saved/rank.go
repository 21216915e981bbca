package saved

import (
	"cmp"

	"quartet/rules/game"
)

// merit compares two results at one start, whatever help they had. It is positive if a is the better.
func (m Measure) merit(a, b Result) int {
	won := a.Status == game.Won
	switch {
	case m != HighScore && a.Status != b.Status:
		return -trueFirst(won, !won)
	case m.lacks(a) || m.lacks(b):
		return 0
	case m == HighScore:
		return cmp.Compare(a.Score, b.Score)
	case m == LowTime && won:
		return cmp.Compare((b.Millis+50)/100, (a.Millis+50)/100) // in tenths, as the times are shown
	case m == LowTime:
		return cmp.Compare(a.Score, b.Score)
	case m == FewMoves && won:
		return cmp.Compare(b.Played, a.Played)
	}
	return 0
}

// Rank orders the results at one start: those without help first, and then the better first.
func (m Measure) Rank(a, b Result) int {
	return cmp.Or(trueFirst(!a.Assisted, !b.Assisted), m.merit(b, a))
}

// Beats reports whether a wins against b. A result with help beats none, and loses to any win without.
func (m Measure) Beats(a, b Result) bool {
	return !a.Assisted && (m.merit(a, b) > 0 || b.Assisted && (a.Status == game.Won || m == HighScore))
}
