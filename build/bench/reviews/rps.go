package main

import (
	"fmt"
	"strings"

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
		rules: checkMatch,
	}
}

// checkMatch checks that the findings count the notes, and that a better throw would have won.
func checkMatch(g *played[*model.Position, *model.Detail]) {
	counts := map[string]int{}
	for i, note := range g.notes {
		if !note.Faulty() {
			g.expect(note.Better == "", "only a mistake has a better throw", "round %d", i+1)
			continue
		}
		counts[note.Kind]++
		round, _ := g.positions[i+1].Latest()
		better, _ := model.ThrowOf(note.Better)
		g.expect(better.Beats(round.Computer) && round.Result() <= 0, "a better throw wins a round that was not won", "round %d", i+1)
	}
	told := false
	for _, f := range g.summary.Findings {
		if f.Move == 0 {
			continue
		}
		told = true
		count := counts[g.notes[f.Move-1].Kind]
		g.expect(count == 1 || strings.Contains(f.Text, fmt.Sprintf(" %d ", count)), "a finding counts the mistakes of its kind", "%d: %q", count, f.Text)
	}
	g.expect(told == (len(counts) > 0), "a finding leads to a mistake, if there is one", "%v", counts)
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
