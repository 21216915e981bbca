package main

import (
	"quartet/app/games/rps/model"
	"quartet/rules/game"
	"quartet/rules/rps"
)

func rpsGame() checker {
	const (
		short = `"opponent":"adaptive","bestOf":9`
		long  = `"opponent":"adaptive","endless":true`
	)
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 100},
		players: []player[*model.Position]{
			{"random, short", short, thrower(0, nil)},
			{"random, long", long, thrower(0, nil)},
			{"likes rock", long, thrower(40, func(rps.Round) rps.Throw { return rps.Rock })},
			{"cycles, short", short, thrower(80, func(last rps.Round) rps.Throw { return last.Player.Counter() })},
			{"cycles, long", long, thrower(80, func(last rps.Round) rps.Throw { return last.Player.Counter() })},
			{"beats the last throw", long, thrower(50, func(last rps.Round) rps.Throw { return last.Computer.Counter() })},
			{"against chance", `"opponent":"random","bestOf":9`, thrower(0, nil)},
		},
	}
}

// longMatch is the number of rounds after which a player stops an endless match.
const longMatch = 60

// thrower returns a player who follows a habit so many times in a hundred, and otherwise throws at random.
func thrower(often int, habit func(last rps.Round) rps.Throw) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		if at.RoundCount() >= longMatch {
			if _, err := at.Play(model.StopMove); err == nil { // it is refused while the score is level
				return model.StopMove
			}
		}
		last, begun := at.Latest()
		if begun && chance.IntN(100) < often {
			return model.MoveOf(habit(last))
		}
		return model.MoveOf(model.Throws[chance.IntN(len(model.Throws))])
	}
}
