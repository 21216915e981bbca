package review_test

import (
	"math"
	"slices"

	"quartet/rules/twenty48"
)

// These are slow and obvious questions about a grid's rows.

func slide(g twenty48.Grid, d twenty48.Direction) [][]int {
	next, _, _ := g.Slide(d)
	return next.Rows()
}

func gridOf(rows [][]int) twenty48.Grid {
	g, err := twenty48.NewGrid(rows)
	if err != nil {
		panic(err)
	}
	return g
}

func largest(rows [][]int) int { return slices.Max(slices.Concat(rows...)) }

func inCorner(rows [][]int) bool {
	n := len(rows) - 1
	return max(rows[0][0], rows[0][n], rows[n][0], rows[n][n]) == largest(rows)
}

func at(rows [][]int, boxes ...int) (values []int) {
	for _, box := range boxes {
		values = append(values, slices.Concat(rows...)[box])
	}
	return values
}

func beside(rows [][]int, box int) (values []int) {
	for r, row := range rows {
		for c, value := range row {
			if down, across := r-box/len(rows), c-box%len(rows); down*down+across*across == 1 {
				values = append(values, value)
			}
		}
	}
	return values
}

func tally(rows [][]int, value int) int {
	return len(slices.DeleteFunc(slices.Concat(rows...), func(v int) bool { return v != value }))
}

func touch(rows [][]int, one, other int) bool {
	for box, value := range slices.Concat(rows...) {
		if value == one && slices.Contains(beside(rows, box), other) {
			return true
		}
	}
	return false
}

// canMake reports whether some direction makes a tile of at least this value.
func canMake(rows [][]int, value int) bool {
	for d := range twenty48.Right + 1 {
		for v := value; v <= 2*largest(rows); v *= 2 {
			if tally(slide(gridOf(rows), d), v) > tally(rows, v) {
				return true
			}
		}
	}
	return false
}

// valleys counts the tiles between two larger ones.
func valleys(rows [][]int) (count int) {
	last := len(rows) - 1
	for r, row := range rows {
		for c, v := range row {
			across := c > 0 && c < last && row[c-1] > v && row[c+1] > v
			down := r > 0 && r < last && rows[r-1][c] > v && rows[r+1][c] > v
			if v > 0 && (across || down) {
				count++
			}
		}
	}
	return count
}

func legalMoves(rows [][]int) (count int) {
	for d := range twenty48.Right + 1 {
		if _, _, moved := gridOf(rows).Slide(d); moved {
			count++
		}
	}
	return count
}

// chanceOfFewerMoves tries every new tile, a 2 nine times for each 4.
func chanceOfFewerMoves(rows [][]int, than int) float64 {
	var fewer, all float64
	for _, row := range rows {
		for c := range row {
			if row[c] != 0 {
				continue
			}
			for _, row[c] = range []int{2, 2, 2, 2, 2, 2, 2, 2, 2, 4} {
				all++
				if legalMoves(rows) < than {
					fewer++
				}
			}
			row[c] = 0
		}
	}
	return fewer / all
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// merges reports whether a direction joins two tiles of a value: the smaller tiles then add up to less.
func merges(rows [][]int, d twenty48.Direction, value int) bool {
	sum := func(rows [][]int) (sum int) {
		for v := 2; v <= value; v *= 2 {
			sum += v * tally(rows, v)
		}
		return sum
	}
	return sum(slide(gridOf(rows), d)) < sum(rows)
}

func canMerge(rows [][]int, value int) bool {
	return merges(rows, twenty48.Left, value) || merges(rows, twenty48.Up, value)
}

// meanOfBest returns the mean, over the new tiles, of the best that a legal direction is rated.
func meanOfBest(rows [][]int, rate func(rows [][]int, d twenty48.Direction) float64) (mean float64) {
	empty := float64(tally(rows, 0))
	for _, row := range rows {
		for c := range row {
			if row[c] != 0 {
				continue
			}
			for tile, chance := range map[int]float64{2: 0.9, 4: 0.1} {
				row[c] = tile
				best := 0.0
				for d := range twenty48.Right + 1 {
					if _, _, moved := gridOf(rows).Slide(d); moved {
						best = max(best, rate(rows, d))
					}
				}
				mean += best * chance / empty
			}
			row[c] = 0
		}
	}
	return mean
}

// chanceOf returns the chance of making so many more moves or, given a value, of merging two such tiles within them.
func chanceOf(slid [][]int, moves, value int) float64 {
	return meanOfBest(slid, func(rows [][]int, d twenty48.Direction) float64 {
		switch {
		case value == 0 && moves == 1, value > 0 && merges(rows, d, value):
			return 1
		case moves == 1:
			return 0
		}
		return chanceOf(slide(gridOf(rows), d), moves-1, value)
	})
}

func chanceOfMerge(rows [][]int, d twenty48.Direction, value int) float64 {
	if merges(rows, d, value) {
		return 1
	}
	return chanceOf(slide(gridOf(rows), d), 3, value)
}

func meanRoom(slid [][]int, moves int) float64 {
	if moves == 0 {
		return float64(tally(slid, 0))
	}
	return meanOfBest(slid, func(rows [][]int, d twenty48.Direction) float64 { return meanRoom(slide(gridOf(rows), d), moves-1) })
}

// distance counts the rows and columns between the two nearest tiles of a value.
func distance(rows [][]int, value int) float64 {
	least, size := math.Inf(1), len(rows)
	for i, one := range slices.Concat(rows...) {
		for j, other := range slices.Concat(rows...) {
			if i != j && one == value && other == value {
				least = min(least, math.Abs(float64(i/size-j/size))+math.Abs(float64(i%size-j%size)))
			}
		}
	}
	return least
}
