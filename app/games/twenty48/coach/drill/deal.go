package drill

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// layOut returns a grid such as play towards the top left corner leaves: rows that grow
// shorter and tiles that grow smaller away from it, and a new tile. No merge can rival the largest.
func layOut(chance *game.Chance) twenty48.Grid {
	rows := make([][]int, size)
	top, length := 7+chance.IntN(3), size // the largest tile is from 128 to 512
	for row := range rows {
		rows[row] = make([]int, size)
		length = max(length-chance.IntN(2), 0)
		for column := range length {
			rows[row][column] = 1 << max(top-2-column-2*row-chance.IntN(2), 1+chance.IntN(3))
		}
	}
	rows[0][0] = 1 << top
	return withNewTile(gridOf(rows), chance)
}

// layOutPacked returns a grid that Left makes into a solid block with one gap and nothing to merge.
func layOutPacked(chance *game.Chance) twenty48.Grid {
	rows := hang([size]int{size, size, last, 0}, 0, chance)
	bottom := rows[last]
	bottom[1], bottom[2] = 0, bottom[1]
	return gridOf(rows)
}

// layOutBlocked returns a grid with a 2 in the top left corner, and the two largest tiles beside it.
func layOutBlocked(chance *game.Chance) twenty48.Grid {
	heights := [size]int{1 + chance.IntN(3), size, size - chance.IntN(2), chance.IntN(size)}
	rows := hang(heights, 1, chance)
	rows[0][0] = 2
	return withNewTile(gridOf(rows), chance)
}

// hang returns columns of some heights that begin at the top edge, with no two equal
// tiles side by side. The largest heads one of them, and those before that are small.
func hang(heights [size]int, first int, chance *game.Chance) [][]int {
	rows := make([][]int, size)
	top := 7 + chance.IntN(3)
	for row := range rows {
		rows[row] = make([]int, size)
		for column, height := range heights {
			if row >= height {
				continue
			}
			value := 2 << chance.IntN(3)
			if column >= first {
				value = max(value, 1<<max(top-1-(column-first)-2*row-chance.IntN(2), 0))
			}
			rows[row][column] = unlike(value, rows[max(row-1, 0)][column], rows[row][max(column-1, 0)])
		}
		rows[0][first] = 1 << top
	}
	return rows
}

// unlike halves a large value, or doubles a small one, until no neighbour has it.
func unlike(value int, neighbours ...int) int {
	large := value >= 8
	for slices.Contains(neighbours, value) {
		if large {
			value /= 2
		} else {
			value *= 2
		}
	}
	return value
}

// dislodge plays the move that pulls the largest tile out of the top left corner, and perhaps one more.
func dislodge(g twenty48.Grid, chance *game.Chance) twenty48.Grid {
	g = withNewTile(slid(g, []twenty48.Direction{twenty48.Down, twenty48.Right}[chance.IntN(2)]), chance)
	if chance.IntN(2) == 0 {
		g = withNewTile(slid(g, twenty48.Direction(chance.IntN(4))), chance)
	}
	return g
}

func withNewTile(g twenty48.Grid, chance *game.Chance) twenty48.Grid {
	empty := places(g, 0)
	if len(empty) == 0 {
		return g
	}
	return with(g, empty[chance.IntN(len(empty))], 2)
}

// turn gives a grid so many quarter turns, so that each drill has another corner than the last.
func turn(g twenty48.Grid, quarters int) twenty48.Grid {
	for range quarters % 4 {
		rows := g.Rows()
		for row := range size {
			for column := range size {
				rows[column][last-row] = g.At(row, column).Value
			}
		}
		g = gridOf(rows)
	}
	return g
}
