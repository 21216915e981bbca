package drill

import (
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
