// Package coach is 2048's part of the engine: it searches, and puts what it finds into words.
package coach

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// hintTime is how long the coach thinks about a hint.
const hintTime = 40 * time.Millisecond

// player is made on first use, since its tables take a while.
var player = sync.OnceValue(search.New)

// Register has a server answer the game's jobs.
func Register(s *engine.Server) {
	model.BestJob.Handle(s, best)
	model.HintJob.Handle(s, hint)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] { return reviewer{} })
}

func best(ctx context.Context, q model.Question) (string, error) {
	grid, err := twenty48.NewGrid(q.Grid)
	if err != nil {
		return "", err
	}
	var advice search.Advice
	var possible bool
	if p := player(); q.Millis == nil {
		advice, possible = p.Choose(grid)
	} else {
		advice, possible = p.Advise(grid, engine.Deadline(ctx, time.Duration(*q.Millis*float64(time.Millisecond))))
	}
	if !possible {
		return "", nil
	}
	return advice.Best.String(), nil
}

func hint(ctx context.Context, rows [][]int) (engine.Advice[*model.Detail], error) {
	grid, err := twenty48.NewGrid(rows)
	if err != nil {
		return engine.Advice[*model.Detail]{}, err
	}
	p := player()
	advice, _ := p.Advise(grid, engine.Deadline(ctx, hintTime)) // a game that is over gets no hint
	detail := &model.Detail{Worth: map[string]float64{}}
	for d, legal := range advice.Legal {
		if legal {
			detail.Worth[twenty48.Direction(d).String()] = advice.Worth[d]
		}
	}
	move, key := advice.Best.String(), "twenty48.hint"
	if closeCall(slices.Collect(maps.Values(detail.Worth))) {
		key = "twenty48.hintClose"
	}
	reason := i18n.T(key, "direction", model.MoveName(move), "worth", i18n.Percent(advice.Worth[advice.Best], 0))
	return engine.Advice[*model.Detail]{Move: move, Reason: reason, Detail: detail}, nil
}

// closeCall reports whether there is a choice, and all of it lies within the
// one percent that the page rounds a worth to.
func closeCall(worths []float64) bool {
	return len(worths) > 1 && slices.Max(worths)-slices.Min(worths) < 0.01
}

type reviewer struct{}

func (reviewer) Judge(_ context.Context, before *model.Position, move string, after *model.Position) (*engine.Note[*model.Detail], error) {
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return nil, err
	}
	j, err := player().Judge(before.Grid(), played, after.Grid())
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
	reason := i18n.T(key, "better", model.MoveName(j.Better.String()), "worth", i18n.Percent(j.Worth, 0), "betterWorth", i18n.Percent(j.BetterWorth, 0))
	return &engine.Note[*model.Detail]{Verdict: j.Verdict, Better: j.Better.String(), Reason: reason}, nil
}

func (reviewer) Summarize(_ *model.Position, notes []*engine.Note[*model.Detail]) engine.Summary[*model.Detail] {
	return engine.Summarize(notes)
}
