package main

import (
	"log"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
)

func minesGame() checker {
	const beginner = `"mode":"classic","width":9,"height":9,"mines":10`
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 100},
		players: []player[*model.Position]{
			{"careful", beginner, sweeper(2)},
			{"hasty", beginner, sweeper(15)},
		},
		tries: func(at *model.Position, chance *game.Chance) []string {
			return []string{sweeper(0)(at, chance), sweeper(100)(at, chance), sweeper(100)(at, chance)}
		},
		explainsLoss: true,
	}
}

// sweeper returns a player who opens a safest cell, but any covered one so many times in a hundred.
func sweeper(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		visible := at.Visible()
		position, err := odds.Parse(visible.Rows, visible.Mines)
		if err != nil {
			log.Fatal(err)
		}
		risks, err := odds.Chances(position, func() bool { return false })
		if err != nil {
			log.Fatal(err)
		}
		var cells []int
		least := 1.0
		for i, risk := range risks {
			if !at.Square(at.Cell(i)).Open {
				cells = append(cells, i)
				least = min(least, risk)
			}
		}
		if chance.IntN(100) >= lapses {
			cells = slices.DeleteFunc(cells, func(i int) bool { return risks[i] > least })
		}
		return mines.Move{Action: mines.Open, Cell: at.Cell(cells[chance.IntN(len(cells))])}.String()
	}
}
