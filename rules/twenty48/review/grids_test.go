package review_test

import (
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
