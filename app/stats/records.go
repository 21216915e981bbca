// Package stats works out the player's records, and shows them with the history of games.
package stats

import (
	"quartet/app/store"
	"quartet/rules/game"
)

// Measure is what tells a good game from a poor one.
type Measure int

// The measures.
const (
	HighScore Measure = iota
	LowTime           // of a game that was won
	FewMoves          // of a game that was won
	Wins              // nothing but the result
)

// of returns a result's value by this measure, and whether it has one.
func (m Measure) of(r store.Result) (value int, ok bool) {
	switch m {
	case LowTime:
		return r.Millis, r.Status == game.Won
	case FewMoves:
		return r.Played, r.Status == game.Won
	case HighScore:
		return r.Score, true
	default:
		return 0, false
	}
}

// Records are the player's results in one game, and the best of them. They never change.
type Records struct {
	Results []*store.Result // oldest first

	measure func(mode string) Measure
	best    map[string]int // by mode
}

// NewRecords finds the best unaided result in each mode.
func NewRecords(results []*store.Result, measure func(mode string) Measure) *Records {
	records := &Records{Results: results, measure: measure, best: map[string]int{}}
	for _, r := range results {
		if best, ok := records.Best(*r); ok {
			records.best[r.Mode] = best
		}
	}
	return records
}

// Best returns the record in a game's mode, with that game counted, and whether there is one.
func (records *Records) Best(r store.Result) (best int, ok bool) {
	if records == nil {
		return 0, false
	}
	best, ok = records.best[r.Mode]
	measure := records.measure(r.Mode)
	unaided, own := r.Unaided()
	value, measured := measure.of(unaided)
	switch {
	case !own || !measured:
		return best, ok
	case !ok:
		return value, true
	case measure == HighScore:
		return max(best, value), true
	}
	return min(best, value), true
}
