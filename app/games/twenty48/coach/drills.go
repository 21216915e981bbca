package coach

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/twenty48/coach/course"
	"quartet/app/games/twenty48/coach/drill"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// drills returns the game's course.
func drills() (all []exercise.Drill[*model.Position, *model.Detail]) {
	for set := range course.Forced + 1 {
		l := lesson{set}
		all = append(all, exercise.Drill[*model.Position, *model.Detail]{
			Name:   set.String(),
			Length: drill.Length,
			Title:  func() string { return i18n.T("twenty48.drill.title." + set.String()) },
			Rule:   func() string { return i18n.T("twenty48.drill.lesson." + set.String()) },
			Mends:  drill.Mends(set),
			Make:   l.make,
			Judge:  l.judge,
			Solve:  l.solve,
		})
	}
	corner := &all[course.Corner]
	corner.Length, corner.Longest = drill.Plain, drill.Length
	return all
}

// A lesson makes the exercises of one set, and judges by the goal that
// their task states. The coach would play each answer too.
type lesson struct{ set course.Lesson }

func (l lesson) make(_ context.Context, request exercise.Request) (record game.Record, task string, err error) {
	grid, err := drill.Make(player(), l.set, request.Seed, request.Number)
	if err != nil {
		return record, "", err
	}
	record.Setup, err = json.Marshal(twenty48.Setup{Grid: grid.Rows()})
	at := course.Read(grid)
	if aim := drill.GoalOf(l.set, &at); aim != "" {
		return record, i18n.T("twenty48.drill.task."+string(aim), tilesOf(&at, &at)...), err
	}
	return record, i18n.T("twenty48.drill.task."+string(goalOf(grid)), "tile", tile(grid.Largest())), err
}

func (l lesson) solve(_ context.Context, position *model.Position) (advice, error) {
	at := course.Read(position.Grid())
	aim := drill.GoalOf(l.set, &at)
	if aim == "" {
		return solveCorner(position.Grid())
	}
	moves := aim.Moves(&at)
	if len(moves) == 0 {
		return advice{}, game.ErrOver
	}
	after := at.Slide(moves[0])
	reason := i18n.T("twenty48.drill.right."+string(aim), append(tilesOf(&at, &after), "direction", name(moves[0]))...)
	return advice{Move: moves[0].String(), Reason: reason, Detail: marks(aim, &at)}, nil
}

func (l lesson) judge(ctx context.Context, position *model.Position, move string) (verdict, error) {
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return verdict{}, err
	}
	at := course.Read(position.Grid())
	after := at.Slide(played)
	if after == at {
		return verdict{}, errBlocked
	}
	answer, err := l.solve(ctx, position)
	if err != nil {
		return verdict{}, err
	}
	aim := drill.GoalOf(l.set, &at)
	switch {
	case answer.Move == played.String() && l.set == course.Forced: // the board moves on, so the trap can't be shown
		return verdict{Right: true, Reason: i18n.T("twenty48.drill.right.hold", "direction", name(played))}, nil
	case answer.Move == played.String():
		return verdict{Right: true, Reason: answer.Reason, Detail: answer.Detail}, nil
	case aim == "":
		return missedCorner(position.Grid(), played), nil
	case at.Cornered() && after.At(0) != at.At(0):
		return verdict{Reason: i18n.T("twenty48.fault.left-corner", "direction", name(played), "tile", tile(at.At(0)))}, nil
	case aim == drill.ClearWay && !after.Holds(&at):
		aim = drill.StayPut
	}
	reason := i18n.T("twenty48.drill.wrong."+string(aim), append(tilesOf(&at, &at), "direction", name(played))...)
	detail := marks(aim, &at)
	if aim == drill.GrowSnake {
		detail.Boxes = detail.Boxes[at.SnakeLength():] // the one to fill
	}
	return verdict{Reason: reason, Detail: detail}, nil
}

// tilesOf returns the values of every placeholder that a lesson's sentences have.
// The snake is the one in snakeIn, and the other tiles are those of at.
func tilesOf(at, snakeIn *course.Position) []any {
	var snake []string
	end := ""
	for step := range snakeIn.SnakeLength() {
		end = tile(snakeIn.At(step))
		snake = append(snake, end)
	}
	first := 0
	if at.Blocked() {
		first = 1
	}
	half := at.Pair()
	return []any{
		"tile", tile(at.At(first)), "second", tile(at.At(first + 1)), "small", tile(at.At(0)),
		"snake", strings.Join(snake, ", "), "end", end,
		"half", tile(half), "twin", tile(2 * half),
	}
}

// marks returns the boxes that a goal is about.
func marks(aim drill.Goal, at *course.Position) *model.Detail {
	switch aim {
	case drill.FillRow:
		return &model.Detail{Boxes: at.Path(twenty48.DefaultSize)}
	case drill.GrowSnake:
		return &model.Detail{Boxes: at.Path(at.SnakeLength() + 1)}
	case drill.FeedChain:
		half := at.Pair()
		return &model.Detail{Boxes: slices.Concat(at.Boxes(half), at.Boxes(2*half))}
	case drill.ClearWay:
		return &model.Detail{Boxes: at.Path(1)}
	}
	return &model.Detail{Boxes: at.Path(3)[1:]}
}
