package main

import (
	"errors"
	"math"
	"slices"
)

// risks returns each covered cell's chance of a mine, by counting all the layouts that fit the board.
func (f *minefield) risks() []float64 {
	risks, total := make([]float64, len(f.mined)), 0.0
	f.layouts(premise{clues: f.cells(true), count: true}, func(laid []bool, near, far []int, left int) {
		ways := 1.0 // to lay the mines that are left in the far cells
		for i := range left {
			ways *= float64(len(far)-i) / float64(i+1)
		}
		total += ways
		for _, cell := range near {
			if laid[cell] {
				risks[cell] += ways
			}
		}
		for _, cell := range far {
			risks[cell] += ways * float64(left) / float64(len(far))
		}
	})
	for cell := range risks {
		risks[cell] /= total
	}
	return risks
}

// solveGuess takes the cells with the least risk for right. If those touch no number, it takes the ones with the fewest neighbours.
func (f *minefield) solveGuess() (solution, error) {
	s := solution{picture: f.String(), right: map[string]bool{}, uses: []string{"odds"}}
	risks, covered := f.risks(), f.cells(false)
	least := 1.0
	for _, cell := range covered {
		least = min(least, risks[cell])
	}
	if least == 0 {
		return s, errors.New("a cell is safe")
	}
	best := slices.DeleteFunc(slices.Clone(covered), func(cell int) bool { return math.Abs(risks[cell]-least) > 1e-9 })
	if among(f.around(best[0]), f.open) == 0 {
		s.uses = append(s.uses, "away")
		best = slices.DeleteFunc(best, func(cell int) bool { return len(f.around(cell)) > 3 })
	}
	for _, cell := range covered {
		s.right[f.move("open", cell)] = slices.Contains(best, cell)
	}
	return s, nil
}
