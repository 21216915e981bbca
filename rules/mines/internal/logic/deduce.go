package logic

// Settle marks all that follows from one clue at a time: a clue that has all
// its mines, or just room for them. It reports false if a clue cannot be met.
func (f *Field) Settle() bool {
	for len(f.pending) > 0 {
		clue := f.pending[len(f.pending)-1]
		c := f.cells[clue]
		if c.need < 0 || c.need > c.unknown {
			return false
		}
		f.pending = f.pending[:len(f.pending)-1]
		switch {
		case c.unknown == 0:
		case c.need == 0:
			f.markAround(clue, Safe)
		case c.need == c.unknown:
			f.markAround(clue, Mine)
		}
	}
	return true
}

func (f *Field) markAround(clue int, state State) {
	for n := range f.Around(clue) {
		if f.cells[n].state == Unknown {
			f.Mark(n, state)
		}
	}
}

// ComparePairs marks what follows from two overlapping clues, as in the 1-1
// and 1-2 patterns, and reports whether it marked anything. When it reports
// false, no pair decides any cell.
func (f *Field) ComparePairs() bool {
	before := f.Unknowns
	for a := range f.cells {
		if c := &f.cells[a]; c.changed {
			c.changed = false
			if c.unknown > 0 {
				f.compareWithOthers(a)
			}
		}
	}
	return f.Unknowns < before
}

func (f *Field) compareWithOthers(a int) {
	row, column := a/f.width, a%f.width
	for r := max(row-2, 0); r <= row+2 && r*f.width < len(f.cells); r++ {
		for c := max(column-2, 0); c <= min(column+2, f.width-1); c++ {
			if b := r*f.width + c; b != a && f.cells[b].state == Clue && f.cells[b].unknown > 0 {
				f.compare(a, b)
			}
		}
	}
}

// compare applies the rule for two clues: if one needs as many more mines than
// the other as it has cells of its own, those are mines, and the other's own
// cells are safe.
func (f *Field) compare(a, b int) {
	var shared int8
	for n := range f.Around(a) {
		if f.cells[n].state == Unknown && f.Distance(n, b) == 1 {
			shared++
		}
	}
	for range 2 {
		if f.cells[a].need-f.cells[b].need == f.cells[a].unknown-shared {
			f.markOwn(a, b, Mine)
			f.markOwn(b, a, Safe)
			return
		}
		a, b = b, a
	}
}

// markOwn marks the Unknown cells that are beside clue but not beside other.
func (f *Field) markOwn(clue, other int, state State) {
	for n := range f.Around(clue) {
		if f.cells[n].state == Unknown && f.Distance(n, other) > 1 {
			f.Mark(n, state)
		}
	}
}
