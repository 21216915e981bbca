package twenty48

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// hintMillis is how long the coach thinks about a hint.
const hintMillis = 40.0

// player is made on first use, which is in the worker alone.
var player = sync.OnceValue(search.New)

// A question asks for the best move on a grid.
type question struct {
	Grid   [][]int
	Millis *float64 // nil leaves it to the coach how long to think
}

// adviseJob answers nil when no move is left.
var adviseJob = worker.Job[question, *search.Advice]{
	Name: "twenty48.advise",
	Run: func(q question) (*search.Advice, error) {
		grid, err := twenty48.NewGrid(q.Grid)
		if err != nil {
			return nil, err
		}
		var advice search.Advice
		var possible bool
		if p := player(); q.Millis == nil {
			advice, possible = p.Choose(grid)
		} else {
			advice, possible = p.Advise(grid, worker.After(time.Duration(*q.Millis*float64(time.Millisecond))))
		}
		if !possible {
			return nil, nil
		}
		return &advice, nil
	},
}

// A step is a move with the grids around it.
type step struct {
	Before, After [][]int
	Played        twenty48.Direction
}

var judgeJob = worker.Job[step, search.Judgement]{
	Name: "twenty48.judge",
	Run: func(s step) (search.Judgement, error) {
		before, beforeErr := twenty48.NewGrid(s.Before)
		after, afterErr := twenty48.NewGrid(s.After)
		if err := errors.Join(beforeErr, afterErr); err != nil {
			return search.Judgement{}, err
		}
		return player().Judge(before, s.Played, after)
	},
}

// coach puts the search's findings into words.
type coach struct{}

// Hint's detail is the *search.Advice.
func (coach) Hint(ctx context.Context, at referee.Position) (stage.Advice, error) {
	advice, err := adviseJob.Call(ctx, question{gameAt(at).Grid().Rows(), new(hintMillis)})
	if err != nil {
		return stage.Advice{}, err
	}
	move, key := advice.Best.String(), "twenty48.hint"
	if closeCall(advice) {
		key = "twenty48.hintClose"
	}
	reason := i18n.T(key, "direction", view{}.MoveName(move), "worth", i18n.Percent(advice.Worth[advice.Best], 0))
	return stage.Advice{Move: move, Reason: reason, Detail: advice}, nil
}

// closeCall reports whether there is a choice, and all of it lies within the
// one percent that the page rounds a worth to.
func closeCall(advice *search.Advice) bool {
	var worths []float64
	for d, legal := range advice.Legal {
		if legal {
			worths = append(worths, advice.Worth[d])
		}
	}
	return len(worths) > 1 && slices.Max(worths)-slices.Min(worths) < 0.01
}

func (coach) Judge(ctx context.Context, before referee.Position, move string, after referee.Position) (*stage.Note, error) {
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return nil, err
	}
	j, err := judgeJob.Call(ctx, step{gameAt(before).Grid().Rows(), gameAt(after).Grid().Rows(), played})
	if err != nil {
		return nil, err
	}
	key := "twenty48.reason." + string(j.Reason)
	switch j.Grade {
	case game.Best:
		key = "twenty48.asCoach"
	case game.Good:
		key = "twenty48.nearlyAsCoach"
	case game.Mistake, game.Blunder:
	}
	reason := i18n.T(key, "better", view{}.MoveName(j.Better.String()), "worth", i18n.Percent(j.Worth, 0), "betterWorth", i18n.Percent(j.BetterWorth, 0))
	return &stage.Note{Verdict: j.Verdict, Advice: stage.Advice{Move: j.Better.String(), Reason: reason}}, nil
}
