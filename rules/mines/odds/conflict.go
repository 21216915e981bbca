package odds

import (
	"errors"
	"slices"

	"quartet/rules/mines/internal/logic"
)

// Conflict returns the cells of some clues that no layout fits, whatever the number
// of mines. Each of them is needed for that, unless stop cut the search short. It
// returns nil if the clues agree, or are too hard to count. Stop is as for [Chances].
func Conflict(p Position, stop func() bool) []int {
	field, err := logic.Load(p.Width, p.Height, p.Mines, p.Cells)
	if err != nil {
		return nil
	}
	var clues []int
	for i, cell := range p.Cells {
		if int(cell) > field.UnknownAround(i) {
			return []int{i}
		}
		if cell >= 0 && field.UnknownAround(i) > 0 {
			clues = append(clues, i)
		}
	}
	if !disagree(p, clues, stop) {
		return nil
	}

	// Leave out ever shorter runs of clues, for as long as the rest still disagree.
	for run := len(clues); run > 1; {
		run = (run + 1) / 2
		for start := 0; start < len(clues) && (stop == nil || !stop()); {
			rest := slices.Concat(clues[:start], clues[min(start+run, len(clues)):])
			if disagree(p, rest, stop) {
				clues = rest
			} else {
				start += run
			}
		}
	}
	return clues
}

// disagree reports whether some of a position's clues are known to fit no layout.
func disagree(p Position, clues []int, stop func() bool) bool {
	field := logic.NewField(p.Width, p.Height, p.Mines)
	field.NoTotal = true
	for i, cell := range p.Cells {
		if cell != Covered {
			field.Mark(i, logic.Blank)
		}
	}
	for _, i := range clues {
		field.Open(i, int(p.Cells[i]))
	}
	counter := logic.Counter{Stop: stop}
	_, err := counter.Count(field)
	return errors.Is(err, ErrImpossible)
}
