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

// mends has the kinds of mistake that each lesson is offered for.
var mends = map[string][]review.Kind{
	drill.Full:         {review.Misread, review.WrongFlag},
	drill.Satisfied:    {review.NeedlessGuess, review.WrongFlag},
	drill.OneOne:       {review.NeedlessGuess},
	drill.OneTwo:       {review.NeedlessGuess, review.Misread},
	drill.OneTwoOne:    {review.NeedlessGuess, review.Misread},
	drill.OneTwoTwoOne: {review.NeedlessGuess, review.Misread},
	drill.Reduce:       {review.NeedlessGuess, review.Misread},
	drill.MineCount:    {review.NeedlessGuess},
	drill.Odds:         {review.PoorGuess},
	drill.Away:         {review.PoorGuess},
}

// drills returns the game's course.
func drills() (all []exercise.Drill[*model.Position, *model.Detail]) {
	for _, set := range drill.Course {
		d := exercise.Drill[*model.Position, *model.Detail]{
			Name:    set,
			Length:  drill.Plain,
			Longest: drill.Length,
			Title:   func() string { return i18n.T("mines.drill.title." + set) },
			Rule:    func() string { return i18n.T("mines.drill.lesson." + set) },
			Make:    makeDrill,
			Judge:   drillSet(set).judge,
			Solve:   drillSet(set).solve,
		}
		switch set {
		case drill.Full:
			d.Judge, d.Solve = judgeFlag, solveFlag
		case drill.Satisfied: // its last exercises join it to the lesson before
			d.Length = drill.Length
		case drill.Odds, drill.Away:
			d.Judge, d.Solve = judgeGuess, solveGuess
		}
		for _, kind := range mends[set] {
			d.Mends = append(d.Mends, string(kind))
		}
		all = append(all, d)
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
	case set == drill.Full:
		return i18n.T("mines.drill.task.flag")
	case set == drill.Odds:
		return i18n.T("mines.drill.task.odds")
	case set == drill.Away:
		return i18n.T("mines.drill.task.away")
	case set == drill.MineCount:
		return i18n.T("mines.drill.task.count")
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
	b := board(at.Visible())
	proof := drill.Proof(string(set), review.View(b))
	if proof == nil {
		return hint(ctx, at.Visible())
	}
	found := b.advice(review.Advice{Cell: proof.Safe[0], Reason: coach.Pattern, Proof: proof})
	switch string(set) {
	case drill.Satisfied, drill.MineCount:
		found.Reason = b.why(proof)
	case drill.Reduce:
		found.Reason = sentences(b.reduction(proof), i18n.T("mines.drill.circled"))
	default:
		found.Reason = i18n.T("mines.drill.shows", "proof", b.proofName(proof))
	}
	return found, nil
}

// judge takes only a safe cell, where a review would forgive a risk that has to be taken later.
func (set drillSet) judge(ctx context.Context, at *model.Position, move string) (verdict, error) {
	b := board(at.Visible())
	n, err := noteOnTry(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	if n.Risk > 0 {
		return set.wrongTry(ctx, at, n)
	}
	if p := drill.Proof(string(set), review.View(b)); p != nil {
		if p.Name == pattern.MineCount && b.touching(n.Cell, p.Clues) == 0 {
			p.Safe = []int{n.Cell} // the count frees every cell away from its clues, and the hint names just one
		}
		if slices.Contains(p.Safe, n.Cell) {
			n.Kind, n.Proof = review.Deduced, p
		}
	}
	right := b.rightTry(n)
	if set == drill.Reduce && isReduced(n.Proof) {
		right.Reason = b.reduction(n.Proof)
	}
	return right, nil
}

// wrongTry proves a mine only by what the course has taught so far. Otherwise it points to the lesson's own numbers.
func (set drillSet) wrongTry(ctx context.Context, at *model.Position, n review.Note) (verdict, error) {
	wrong := board(at.Visible()).wrongTry(n)
	if n.Unproved != nil || n.Kind == review.Misread && drill.Taught(string(set), n.Proof) {
		return wrong, nil
	}
	answer, err := set.solve(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	marks := &model.Detail{Clues: answer.Detail.Clues}
	reason := i18n.T("mines.drill.risky")
	if n.Kind == review.Misread {
		reason, marks.Mines = i18n.T("mines.try.certain"), []int{n.Cell}
	}
	return verdict{Reason: sentences(reason, i18n.T("mines.look.clues", "count", len(marks.Clues))), Detail: marks}, nil
}

// isReduced reports whether a proof, which may be nil, is a named pattern with known mines beside its clues.
func isReduced(p *pattern.Proof) bool {
	named := []pattern.Name{pattern.OneOne, pattern.OneTwo, pattern.OneTwoOne, pattern.OneTwoTwoOne}
	return p != nil && len(p.Known) > 0 && slices.Contains(named, p.Name)
}

// reduction says which pattern is left of a proof's clues once their flags are taken off.
func (b board) reduction(p *pattern.Proof) string {
	return i18n.T("mines.drill.reduction", "shown", b.shown(p), "name", p.Name)
}

// drillFor returns the drill that trains what a mistake overlooked, or "" if none does.
func drillFor(n review.Note) string {
	if n.Kind == review.PoorGuess {
		return drill.Odds
	}
	if p := evidence(n); p != nil {
		return drill.For(p.Name)
	}
	if n.Kind == review.WrongFlag {
		return drill.Full
	}
	return ""
}
