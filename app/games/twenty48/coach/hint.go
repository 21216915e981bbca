package coach

import (
	"context"
	"time"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
	"quartet/rules/twenty48/search"
)

// hintTime is how long the coach thinks about a hint.
const hintTime = 40 * time.Millisecond

// alike is the difference of worth below which directions are as good as each other.
const alike = 0.01

type advice = engine.Advice[*model.Detail]

// hint marks where to look, then says what to aim for, and then the direction.
func hint(ctx context.Context, q model.Question) (advice, error) {
	g, err := twenty48.New(twenty48.Setup{Grid: q.Grid}, "")
	if err != nil {
		return advice{}, err
	}
	if d, ok := finish(g.Grid(), q.Target); ok {
		return advice{
			Move:   d.String(),
			Steps:  []string{i18n.T("twenty48.look")},
			Reason: finishing("twenty48.sprint.finish", d, q.Target),
			Detail: &model.Detail{Boxes: affected(g, d)},
		}, nil
	}
	found, n := advise(ctx, g.Grid())
	fault, worth := review.Contrast(g.Grid(), found), worths(found.Legal, found.Worth)
	given := advice{Move: found.Best.String(), Detail: &model.Detail{}}
	switch {
	case n.Forced():
		given.Free, given.Reason = true, i18n.T("twenty48.hintForced", "direction", name(found.Best))
		return given, nil
	case fault == nil && spread(worth) < alike:
		given.Free, given.Reason = true, i18n.T("twenty48.hintAlike")
		return given, nil
	case fault == nil:
		fault = &review.Fault{Kind: review.Unnamed}
	}
	given.Detail.Worth, given.Detail.Boxes = worth, fault.Before
	if len(fault.Before) == 0 {
		given.Detail.Boxes = affected(g, found.Best)
	}
	given.Steps = []string{i18n.T("twenty48.look"), adviceOn(fault.Kind)}
	given.Reason = sentences(merit(found.Best, fault), excuse(found.Best, n))
	return given, nil
}

// advise thinks about a grid that has a move left, and returns the review's
// note on the direction too. It never advises what a review would blame.
func advise(ctx context.Context, grid twenty48.Grid) (search.Advice, review.Note) {
	found, _ := player().Advise(grid, engine.Deadline(ctx, hintTime))
	n, _ := review.Try(player(), grid, found.Best)
	if n.Fault != nil {
		found.Best, found.Worth = n.Better, n.Values
		n, _ = review.Try(player(), grid, found.Best)
	}
	return found, n
}

func spread(worth map[string]float64) float64 {
	least, most := 1.0, 0.0
	for _, w := range worth {
		least, most = min(least, w), max(most, w)
	}
	return most - least
}

// affected returns the tiles that a legal direction merges or, if there are none, those that it shifts.
func affected(g twenty48.Game, d twenty48.Direction) []int {
	after, _ := g.Play(d.String())
	size := g.Grid().Size()
	var merged, shifted []int
	for box := range size * size {
		origins := after.Origins(twenty48.Place{Row: box / size, Column: box % size})
		for _, origin := range origins {
			switch from := origin.Row*size + origin.Column; {
			case len(origins) > 1:
				merged = append(merged, from)
			case from != box:
				shifted = append(shifted, from)
			}
		}
	}
	if merged == nil {
		return shifted
	}
	return merged
}

// worths returns the worth of each legal direction by its name.
func worths(legal [4]bool, worth [4]float64) map[string]float64 {
	named := map[string]float64{}
	for d, ok := range legal {
		if ok {
			named[twenty48.Direction(d).String()] = worth[d]
		}
	}
	return named
}

// adviceOn says how to avoid a kind of fault.
func adviceOn(kind review.Kind) string { return i18n.T("twenty48.advice." + string(kind)) }
