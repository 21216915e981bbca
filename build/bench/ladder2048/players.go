package main

import (
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// A model stands in for a person. It always chooses a legal direction.
type model struct {
	name   string
	choose func(g twenty48.Game, chance *game.Chance) twenty48.Direction
}

// ladder returns the models, from the weakest to the strongest.
func ladder(player *search.Player) []model {
	glance := func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := player.Advise(g.Grid(), func() bool { return true })
		return advice.Best
	}
	coach := func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := player.Choose(g.Grid())
		return advice.Best
	}
	return []model{
		{"random", random},
		{"circles the four keys", circle},
		{"the coach's first glance, 1 move in 2 random", slipping(glance, 2)},
		{"keeps to a corner, and looks two moves ahead", snake},
		{"the coach's first glance, 1 move in 10 random", slipping(glance, 10)},
		{"the coach's first glance, 1 move in 50 random", slipping(glance, 50)},
		{"the coach", coach},
	}
}

// firstLegal returns the first of the directions that shifts something.
func firstLegal(g twenty48.Game, directions ...twenty48.Direction) twenty48.Direction {
	for _, d := range directions {
		if _, _, moved := g.Grid().Slide(d); moved {
			return d
		}
	}
	return directions[0]
}

func random(g twenty48.Game, chance *game.Chance) twenty48.Direction {
	for {
		d := twenty48.Direction(chance.IntN(4))
		if _, _, moved := g.Grid().Slide(d); moved {
			return d
		}
	}
}

func circle(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	keys := []twenty48.Direction{twenty48.Up, twenty48.Right, twenty48.Down, twenty48.Left}
	return firstLegal(g, append(keys[g.Moves()%4:], keys...)...)
}

func snake(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	d, _ := tidiest(g.Grid(), 2)
	return d
}

// tidiest returns the direction that best packs large tiles along a path that
// winds out from a corner, within so many moves and ignoring new tiles.
func tidiest(grid twenty48.Grid, moves int) (best twenty48.Direction, most float64) {
	for d := range twenty48.Right + 1 {
		next, _, moved := grid.Slide(d)
		if !moved {
			continue
		}
		order, weight := 0.0, 1.0
		for box := range 16 {
			row, column := box/4, box%4
			if row%2 == 1 {
				column = 3 - column
			}
			order += weight * float64(next.At(row, column).Value)
			weight /= 2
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

func slipping(choose func(twenty48.Game, *game.Chance) twenty48.Direction, oneIn int) func(twenty48.Game, *game.Chance) twenty48.Direction {
	return func(g twenty48.Game, chance *game.Chance) twenty48.Direction {
		if chance.IntN(oneIn) == 0 {
			return random(g, chance)
		}
		return choose(g, chance)
	}
}
