package model

import (
	"context"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/rules/twenty48"
)

// A Question asks for the best move on a grid.
type Question struct {
	Grid   [][]int
	Target int      // that ends the game, or 0
	Late   bool     // the target is a late start's, so speed does not count
	Millis *float64 // nil leaves it to the coach how long to think
}

// The engine's jobs. BestJob answers "" when no move is left, and in a sprint plays the moves that set par.
const (
	BestJob engine.Job[Question, string]                 = "twenty48.best"
	HintJob engine.Job[Question, engine.Advice[*Detail]] = "twenty48.hint"
)

func hint(ctx context.Context, e engine.Engine, at *Position) (engine.Advice[*Detail], error) {
	return HintJob.Call(ctx, e, at.question())
}

func (p *Position) question() Question {
	return Question{Grid: p.Grid().Rows(), Target: p.Target(), Late: p.IsLate()}
}

// MoveName puts a direction into words.
func MoveName(move string) string {
	direction, _ := twenty48.ParseDirection(move) // the rules have accepted it
	return i18n.T("twenty48.direction." + direction.String())
}
