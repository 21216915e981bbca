package main

import (
	"quartet/app/games/twenty48/model"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func twenty48Game() checker {
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 40},
		players: []player[*model.Position]{
			{"keeps to a corner", `"size":4`, slider(5)},
			{"random", `"size":4`, slider(100)},
		},
		tries: func(at *model.Position, _ *game.Chance) []string { return slides(at) },
	}
}

// slides returns the moves that change a grid, those toward the lower left corner first.
func slides(at *model.Position) (moves []string) {
	for _, d := range []twenty48.Direction{twenty48.Down, twenty48.Left, twenty48.Right, twenty48.Up} {
		if _, _, moved := at.Grid().Slide(d); moved {
			moves = append(moves, d.String())
		}
	}
	return moves
}

// slider returns a player who slides toward a corner, but any way so many times in a hundred.
func slider(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		moves := slides(at)
		if chance.IntN(100) < lapses {
			return moves[chance.IntN(len(moves))]
		}
		return moves[0]
	}
}
