package catalog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/console"
)

// cycle returns a bot that plays the moves over and over.
func cycle(moves ...string) console.Player {
	turn := 0
	return func(map[string]any) (string, error) {
		turn++
		return moves[(turn-1)%len(moves)], nil
	}
}

// everyCell returns the moves that open a square board, row by row.
func everyCell(side int) (moves []string) {
	for cell := range side * side {
		moves = append(moves, fmt.Sprint("open ", cell/side, cell%side))
	}
	return moves
}

var botGames = []struct {
	name, options string
	moves         []string
}{
	{"rps", `"bestOf":5,"opponent":"adaptive"`, []string{"1", "3", "3"}},
	{"rps", `"endless":true`, []string{"1", "2", "stop"}},
	{"word", `"lang":"en"`, []string{"crane", "moist", "build", "xylem", "quaff", "jumpy"}},
	{"mines", `"mode":"campo","level":3`, everyCell(7)},
	{"mines", `"mode":"classic","width":9,"height":9,"mines":10,"noGuess":true`, append([]string{"flag 8 8", "flag 8 8"}, everyCell(9)...)},
	{"twenty48", `"size":3`, []string{"left", "left", "down", "right", "up"}},
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestBotSeesAndPlaysWhatTheConsoleWould(t *testing.T) {
	for _, c := range botGames {
		d := newDevice(t)
		tab, next := d.Open("/"), cycle(c.moves...)
		var states, moves []string
		run, err := tab.Run(c.name, "{"+c.options+"}", func(state map[string]any) (string, error) {
			move, err := next(state)
			states, moves = append(states, asJSON(state)), append(moves, move)
			return move, err
		}, `{"seed":7}`)
		d.Must(err)
		d.Check("what a run leaves", fmt.Sprint(tab.Address(), len(d.Exported()), tab.Await(c.name+".state")), "/0null")

		state := tab.Await(c.name+".start", `{"seed":7,`+c.options+`}`)
		for i, move := range moves {
			d.Check(c.name+" before "+move, states[i], state)
			state = tab.Await(c.name+".move", quote(move))
		}
		result := d.Results(c.name)[0]
		d.Check(c.name+" is over", result.Over, true)
		d.Check(c.name, asJSON(run.Results), asJSON([]console.Played{{Status: result.Status, Score: result.Score, Moves: result.Played, Record: recordOf(tab, c.name)}}))
	}
}

func TestSeedOfARunGivesItsGamesAgain(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	play := func(options, settings string) *console.Run {
		run, err := tab.Run("rps", options, cycle("1"), settings)
		d.Must(err)
		return run
	}
	first := play("null", `{"games":40}`)
	d.Check("with its seed", asJSON(play("{}", `{"games":40,"seed":`+quote(first.Seed)+`}`)), asJSON(first))
	d.Check("with its seed in the options", asJSON(play(`{"seed":`+quote(first.Seed)+`}`, `{"games":40}`)), asJSON(first))
	d.Check("another run has the same seed", play("{}", "null").Seed == first.Seed, false)
	d.Check("won", first.Won, strings.Count(asJSON(first.Results), `"status":"won"`))
	if first.Won == 0 || first.Won == len(first.Results) || len(first.Results) != 40 {
		t.Errorf("won %d of %d games against chance", first.Won, len(first.Results))
	}
	d.Check("moves reviewed", len(apptest.Decode[console.Review](tab, "review", asJSON(first.Results[1].Record)).Moves), first.Results[1].Moves)
}

func TestSummaryOfOneGameOrOfNoWinsClaimsLittle(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	for _, c := range botGames {
		run, err := tab.Run(c.name, "{"+c.options+"}", cycle(c.moves...), `{"seed":7}`)
		d.Must(err)
		rate, score := run.Summary.WinRate, run.Summary.MeanScore
		d.Check(c.name+"'s values", fmt.Sprint(rate.Value, score.Value), fmt.Sprint(run.Won, run.Results[0].Score))
		if rate.High-rate.Low < 0.75 || score.Low > score.Value/10 || score.High < max(score.Value, 1) {
			t.Errorf("one game of %s gives %+v", c.name, run.Summary)
		}
	}
	run, err := tab.Run("word", `{"lang":"en","answer":"plant"}`, cycle("crane"), `{"games":10}`)
	d.Must(err)
	d.Check("ten losses", fmt.Sprintf("%.2f", run.Summary), "{{0.00 0.00 0.28} {6.00 4.15 6.00}}")
}

func TestBotPlaysTodaysGameAndLeavesTheTry(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word?daily")
	run, err := tab.Run("word", `{"daily":true}`, cycle(answerOf(tab)), "null")
	d.Must(err)
	d.Check("won", run.Won, 1)
	d.Check("games in the history", len(d.Results("word")), 0)
}

func TestRunNamesWhatIsWrong(t *testing.T) {
	tab := newDevice(t).Open("/")
	for _, c := range []struct{ name, options, moves, settings, cause string }{
		{"chess", `{}`, "e4", `{}`, `"chess" is not one of the games: use mines,`},
		{"twenty48", `{"sise":4}`, "up", `{}`, `unknown option "sise"`},
		{"twenty48", `{}`, "up", `{"rounds":2}`, `unknown option "rounds"`},
		{"twenty48", `{}`, "up", `{"games":0}`, "games must be from 1 to 10000"},
		{"twenty48", `{}`, "up", `{"games":10001}`, "games must be from 1 to 10000"},
		{"twenty48", `{}`, "up", `{"games":1.5}`, "expected a whole number"},
		{"twenty48", `{}`, "up", `{"seed":[]}`, "seed: expected"},
		{"twenty48", `{"seed":1}`, "up", `{"seed":2}`, "seed: the options have another"},
		{"twenty48", `{"daily":true}`, "up", `{"seed":2}`, "takes no seed"},
		{"rps", `{"daily":true}`, "1", `{}`, "no daily game"},
		{"twenty48", `{"grid":[[0,0,0],[0,0,0],[0,0,2]]}`, "up,sideways", `{}`, `game 1, move 2: "sideways" was refused`},
		{"twenty48", `{"grid":[[2,0,0],[0,0,0],[0,0,0]]}`, "up", `{}`, `game 1, move 1: 1000 moves in a row changed nothing, the last of them "up"`},
		{"word", `{"lang":"en","answer":"plant"}`, "plant,crane,zzzzz", `{"games":2}`, `game 2, move 2: "zzzzz" was refused: ZZZZZ is not in the word list`},
		{"rps", `{"endless":true}`, "1", `{}`, `game 1, move 2001: the limit is 2000 moves before "stop"`},
		{"mines", `{"mode":"classic","layout":["..",".*"]}`, "flag 0 0", `{}`, "the limit is 100000 moves"},
	} {
		_, err := tab.Run(c.name, c.options, cycle(strings.Split(c.moves, ",")...), c.settings)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}
