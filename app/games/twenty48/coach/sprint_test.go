package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func TestAutoplayMakesParAndIsNotBlamed(t *testing.T) {
	for n := range 5 {
		record := game.Record{Game: model.Name, Seed: fmt.Sprint(n)}
		record.Setup = saved.Encode(twenty48.Sprint(record.Seed))
		at, err := model.Begin(record.Setup, record.Seed)
		for err == nil && at.Status() == game.Playing {
			var move string
			move, err = model.BestJob.Call(t.Context(), &server, model.Question{Grid: at.Grid().Rows(), Target: at.Target()})
			if err == nil {
				record.Moves = append(record.Moves, move)
				at, err = at.Play(move)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		notes, s := review(t, record)
		if *s.Skill != 1 || !strings.Contains(s.Findings[0].Text, "just as the coach did") || !strings.Contains(notes[len(notes)-1].Reason, "and wins") {
			t.Errorf("sprint %d has a skill of %.2f, and %+v", n, *s.Skill, s.Findings)
		}
	}
}

func TestTheCoachKnowsWhereASprintEnds(t *testing.T) {
	grid := [][]int{{256, 256, 8, 4}, {16, 8, 4, 0}, {2, 0, 0, 0}, {0, 0, 0, 0}}
	sprint := func(par int, moves ...string) game.Record {
		return game.Record{Game: model.Name, Setup: saved.Encode(twenty48.Setup{Grid: grid, Target: 512, Par: par}), Moves: moves}
	}
	hint, err := model.HintJob.Call(t.Context(), &server, model.Question{Grid: grid, Target: 512})
	if err != nil || hint.Reason != "Left makes 512, and wins." {
		t.Errorf("the hint is %+v, %v", hint, err)
	}
	notes, s := review(t, sprint(3, "right"))
	if notes[0].Grade != game.Best || !strings.Contains(s.Findings[0].Text, "You beat the coach to 512") {
		t.Errorf("a win that leaves the corner gets %+v and %+v", notes[0], s.Findings)
	}
	if notes, _ := review(t, sprint(1, "down")); notes[0].Grade == game.Best || notes[0].Better == "" {
		t.Errorf("a move that puts off the win gets %+v", notes[0])
	}
}

func TestASlowWinIsToldWhereItsMovesWent(t *testing.T) {
	setup := twenty48.Setup{Grid: [][]int{{32, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, Target: 64, Par: 1}
	record := game.Record{Game: model.Name, Setup: saved.Encode(setup)}
	at, err := model.Begin(record.Setup, "")
	for err == nil && at.Status() == game.Playing {
		move := twenty48.Pace(at.Grid(), 64).String()
		record.Moves = append(record.Moves, move)
		at, err = at.Play(move)
	}
	if err != nil {
		t.Fatal(err)
	}
	rest := -64
	for _, value := range slices.Concat(at.Grid().Rows()...) {
		rest += value
	}
	_, s := review(t, record)
	told := slices.ContainsFunc(s.Findings, func(f engine.Finding) bool { return strings.Contains(f.Text, fmt.Sprint(" ", rest, " in all")) })
	if !told || !strings.Contains(s.Findings[0].Text, "and the coach on move 1.") {
		t.Errorf("with %d left over, the findings are %+v", rest, s.Findings)
	}
}
