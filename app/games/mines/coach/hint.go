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
	return advice{Move: b.move(found), Reason: b.reason(found), Steps: b.steps(found), Detail: detail}
}

// move gives advice as a move that changes something: a flag in its way comes off first.
func (b board) move(a review.Advice) string {
	move := mines.Move{Action: mines.Open, Cell: b.cell(a.Cell)}
	if b.mark(a.Cell) == "F" {
		move.Action = mines.Flag
	}
	return move.String()
}

// reason is the sentence that names the move.
func (b board) reason(a review.Advice) string {
	cell, risk, flagged := b.cellName(a.Cell), model.RiskText(a.Risk), b.mark(a.Cell) == "F"
	switch {
	case flagged && a.Risk > 0:
		return i18n.T("mines.unflag.guess", "cell", cell, "risk", risk)
	case flagged:
		return i18n.T("mines.unflag.safe", "cell", cell)
	case a.Risk == 0 && a.Proof != nil:
		return i18n.T("mines.hint.safe", "cell", cell, "proof", b.proofName(a.Proof))
	}
	return i18n.T("mines.hint."+string(a.Reason), "cell", cell, "risk", risk)
}

// steps says where to look, and then why. A board without clues has nothing to look at.
func (b board) steps(a review.Advice) []string {
	switch a.Reason {
	case coach.Guess:
		why := i18n.T("mines.why.guess")
		if a.Proof != nil {
			why = b.why(a.Proof)
		}
		return []string{i18n.T("mines.look.guess", "line", b.line(a.Cell)), why}
	case coach.MineCount:
		return []string{i18n.T("mines.look.count"), b.why(a.Proof)}
	case coach.Simple, coach.Pattern:
		return []string{i18n.T("mines.look.clues", "count", len(a.Proof.Clues), "line", b.line(a.Proof.Clues[0])), b.why(a.Proof)}
	case coach.FirstClick, coach.PureLuck:
	}
	return nil
}
