package coach

import (
	"context"
	"maps"
	"slices"
	"time"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

// hintTime is how long the coach thinks about a hint.
const hintTime = 40 * time.Millisecond

// hint says where to look, then what to aim for, and then the direction.
func hint(ctx context.Context, rows [][]int) (engine.Advice[*model.Detail], error) {
	grid, err := twenty48.NewGrid(rows)
	if err != nil {
		return engine.Advice[*model.Detail]{}, err
	}
	found, _ := player().Advise(grid, engine.Deadline(ctx, hintTime)) // a game that is over gets no hint
	advice := engine.Advice[*model.Detail]{Move: found.Best.String(), Detail: &model.Detail{Worth: worths(found.Legal, found.Worth)}}
	direction, worth := model.MoveName(advice.Move), i18n.Percent(found.Worth[found.Best], 0)

	look, aim := i18n.T("twenty48.look.board"), adviceOn(review.Unnamed)
	switch fault := review.Contrast(grid, found); {
	case len(advice.Detail.Worth) == 1:
		advice.Reason = i18n.T("twenty48.hintForced", "direction", direction)
		return advice, nil
	case fault != nil:
		aim = adviceOn(fault.Kind)
		advice.Reason = i18n.T("twenty48.hintBecause", "advice", aim, "direction", direction)
		if advice.Detail.Boxes = fault.Before; fault.Before != nil {
			look = i18n.T("twenty48.look.marked")
		}
	case closeCall(slices.Collect(maps.Values(advice.Detail.Worth))):
		advice.Reason = i18n.T("twenty48.hintClose", "direction", direction, "worth", worth)
	default:
		advice.Reason = i18n.T("twenty48.hint", "direction", direction, "worth", worth)
	}
	advice.Steps = []string{look, aim + "."}
	return advice, nil
}

// closeCall reports whether the worths all lie within the one percent that the page rounds them to.
func closeCall(worths []float64) bool { return slices.Max(worths)-slices.Min(worths) < 0.01 }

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

// adviceOn says how to avoid a kind of fault, as a sentence without its full stop.
func adviceOn(kind review.Kind) string { return i18n.T("twenty48.advice." + string(kind)) }
