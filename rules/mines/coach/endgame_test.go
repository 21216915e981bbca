package coach_test

import (
	"math"
	"math/bits"
	"testing"

	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// A tree plays every move against every layout, with no short cuts.
type tree struct {
	odds.Position
	known map[[2]uint64]int
}

func (t *tree) clue(layout uint64, cell int) (clue int8) {
	for _, n := range around(t.Position, cell) {
		clue += int8(layout >> n & 1)
	}
	return clue
}

// layouts returns the covered cells and the layouts that fit, a bit for each cell.
func (t *tree) layouts() (covered uint64, layouts []uint64) {
	for i, cell := range t.Cells {
		if cell == odds.Covered {
			covered |= 1 << i
		}
	}
	for layout := covered; layout != 0; layout = (layout - 1) & covered {
		fits := bits.OnesCount64(layout) == t.Mines
		for i, cell := range t.Cells {
			fits = fits && (cell < 0 || t.clue(layout, i) == cell)
		}
		if fits {
			layouts = append(layouts, layout)
		}
	}
	return covered, layouts
}

// best returns the layouts that best play wins.
func (t *tree) best(covered uint64, layouts []uint64) int {
	if len(layouts) == 1 {
		return 1
	}
	key := [2]uint64{covered, layouts[0]} // One layout gives all the clues.
	if _, ok := t.known[key]; !ok {
		for cell := range t.Cells {
			if covered>>cell&1 == 1 {
				t.known[key] = max(t.known[key], t.after(cell, covered, layouts))
			}
		}
	}
	return t.known[key]
}

// after returns the layouts that best play wins after opening a cell.
func (t *tree) after(cell int, covered uint64, layouts []uint64) (wins int) {
	byClue := map[int8][]uint64{}
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			byClue[t.clue(layout, cell)] = append(byClue[t.clue(layout, cell)], layout)
		}
	}
	for _, alike := range byClue {
		wins += t.best(covered&^(1<<cell), alike)
	}
	return wins
}

func TestEndgamesAgainstTheWholeTree(t *testing.T) {
	guesses := 0
	for seed := range 400 {
		follow(t, seed, 5, 4, 5, func(p odds.Position, hint coach.Hint, _ bool) {
			open := 0
			for _, cell := range p.Cells {
				if cell != odds.Covered {
					open++
				}
			}
			if hint.Reason != coach.Guess || len(p.Cells)-open > 12 {
				return
			}
			guesses++
			whole := tree{p, map[[2]uint64]int{}}
			covered, layouts := whole.layouts()
			best := whole.best(covered, layouts)
			if got := whole.after(hint.Cell, covered, layouts); got != best {
				t.Fatalf("%+v: cell %d wins on %d layouts, and the best on %d", p, hint.Cell, got, best)
			}
			for cell := range p.Cells {
				if covered>>cell&1 == 0 {
					continue
				}
				want := float64(whole.after(cell, covered, layouts)) / float64(best)
				review, err := coach.Coach{}.Judge(p, []int{cell}, true, nil)
				if err != nil || math.Abs(review.Skill-want) > 1e-9 {
					t.Fatalf("%+v: cell %d has skill %v, %v; want %v", p, cell, review.Skill, err, want)
				}
			}
		})
	}
	if guesses < 100 {
		t.Errorf("only %d guesses were tested", guesses)
	}
}
