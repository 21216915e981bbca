package coach

import (
	"context"
	"errors"
	"slices"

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
		Name:    model.Name,
		Begin:   model.Begin,
		Task:    task,
		Judge:   judgeTry,
		Solve:   solve,
		Clear:   isClear,
		SetupAt: setupAt,
		Drills:  drills(),
	}
}

func setupAt(at *model.Position) any { return twenty48.Setup{Grid: at.Grid().Rows()} }

// isClear takes a position in which one plain fault sets the wrong directions apart from the right ones.
func isClear(_ context.Context, at *model.Position, _ string) bool {
	_, canFinish := finish(at.Grid(), at.Target())
	return !canFinish && review.Pose(player(), at.Grid()).Lesson != nil
}

// task names the fault to avoid, where that is the whole of the answer.
func task(_ context.Context, at *model.Position) (string, error) {
	lesson := review.Pose(player(), at.Grid()).Lesson
	if lesson == nil {
		return i18n.T("twenty48.task"), nil
	}
	kind := string(lesson.Kind)
	return i18n.T("twenty48.task."+kind, "tile", tile(lesson.Tile), "second", tile(lesson.Second)), nil
}

// errBlocked is the error for a try that shifts no tile.
var errBlocked = errors.New("that direction shifts nothing")

func judgeTry(_ context.Context, at *model.Position, move string) (verdict, error) {
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return verdict{}, err
	}
	puzzle := review.Pose(player(), at.Grid())
	switch reason := aboveBlame(at, played); {
	case reason != "":
		return verdict{Right: true, Reason: reason}, nil
	case slices.Contains(puzzle.Right, played):
		return verdict{Right: true, Reason: praise(played, &puzzle)}, nil
	case slices.Contains(puzzle.Wrong, played):
		f := puzzle.Notes[played].Fault
		return verdict{Reason: fault(played, f), Detail: &model.Detail{Boxes: f.Before}}, nil
	}
	return verdict{}, errBlocked
}

func solve(_ context.Context, at *model.Position) (advice, error) {
	puzzle := review.Pose(player(), at.Grid())
	if puzzle.Right == nil {
		return advice{}, game.ErrOver
	}
	best := puzzle.Right[0]
	answer := advice{Move: best.String(), Reason: praise(best, &puzzle), Detail: &model.Detail{}}
	if avoided := puzzle.Avoided[best]; avoided != nil {
		answer.Detail.Boxes = avoided.Before
	}
	return answer, nil
}

// praise says what sets a right direction apart from the wrong ones.
func praise(d twenty48.Direction, puzzle *review.Puzzle) string {
	n := puzzle.Notes[d]
	switch avoided := puzzle.Avoided[d]; {
	case n.Forced():
		return i18n.T("twenty48.hintForced", "direction", name(d))
	case avoided != nil:
		return sentences(merit(d, avoided), excuse(d, n))
	}
	return sentences(i18n.T("twenty48.sound", "direction", name(d)), excuse(d, n))
}
