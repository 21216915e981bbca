package odds

import (
	"slices"
	"testing"

	"quartet/rules/game"
)

// someLayoutFits tries every layout, with any number of mines, against some of a position's clues.
func someLayoutFits(p Position, clues []int) bool {
	var covered []int
	for i, cell := range p.Cells {
		if cell == Covered {
			covered = append(covered, i)
		}
	}
	for layout := range 1 << len(covered) {
		isWrong := func(clue int) bool {
			around := 0
			for bit, cell := range covered {
				rows, columns := cell/p.Width-clue/p.Width, cell%p.Width-clue%p.Width
				if layout>>bit&1 == 1 && max(rows, -rows, columns, -columns) == 1 {
					around++
				}
			}
			return around != int(p.Cells[clue])
		}
		if !slices.ContainsFunc(clues, isWrong) {
			return true
		}
	}
	return false
}

func TestConflictIsCluesThatDisagreeAndAllAreNeeded(t *testing.T) {
	chance := game.NewChance("conflicts")
	sizes := map[int]int{}
	for range 400 {
		p := Position{Width: 5, Height: 3, Mines: chance.IntN(6), Cells: slices.Repeat([]int8{Covered}, 15)}
		var clues []int
		for range 7 {
			cell := chance.IntN(len(p.Cells))
			p.Cells[cell] = int8(1 + chance.IntN(2))
			clues = append(clues, cell)
		}
		conflict := Conflict(p, nil)
		sizes[min(len(conflict), 3)]++
		if (conflict == nil) != someLayoutFits(p, clues) || conflict != nil && someLayoutFits(p, conflict) {
			t.Fatalf("%v: the conflict is not %v", p, conflict)
		}
		for i := range conflict {
			if !someLayoutFits(p, slices.Concat(conflict[:i], conflict[i+1:])) {
				t.Fatalf("%v: the conflict %v does not need %d", p, conflict, conflict[i])
			}
		}
	}
	if len(sizes) != 4 {
		t.Errorf("the conflicts by size are %v, want some of none, one, two and more clues", sizes)
	}
}
