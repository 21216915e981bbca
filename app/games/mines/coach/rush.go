package coach

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"quartet/app/games/mines/coach/drill"
	"quartet/app/games/mines/model"
	"quartet/rules/game"
)

// A rushStage says which drills a rush draws its patterns from, up to a number. Friends share seeds, so the stages never change.
type rushStage struct {
	until   int
	sets    []string
	reduced bool // known mines have to be taken off the clues
}

var rushStages = []rushStage{
	{3, []string{drill.Satisfied}, false},
	{7, []string{drill.OneOne, drill.OneTwo}, false},
	{15, []string{drill.OneTwoOne, drill.OneTwoTwoOne, drill.OneOne, drill.OneTwo}, false},
	{23, []string{drill.OneTwoOne, drill.OneTwoTwoOne, drill.OneOne, drill.OneTwo}, true},
	{0, []string{drill.OneTwoOne, drill.OneTwoTwoOne, drill.OneOne, drill.OneTwo, drill.MineCount}, true}, // for the rest
}

// rushDrill returns the set and the number within it of a rush's pattern.
// Each round of a stage has all its sets, in an order of its own.
func rushDrill(place model.RushPlace) (set string, number int) {
	stage, first := rushStages[0], 0
	for _, next := range rushStages[1:] {
		if place.Number >= stage.until {
			stage, first = next, stage.until
		}
	}
	round, turn := (place.Number-first)/len(stage.sets), (place.Number-first)%len(stage.sets)
	chance := game.NewChance(fmt.Sprint(place.Seed, " ", first, " ", round))
	left := slices.Clone(stage.sets)
	for range turn + 1 {
		i := chance.IntN(len(left))
		set = left[i]
		left = slices.Delete(left, i, i+1)
	}
	if stage.reduced {
		return set, drill.Plain + 1 + chance.IntN(drill.Length-drill.Plain)
	}
	return set, 1 + chance.IntN(4) // one for each side of the board
}

// rushPattern makes a pattern with its answers, so that the page can judge a tap at once.
// It deals again until a blind tap is at least as likely to be wrong as right.
func rushPattern(ctx context.Context, place model.RushPlace) (model.RushPattern, error) {
	set, number := rushDrill(place)
	for deal := 0; ; deal++ {
		d, err := drill.Make(set, fmt.Sprint("rush ", place.Seed, " ", place.Number, " ", deal), number)
		if err != nil {
			return model.RushPattern{}, err
		}
		p, wrong, err := withAnswers(ctx, set, d)
		if err != nil || wrong >= len(p.Safe) {
			return p, err
		}
	}
}

// withAnswers returns a drill as a pattern, and how many of its cells are wrong answers.
func withAnswers(ctx context.Context, set string, d drill.Drill) (p model.RushPattern, wrong int, err error) {
	setup, _ := json.Marshal(d.Setup) // it has only numbers and text
	start, err := model.Begin(setup, "")
	if err != nil {
		return p, 0, err
	}
	at, err := start.Play(d.Moves...)
	if err != nil {
		return p, 0, err
	}
	risks, err := chances(ctx, at.Visible())
	if err != nil {
		return p, 0, err
	}
	answer, err := drillSet(set).solve(ctx, at)
	if err != nil {
		return p, 0, err
	}

	p = model.RushPattern{Record: game.Record{Setup: setup, Moves: d.Moves}, Drill: set, Why: answer.Reason, Detail: answer.Detail}
	if n := len(answer.Steps); n > 0 {
		p.Why = answer.Steps[n-1]
	}
	for cell, mark := range strings.Join(at.Rows(), "") {
		switch {
		case mark != '.':
		case risks[cell] == 0:
			p.Safe = append(p.Safe, cell)
		default:
			wrong++
		}
	}
	return p, wrong, nil
}
