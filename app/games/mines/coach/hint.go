package coach

import (
	"context"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/review"
)

func hint(ctx context.Context, v model.Visible) (advice, error) {
	found, err := review.Hint(review.View(v), engine.Deadline(ctx, hintTime))
	if err != nil {
		return advice{}, worded(err)
	}
	return board(v).advice(found), nil
}

// advice puts a cell and its proof into words and marks.
func (b board) advice(found review.Advice) advice {
	detail := proofDetail(found.Proof)
	detail.Better = []int{found.Cell}
	return advice{
		Move:   b.move(found),
		Reason: b.reason(found),
		Steps:  b.steps(found),
		Detail: detail,
		Free:   found.Reason == coach.FirstClick || found.Reason == coach.PureLuck,
	}
}

// move gives advice as a move that changes something: a flag in its way comes off first.
func (b board) move(a review.Advice) string {
	move := mines.Move{Action: mines.Open, Cell: b.cell(a.Cell)}
	if b.mark(a.Cell) == "F" {
		move.Action = mines.Flag
	}
	return move.String()
}

// reason is the sentence that points to the move.
func (b board) reason(a review.Advice) string {
	risk, flagged := model.RiskText(a.Risk), b.mark(a.Cell) == "F"
	switch {
	case flagged && a.Risk > 0:
		return i18n.T("mines.unflag.guess", "risk", risk)
	case flagged:
		return i18n.T("mines.unflag.safe")
	case a.Risk == 0 && a.Proof != nil:
		return i18n.T("mines.hint.safe", "proof", b.proofName(a.Proof))
	}
	return i18n.T("mines.hint."+string(a.Reason), "risk", risk)
}

// steps says where to look for a safe cell, and then why. A guess leaves nothing to work out.
func (b board) steps(a review.Advice) []string {
	switch {
	case a.Risk > 0 || a.Proof == nil:
		return nil
	case a.Reason == coach.MineCount:
		return []string{i18n.T("mines.look.count"), b.why(a.Proof)}
	}
	return []string{i18n.T("mines.look.clues", "count", len(a.Proof.Clues)), b.why(a.Proof)}
}
