// Package coach is 2048's part of the engine: it searches, and puts what it finds into words.
package coach

import (
	"context"
	"sync"
	"time"

	"quartet/app/engine"
	"quartet/app/features/late/deal"
	"quartet/app/games/twenty48/model"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// player is made on first use, since its tables take a while.
var player = sync.OnceValue(search.New)

// Register has a server answer the game's jobs.
func Register(s *engine.Server) {
	model.BestJob.Handle(s, best)
	model.HintJob.Handle(s, hint)
	model.WarnJob.Handle(s, warn)
	deal.Job(model.Name).Handle(s, lateStart)
	practice().Register(s)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] { return &reviewer{} })
}

// best returns autoplay's direction, or "" if no move is left.
func best(ctx context.Context, q model.Question) (string, error) {
	grid, err := twenty48.NewGrid(q.Grid)
	if err != nil {
		return "", err
	}
	_, canFinish := finish(grid, q.Target)
	isSprint := q.Target > 0 && !q.Late
	if isSprint || canFinish { // only a game that is not over asks this
		return twenty48.Pace(grid, q.Target).String(), nil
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
