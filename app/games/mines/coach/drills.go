package coach

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/mines/coach/drill"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// drills returns the game's drills, the easiest first.
func drills() (all []exercise.Drill[*model.Position, *model.Detail]) {
	for _, set := range []string{drill.Satisfied, drill.OneOne, drill.OneTwo, drill.OneTwoOne, drill.OneTwoTwoOne, drill.MineCount} {
		all = append(all, exercise.Drill[*model.Position, *model.Detail]{
			Name: set, Length: drill.Length, Make: makeDrill, Judge: drillSet(set).judge, Solve: drillSet(set).solve,
			Title:  func() string { return i18n.T("mines.drill.title." + set) },
			Lesson: func() string { return i18n.T("mines.drill.lesson." + set) },
		})
	}
	return all
}

func makeDrill(_ context.Context, request exercise.Request) (record game.Record, task string, err error) {
	d, err := drill.Make(request.Drill, request.Seed, request.Number)
	if err != nil {
		return record, "", err
	}
	setup, err := json.Marshal(d.Setup)
	return game.Record{Setup: setup, Moves: d.Moves}, drillTask(request.Drill, d), err
}

func drillTask(set string, d drill.Drill) string {
	switch {
	case set == drill.MineCount:
		return i18n.T("mines.drill.task.count", "number", d.Setup.Mines)
	case set == drill.Satisfied && d.Hard:
		return i18n.T("mines.drill.task.unflagged")
	case d.Hard:
		return i18n.T("mines.drill.task.reduced")
	}
	return i18n.T("mines.drill.task.plain")
}

// A drillSet explains its exercises by its own pattern, where a hint might name a simpler one.
type drillSet string

func (set drillSet) solve(ctx context.Context, at *model.Position) (advice, error) {
	v := at.Visible()
	if set == drillSet(drill.Satisfied) || set == drillSet(drill.MineCount) { // the hint is their proof
		return hint(ctx, v)
	}
	proof := drill.Proof(string(set), review.View(v))
	if proof == nil {
		return hint(ctx, v)
	}
	return board(v).advice(review.Advice{Cell: proof.Safe[0], Reason: coach.Pattern, Proof: proof}), nil
}

// judge takes only a safe cell, where a review would forgive a risk that has to be taken later.
func (set drillSet) judge(ctx context.Context, at *model.Position, move string) (verdict, error) {
	b := board(at.Visible())
	n, err := noteOnTry(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	if n.Risk > 0 {
		return b.wrongTry(n), nil
	}
	if p := drill.Proof(string(set), review.View(b)); p != nil {
		if p.Name == pattern.MineCount && b.touching(n.Cell, p.Clues) == 0 {
			p.Safe = []int{n.Cell} // the count frees every cell away from its clues, and the hint names just one
		}
		if slices.Contains(p.Safe, n.Cell) {
			n.Kind, n.Proof = review.Deduced, p
		}
	}
	return b.rightTry(n), nil
}

// drillFor returns the drill that trains what a mistake overlooked, or "" if none does.
func drillFor(n review.Note) string {
	if p := evidence(n); p != nil {
		return drill.For(p.Name)
	}
	if n.Kind == review.WrongFlag {
		return drill.Satisfied
	}
	return ""
}
