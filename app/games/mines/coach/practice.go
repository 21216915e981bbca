package coach

import (
	"context"
	"errors"
	"slices"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/review"
)

type verdict = exercise.Verdict[*model.Detail]

func practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{
		Name: model.Name, Begin: model.Begin, Judge: judgeTry, Solve: solve, Clear: isClear, Drills: drills(),
	}
}

func solve(ctx context.Context, at *model.Position) (advice, error) { return hint(ctx, at.Visible()) }

// isClear takes a position in which the clues prove some cell safe.
func isClear(ctx context.Context, at *model.Position, _ string) bool {
	found, err := review.Hint(review.View(at.Visible()), engine.Deadline(ctx, hintTime))
	return err == nil && found.Risk == 0 && found.Proof != nil
}

// judgeTry judges the opening of a covered cell, with or without a flag on it. What lies under it plays no part.
func judgeTry(ctx context.Context, at *model.Position, move string) (verdict, error) {
	n, err := noteOnTry(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	b := board(at.Visible())
	if n.Kind.IsMistake() {
		return b.wrongTry(n), nil
	}
	return b.rightTry(n), nil
}

func noteOnTry(ctx context.Context, at *model.Position, text string) (review.Note, error) {
	move, err := mines.ParseMove(text)
	if err != nil {
		return review.Note{}, err
	}
	if move.Action != mines.Open || at.Nearest(move.Cell) != move.Cell || at.Square(move.Cell).Open {
		return review.Note{}, errors.New("a try must open a covered cell")
	}
	v := at.Visible()
	risks, err := chances(ctx, v)
	if err != nil {
		return review.Note{}, err
	}
	// The review wants an outcome that can happen: a mine where that is certain, and otherwise none.
	after := slices.Clone(v.Rows)
	if row, column := move.Row, move.Column; risks[row*board(v).width()+column] == 1 {
		after[row] = after[row][:column] + "*" + after[row][column+1:]
	}
	n, err := review.Judge(review.View(v), move, after, engine.Deadline(ctx, judgeTime))
	return n, worded(err)
}

func (b board) rightTry(n review.Note) verdict {
	if n.Kind == review.Deduced && n.Proof != nil {
		return verdict{Right: true, Reason: b.comment(n) + " " + b.why(n.Proof), Detail: proofDetail(n.Proof)}
	}
	return verdict{Right: true, Reason: b.comment(n)}
}

// wrongTry says what speaks against a cell, and names no better one.
func (b board) wrongTry(n review.Note) verdict {
	risk := model.RiskText(n.Risk)
	switch n.Kind {
	case review.Misread:
		shown := proofDetail(n.Proof)
		return verdict{Reason: i18n.T("mines.try.mine", "proof", b.proofName(n.Proof)), Detail: &model.Detail{Clues: shown.Clues, Known: shown.Known}}
	case review.PoorGuess:
		return verdict{Reason: i18n.T("mines.try.poor", "risk", risk)}
	}
	return verdict{Reason: i18n.T("mines.try.needless", "risk", risk)}
}
