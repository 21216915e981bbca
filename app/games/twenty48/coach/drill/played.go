package drill

import (
	"fmt"

	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/search"
)

const (
	maxGames  = 2000 // far more than any set needs
	leastTile = 128  // the largest tile of an exercise is from this
	mostTile  = 1024 // to this
	slipEvery = 30   // moves, so that the pupil also gets into trouble
)

// fromPlay has a pupil play games, with a slip now and then, until a position makes an exercise of a set.
func fromPlay(player *search.Player, set course.Lesson, number int, chance *game.Chance) (twenty48.Grid, bool) {
	pupil := players.Slipping(course.Pupil(course.Merge), slipEvery)
	least := leastTile << chance.IntN(2)
	for range maxGames {
		g, err := twenty48.New(twenty48.Setup{}, fmt.Sprint(chance.Uint64()))
		for err == nil && g.Status() == game.Playing && g.Grid().Largest() <= mostTile {
			grid := g.Grid()
			if grid.Largest() >= least && teaches(set, number, grid) {
				grid = turn(gridOf(grid.Rows()), number)
				at := course.Read(grid)
				if taught := at.Moves(set); len(taught) == 1 && coachPlays(player, grid, taught[0]) {
					return grid, true
				}
			}
			g, err = g.Play(pupil(g, chance).String())
		}
	}
	return twenty48.Grid{}, false
}
