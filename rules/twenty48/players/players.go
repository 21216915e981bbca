// Package players has models of people who play 2048 on a 4×4 grid, for tests and benchmarks.
package players

import (
	"math"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// A Player chooses a legal direction in a game that has one.
type Player func(g twenty48.Game, chance *game.Chance) twenty48.Direction

// Random takes any legal direction.
func Random(g twenty48.Game, chance *game.Chance) twenty48.Direction {
	for {
		d := twenty48.Direction(chance.IntN(4))
		if isLegal(g, d) {
			return d
		}
	}
}

// Circling presses the four keys in turn.
func Circling(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	keys := [...]twenty48.Direction{twenty48.Up, twenty48.Right, twenty48.Down, twenty48.Left}
	turn := g.Moves()
	for !isLegal(g, keys[turn%4]) {
		turn++
	}
	return keys[turn%4]
}

func isLegal(g twenty48.Game, d twenty48.Direction) bool {
	_, _, moved := g.Grid().Slide(d)
	return moved
}

// Tidy packs large tiles along a path that winds out from the upper left
// corner. It looks two moves ahead, and gives no thought to the new tiles.
func Tidy(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	d, _ := tidiest(g.Grid(), 2)
	return d
}

// Glancing is like [Tidy], but looks no further than the move that it makes.
func Glancing(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	d, _ := tidiest(g.Grid(), 1)
	return d
}

func tidiest(grid twenty48.Grid, moves int) (best twenty48.Direction, most float64) {
	for d := range twenty48.Right + 1 {
		next, _, moved := grid.Slide(d)
		if !moved {
			continue
		}
		order := 0.0
		for i, box := range [...]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12} {
			order += math.Ldexp(float64(next.At(box/4, box%4).Value), -i)
		}
		if moves > 1 {
			_, later := tidiest(next, moves-1)
			order += later
		}
		if order > most {
			best, most = d, order
		}
	}
	return best, most
}

// Slipping returns a player who plays like another, but one move in so many at random.
func Slipping(player Player, oneIn int) Player {
	return func(g twenty48.Game, chance *game.Chance) twenty48.Direction {
		if chance.IntN(oneIn) == 0 {
			return Random(g, chance)
		}
		return player(g, chance)
	}
}
