package coach

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/practice/exercise"
	"quartet/rules/mines"
	"quartet/rules/mines/review"
)

type verdict = exercise.Verdict[*model.Detail]

func practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{Name: model.Name, Begin: model.Begin, Judge: judgeTry, Solve: solve, Clear: isClear}
}

func solve(ctx context.Context, at *model.Position) (advice, error) { return hint(ctx, at.Visible()) }

// isClear takes a position in which the clues prove some cell safe.
func isClear(ctx context.Context, at *model.Position, _ string) bool {
	found, err := review.Hint(review.View(at.Visible()), engine.Deadline(ctx, hintTime))
	return err == nil && found.Risk == 0 && found.Proof != nil
}

// judgeTry judges the opening of a covered cell, with or without a flag on it. What lies under it plays no part.
func judgeTry(ctx context.Context, at *model.Position, text string) (verdict, error) {
	move, err := mines.ParseMove(text)
	if err != nil {
		return verdict{}, err
	}
	if move.Action != mines.Open || at.Nearest(move.Cell) != move.Cell || at.Square(move.Cell).Open {
		return verdict{}, errors.New("a try must open a covered cell")
	}
	b := board(at.Visible())
	n, err := review.Judge(review.View(b), move, b.Rows, engine.Deadline(ctx, judgeTime))
	if err != nil {
		return verdict{}, worded(err)
	}
	if n.Kind.IsMistake() {
		return b.wrongTry(n), nil
	}
	if n.Kind == review.Deduced && n.Proof != nil {
		return verdict{Right: true, Reason: b.comment(n) + " " + b.why(n.Proof), Detail: proofDetail(n.Proof)}, nil
	}
	return verdict{Right: true, Reason: b.comment(n)}, nil
}

// wrongTry says what speaks against a cell, and names no better one.
func (b board) wrongTry(n review.Note) verdict {
	risk := model.RiskText(n.Risk)
	switch {
	case n.Kind == review.Misread:
		shown := proofDetail(n.Proof)
		return verdict{Reason: i18n.T("mines.try.mine", "proof", b.proofName(n.Proof)), Detail: &model.Detail{Clues: shown.Clues, Known: shown.Known}}
	case n.Kind == review.PoorGuess:
		return verdict{Reason: i18n.T("mines.try.poor", "risk", risk)}
	}
	return verdict{Reason: i18n.T("mines.try.needless", "risk", risk)}
}
