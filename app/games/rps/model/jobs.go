package model

import (
	"context"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// Detail is what the coach gives the view to draw.
type Detail struct {
	Sure   bool            // in a hint: the earlier rounds settle the computer's throw, and the advice beats it
	Habits []predict.Habit // in a summary
}

// The engine's jobs, which are given the rounds so far. RepliesJob gives what
// the adaptive opponent would have thrown in each.
const (
	HintJob    engine.Job[[]rps.Round, engine.Advice[*Detail]] = "rps.hint"
	RepliesJob engine.Job[[]rps.Round, []rps.Throw]            = "rps.replies"
)

func hint(ctx context.Context, e engine.Engine, at *Position) (engine.Advice[*Detail], error) {
	if !at.Setup().Adaptive {
		return engine.Advice[*Detail]{
			Move:   MoveOf(Throws[at.Moves()%len(Throws)]),
			Reason: i18n.T("rps.hint.chance"),
			Detail: &Detail{},
		}, nil
	}
	return HintJob.Call(ctx, e, at.Rounds())
}
