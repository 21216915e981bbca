package coach

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

type verdict = exercise.Verdict[*model.Detail]

func practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{
		Name: model.Name, Begin: model.Begin, Judge: judgeTry, Solve: solve, Clear: isClear, SetupAt: setupAt, Drills: drills(),
	}
}

func setupAt(at *model.Position) any { return twenty48.Setup{Grid: at.Grid().Rows()} }

// nearTie is the loss below which a wrong direction is too close to the best to make a puzzle.
const nearTie = 0.03

// isClear takes a mistake with a plain fault, in a position where each direction is either good or well behind.
func isClear(_ context.Context, at *model.Position, mistake string) bool {
	solvable := false
	for d := range twenty48.Right + 1 {
		switch n, err := noteOn(at, d); {
		case err != nil: // it shifts nothing
		case isGood(n):
			solvable = true
		case n.Loss < nearTie, d.String() == mistake && n.Fault.Kind == review.Unnamed:
			return false
		}
	}
	return solvable
}

// errBlocked is the error for a try that shifts no tile.
var errBlocked = errors.New("that direction shifts nothing")

// noteOn judges a direction as a review would.
func noteOn(at *model.Position, d twenty48.Direction) (review.Note, error) {
	after, err := at.Play(d.String())
	if err != nil {
		return review.Note{}, err
	}
	if after.Moves() == at.Moves() {
		return review.Note{}, errBlocked
	}
	return review.Judge(player(), review.Step{Before: at.Grid(), Played: d, After: after.Grid()})
}

func isGood(n review.Note) bool { return n.Grade == game.Best || n.Grade == game.Good }

func judgeTry(_ context.Context, at *model.Position, move string) (verdict, error) {
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return verdict{}, err
	}
	n, err := noteOn(at, played)
	if err != nil {
		return verdict{}, err
	}
	if isGood(n) {
		return verdict{Right: true, Reason: comment(played, n)}, nil
	}
	f, value := n.Fault, tile(n.Fault.Tile)
	if f.Kind == review.DeadEnd {
		value = fatalTiles(f.Chance)
	}
	reason := i18n.T("twenty48.try."+string(f.Kind), "played", name(played), "tile", value, "second", tile(f.Second))
	return verdict{Reason: reason, Detail: &model.Detail{Boxes: f.Before}}, nil
}

// solve judges every direction, so that its answer is one that [judgeTry] takes.
// It explains the answer by the fault of the worst direction that has a plain one.
func solve(_ context.Context, at *model.Position) (engine.Advice[*model.Detail], error) {
	notes := map[twenty48.Direction]review.Note{}
	var best, worst *twenty48.Direction
	for d := range twenty48.Right + 1 {
		n, err := noteOn(at, d)
		if errors.Is(err, errBlocked) {
			continue
		} else if err != nil {
			return engine.Advice[*model.Detail]{}, err
		}
		notes[d] = n
		if best == nil || rank(n) > rank(notes[*best]) {
			best = &d
		}
		if n.Fault != nil && n.Fault.Kind != review.Unnamed && (worst == nil || n.Loss > notes[*worst].Loss) {
			worst = &d
		}
	}
	n := notes[*best] // a game that is over has given an error
	advice := engine.Advice[*model.Detail]{Move: best.String(), Detail: &model.Detail{Worth: worths(n.Legal, n.Values)}}
	switch {
	case n.Forced():
		advice.Reason = i18n.T("twenty48.hintForced", "direction", name(*best))
	case worst != nil && notes[*worst].Better == *best:
		fault := notes[*worst].Fault
		advice.Reason, advice.Detail.Boxes = i18n.T("twenty48.hintBecause", "advice", adviceOn(fault.Kind), "direction", name(*best)), fault.Before
	default:
		advice.Reason = i18n.T("twenty48.hint", "direction", name(*best), "worth", i18n.Percent(n.Values[*best], 0))
	}
	return advice, nil
}

// rank orders moves: good ones first, and then by how little they give up.
func rank(n review.Note) float64 {
	if isGood(n) {
		return 1 - n.Loss
	}
	return -n.Loss
}
