package coach

import (
	"context"
	"slices"

	"quartet/app/games/mines/coach/drill"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
)

// solveGuess names a cell of the safest share: a corner, if the share lies away from the numbers.
func solveGuess(_ context.Context, at *model.Position) (advice, error) {
	b := board(at.Visible())
	best := drill.Shares(b.position())[0]
	cell := best.Cells[0]
	if corners := best.Corners(); best.Clue < 0 && len(corners) > 0 {
		cell = corners[0]
	}
	marks := shareDetail(best)
	marks.Better = []int{cell}
	return advice{Move: mines.Move{Action: mines.Open, Cell: b.cell(cell)}.String(), Reason: leastRisk(best), Detail: marks}, nil
}

func judgeGuess(_ context.Context, at *model.Position, text string) (verdict, error) {
	move, err := mines.ParseMove(text)
	if err != nil {
		return verdict{}, err
	}
	cell, shares := at.Index(move.Cell), drill.Shares(board(at.Visible()).position())
	i := slices.IndexFunc(shares, func(s drill.Share) bool { return slices.Contains(s.Cells, cell) })
	if i < 0 || move.Action != mines.Open {
		return verdict{}, errNoOpening
	}
	tried := shares[i]
	switch {
	case i > 0:
		return verdict{Reason: sentences(riskOf(tried), i18n.T("mines.drill.guess.lower")), Detail: shareDetail(tried)}, nil
	case tried.Clue < 0 && !slices.Contains(tried.Corners(), cell):
		return verdict{Reason: i18n.T("mines.drill.guess.corner")}, nil
	}
	return verdict{Right: true, Reason: leastRisk(tried), Detail: shareDetail(tried)}, nil
}

func shareDetail(s drill.Share) *model.Detail {
	if s.Clue < 0 {
		return &model.Detail{}
	}
	return &model.Detail{Clues: []int{s.Clue}}
}

// riskOf does the sum that gives a share's risk.
func riskOf(s drill.Share) string {
	key := "mines.drill.guess.beside"
	if s.Clue < 0 {
		key = "mines.drill.guess.away"
	}
	return i18n.T(key, "number", s.Mines, "total", len(s.Cells), "risk", model.RiskText(s.Risk()))
}

func leastRisk(s drill.Share) string { return sentences(riskOf(s), i18n.T("mines.drill.guess.least")) }
