package noguess

import "quartet/rules/mines/internal/logic"

// elbowRoom is the fewest unknown cells among which mines are moved. Fewer are
// often stuck however their mines lie.
const elbowRoom = 12

// mend moves one mine to or from a place where play is stuck, and reports
// whether play can go on from there rather than from the first click. Mines go
// both ways, and the other end of the move is random, so they gather nowhere.
//
// The move may spoil an earlier deduction. Only playing again can tell.
func (b *board) mend() bool {
	f := &b.known
	stuck, ok := b.pick(func(i int) bool {
		return f.State(i) == logic.Unknown && f.CountAround(i, logic.Clue) > 0
	})
	goOn := ok && f.Unknowns >= elbowRoom && b.mends < f.Size()
	if !ok { // Mines wall in the unknown cells.
		stuck, ok = b.pick(func(i int) bool { return b.mined[i] && f.UnknownAround(i) > 0 })
	}
	if !ok {
		return false
	}
	other, ok := b.pick(func(i int) bool {
		return b.mined[i] != b.mined[stuck] && (!goOn || f.State(i) == logic.Unknown)
	})
	if !ok {
		return false
	}
	b.flip(stuck)
	b.flip(other)
	b.mends++
	return goOn
}

// pick draws one of the allowed cells that fit, if there is any.
func (b *board) pick(fits func(int) bool) (cell int, ok bool) {
	for i := range b.allowed {
		j := i + b.chance.IntN(len(b.allowed)-i)
		b.allowed[i], b.allowed[j] = b.allowed[j], b.allowed[i]
		if fits(b.allowed[i]) {
			return b.allowed[i], true
		}
	}
	return 0, false
}

// flip adds or removes a mine, and corrects the clues, open ones too.
func (b *board) flip(i int) {
	change := 1
	if b.mined[i] {
		change = -1
	}
	b.mined[i] = !b.mined[i]
	for n := range b.known.Around(i) {
		b.clues[n] += int8(change)
		if b.known.State(n) == logic.Clue {
			b.known.Amend(n, change)
		}
	}
}
