package coach

import (
	"math/bits"
	"slices"

	"quartet/rules/mines/internal/logic"
)

const (
	endgameLayouts = 1000      // the most layouts that are searched
	endgameWork    = 3_000_000 // the most looks at a layout in one search
)

// An endgame finds the play that wins on the most of the layouts that are
// left. A layout has a bit for each of up to 64 unknown cells, set for a mine.
type endgame struct {
	cells   []int    // the cell of each bit
	around  []uint64 // the neighbours of each bit
	layouts []uint64
	known   map[uint64]int // the wins of sets of layouts, by their hash
	most    int            // the wins of the best guess

	work int
	stop func() bool
}

// newEndgame lists the layouts of a position, or returns nil if they are too many.
func newEndgame(s *study) *endgame {
	if s.field.Unknowns > 64 || s.layouts.Float() > endgameLayouts {
		return nil
	}
	e := &endgame{known: map[uint64]int{}, stop: s.stop}
	for i := range s.Cells {
		if s.field.State(i) == logic.Unknown {
			e.cells = append(e.cells, i)
		}
	}
	// With the cells beside clues first, a listing soon meets its dead ends.
	slices.SortStableFunc(e.cells, func(a, b int) int {
		return min(s.field.CountAround(b, logic.Clue), 1) - min(s.field.CountAround(a, logic.Clue), 1)
	})
	e.around = make([]uint64, len(e.cells))
	for bit, cell := range e.cells {
		for n := range s.field.Around(cell) {
			if other := slices.Index(e.cells, n); other >= 0 {
				e.around[bit] |= 1 << other
			}
		}
	}
	fields := make([]logic.Field, len(e.cells)+1)
	fields[0].Set(s.field)
	e.list(fields, 0, 0)
	return e
}

// list adds the layouts that fit fields[0], in which the cells before bit are
// decided as in layout. The other fields are room to work in.
func (e *endgame) list(fields []logic.Field, bit int, layout uint64) {
	f := &fields[0]
	if e.spend(len(e.cells)) || !f.Settle() || f.MinesLeft < 0 || f.MinesLeft > f.Unknowns {
		return
	}
	for ; bit < len(e.cells) && f.State(e.cells[bit]) != logic.Unknown; bit++ {
		if f.State(e.cells[bit]) == logic.Mine {
			layout |= 1 << bit
		}
	}
	if f.MinesLeft == 0 && f.Unknowns == 0 {
		e.layouts = append(e.layouts, layout)
		return
	}
	fields[1].Set(f)
	fields[1].Mark(e.cells[bit], logic.Mine)
	e.list(fields[1:], bit, layout)
	f.Mark(e.cells[bit], logic.Blank)
	e.list(fields, bit, layout)
}

// spend notes some work, and reports whether the search has to be given up.
func (e *endgame) spend(work int) bool {
	const poll = 1 << 16
	if e.work/poll != (e.work+work)/poll && e.stop() {
		e.work = endgameWork
	}
	e.work += work
	return e.work > endgameWork
}

// bestGuess returns the cell that wins most often, unless the search is given up.
func (e *endgame) bestGuess() (cell int, ok bool) {
	var bit int
	bit, e.most = e.guess(e.layouts)
	return e.cells[bit], e.work <= endgameWork
}

// winsAfter returns the layouts that best play wins after opening an unknown
// cell, unless the search is given up.
func (e *endgame) winsAfter(cell int) (wins int, ok bool) {
	e.work = 0
	wins = e.open(e.layouts, slices.Index(e.cells, cell), 0)
	return wins, e.work <= endgameWork
}

// wins returns how many of a set of layouts best play wins. It reorders the set.
func (e *endgame) wins(set []uint64) int {
	if len(set) == 1 {
		return 1
	}
	var hash, sometimes uint64
	always := ^uint64(0)
	for _, layout := range set {
		hash += scramble(layout)
		sometimes |= layout
		always &= layout
	}
	if wins, ok := e.known[hash]; ok {
		return wins
	}
	if e.spend(len(set)) {
		return 0
	}
	for bit, around := range e.around {
		if sometimes>>bit&1 == 0 && around&sometimes&^always != 0 && e.tells(set, bit) {
			return e.open(set, bit, 0)
		}
	}
	_, wins := e.guess(set)
	e.known[hash] = wins
	return wins
}

// guess returns the best cell to open when no safe cell tells anything, and its wins.
func (e *endgame) guess(set []uint64) (best, wins int) {
	var mined [64]int
	for _, layout := range set {
		for ; layout != 0; layout &= layout - 1 {
			mined[bits.TrailingZeros64(layout)]++
		}
	}
	var room [64]int
	safest := room[:0] // each holds a cell's count of mines above its bit
	for bit := range e.cells {
		if 0 < mined[bit] && mined[bit] < len(set) {
			safest = append(safest, mined[bit]<<6|bit)
		}
	}
	if e.spend(len(set)+len(safest)) || len(safest) == 0 {
		return 0, 0
	}
	slices.Sort(safest)

	// Any play wins on one layout. A cell that tells nothing can always wait.
	best, wins = safest[0]&63, 1
	for _, entry := range safest {
		bit := entry & 63
		if len(set)-mined[bit] <= wins {
			break
		}
		if e.tells(set, bit) {
			if w := e.open(set, bit, wins); w > wins {
				best, wins = bit, w
			}
		}
	}
	return best, wins
}

// tells reports whether a cell can show more than one clue.
func (e *endgame) tells(set []uint64, bit int) bool {
	var clues uint
	for _, layout := range set {
		if layout>>bit&1 == 0 {
			if clues |= 1 << bits.OnesCount64(layout&e.around[bit]); clues&(clues-1) != 0 {
				return true
			}
		}
	}
	return false
}

// open returns the wins after opening a cell, or anything up to floor if they
// are no more than that. It sorts the set by what the cell shows.
func (e *endgame) open(set []uint64, bit, floor int) int {
	e.work += len(set)
	safe := len(set)
	for i := len(set) - 1; i >= 0; i-- {
		if set[i]>>bit&1 == 1 {
			safe--
			set[i], set[safe] = set[safe], set[i]
		}
	}
	wins := 0
	for rest := set[:safe]; len(rest) > 0 && wins+len(rest) > floor; {
		clue, alike := bits.OnesCount64(rest[0]&e.around[bit]), 0
		for i, layout := range rest {
			if bits.OnesCount64(layout&e.around[bit]) == clue {
				rest[i], rest[alike] = rest[alike], layout
				alike++
			}
		}
		wins += e.wins(rest[:alike])
		rest = rest[alike:]
	}
	return wins
}

// scramble hashes a layout, so that the sum over a set identifies the set.
func scramble(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}
