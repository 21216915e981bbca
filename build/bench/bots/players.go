package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"quartet/app/apptest"
	mines "quartet/app/games/mines/model"
	rpsmodel "quartet/app/games/rps/model"
	twenty48 "quartet/app/games/twenty48/model"
	wordmodel "quartet/app/games/word/model"
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/word"
)

// A bot is one player of one game.
type bot struct {
	game, options string
	player        string
	games         int
	decimals      int // of its mean score
	move          func(turn) (string, error)
}

// The options are those of the bots in the help.
const (
	rpsOptions   = `{"bestOf": 9, "opponent": "adaptive"}`
	wordOptions  = `{"lang": "en"}`
	minesOptions = `{"mode": "classic", "width": 9, "height": 9, "mines": 10, "noGuess": false}`
)

var bots = []bot{
	{"rps", rpsOptions, "random", 1000, 2, randomThrow},
	{"rps", rpsOptions, "coach", 1000, 2, coachsThrow},
	{"word", wordOptions, "random", 1000, 2, randomGuess()},
	{"word", wordOptions, "coach", 500, 2, coachsGuess},
	{"mines", minesOptions, "random", 1000, 1, randomCell},
	{"mines", minesOptions, "coach", 1000, 1, coachsCell},
	{"twenty48", `{}`, "random", 1000, 0, randomDirection},
	{"twenty48", `{}`, "coach", 10, 0, coachsDirection}, // each of its games takes half a minute
}

// A turn is all that a bot has to choose a move with.
type turn struct {
	device *apptest.Device
	chance *game.Chance
	state  map[string]any // as quartet.run gives it
}

// read puts the state into a value, as JSON.
func (t turn) read(into any) {
	data, err := json.Marshal(t.state)
	t.device.Must(err)
	t.device.Must(json.Unmarshal(data, into))
}

func (t turn) pick(moves []string) (string, error) { return moves[t.chance.IntN(len(moves))], nil }

func randomThrow(t turn) (string, error)     { return strconv.Itoa(1 + t.chance.IntN(3)), nil }
func randomDirection(t turn) (string, error) { return t.pick([]string{"up", "down", "left", "right"}) }

func coachsThrow(t turn) (string, error) {
	var state struct{ Rounds []rps.Round }
	t.read(&state)
	advice, err := rpsmodel.HintJob.Call(t.device.Context(), t.device.Coaches, state.Rounds)
	return advice.Move, err
}

// randomGuess returns a player of any accepted word, whatever the clues.
func randomGuess() func(turn) (string, error) {
	var accepted []string
	return func(t turn) (string, error) {
		if accepted == nil {
			tab := apptest.NewDevice(t.device.TB).Open("/")
			accepted = apptest.Decode[struct{ Guesses []string }](tab, "word.list", wordOptions).Guesses
		}
		return t.pick(accepted)
	}
}

func coachsGuess(t turn) (string, error) {
	var state struct {
		Lang   string
		Length int
		Rule   word.Rule
		Rows   [][]wordmodel.PlainClue
	}
	t.read(&state)
	q := wordmodel.Question{Lang: state.Lang, Length: state.Length, Rule: state.Rule}
	for _, plain := range state.Rows {
		var row word.Row
		for _, clue := range plain {
			row = append(row, word.Clue{Letter: []rune(clue.Letter)[0], Result: clue.Result})
		}
		q.Rows = append(q.Rows, row)
	}
	advice, err := wordmodel.HintJob.Call(t.device.Context(), t.device.Coaches, q)
	return advice.Move, err
}

func randomCell(t turn) (string, error) {
	var seen mines.Visible
	t.read(&seen)
	var moves []string
	for row, marks := range seen.Rows {
		for column, mark := range marks {
			if mark == '.' {
				moves = append(moves, fmt.Sprint("open ", row, column))
			}
		}
	}
	return t.pick(moves)
}

func coachsCell(t turn) (string, error) {
	var seen mines.Visible
	t.read(&seen)
	seen.SafeStart = strings.Trim(strings.Join(seen.Rows, ""), ".") == ""
	advice, err := mines.HintJob.Call(t.device.Context(), t.device.Coaches, seen)
	return advice.Move, err
}

func coachsDirection(t turn) (string, error) {
	var state struct{ Grid [][]int }
	t.read(&state)
	return twenty48.BestJob.Call(t.device.Context(), t.device.Coaches, twenty48.Question{Grid: state.Grid})
}
