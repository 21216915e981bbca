package coach

import (
	"context"
	"errors"

	"quartet/app/games/mines/coach/drill"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
)

// errNoFullClue is the error for a position that claims to be a drill about finding a mine, but shows none.
var errNoFullClue = errors.New("no single number shows a mine")

func solveFlag(_ context.Context, at *model.Position) (advice, error) {
	b := board(at.Visible())
	proof := drill.FullClue(b.position(), -1)
	if proof == nil {
		return advice{}, errNoFullClue
	}
	move := mines.Move{Action: mines.Flag, Cell: b.cell(proof.Mines[0])}
	return advice{Move: move.String(), Reason: b.why(proof), Detail: proofDetail(proof)}, nil
}

// judgeFlag takes a flag on any certain mine, and after any other try points to the number that shows one.
func judgeFlag(ctx context.Context, at *model.Position, text string) (verdict, error) {
	move, err := mines.ParseMove(text)
	if err != nil {
		return verdict{}, err
	}
	if move.Action != mines.Flag || at.Nearest(move.Cell) != move.Cell {
		return verdict{Reason: i18n.T("mines.drill.flag.opened")}, nil
	}
	b, cell := board(at.Visible()), at.Index(move.Cell)
	if proof := drill.FullClue(b.position(), cell); proof != nil {
		return verdict{Right: true, Reason: b.why(proof), Detail: proofDetail(proof)}, nil
	}
	risks, err := chances(ctx, at.Visible())
	if err != nil {
		return verdict{}, err
	}
	if risks[cell] == 1 {
		return verdict{Right: true, Reason: i18n.T("mines.drill.flag.several")}, nil
	}
	answer, err := solveFlag(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	return verdict{Reason: i18n.T("mines.drill.flag.unproved"), Detail: &model.Detail{Clues: answer.Detail.Clues}}, nil
}
