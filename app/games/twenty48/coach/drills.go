package coach

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/twenty48/coach/drill"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// drills returns the game's drills, the easiest first.
func drills() (all []exercise.Drill[*model.Position, *model.Detail]) {
	for _, set := range []string{drill.Keep, drill.Regain} {
		all = append(all, exercise.Drill[*model.Position, *model.Detail]{
			Name: set, Length: drill.Length, Make: makeDrill, Judge: judgeDrill, Solve: solveDrill,
			Title:  func() string { return i18n.T("twenty48.drill.title." + set) },
			Lesson: func() string { return i18n.T("twenty48.drill.lesson." + set) },
		})
	}
	return all
}

func makeDrill(_ context.Context, request exercise.Request) (record game.Record, task string, err error) {
	grid, err := drill.Make(player(), request.Drill, request.Seed, request.Number)
	if err != nil {
		return record, "", err
	}
	record.Setup, err = json.Marshal(twenty48.Setup{Grid: grid.Rows()})
	return record, i18n.T("twenty48.drill.task."+string(goalOf(grid)), "tile", tile(grid.Largest())), err
}

// A goal is what a drill's grid asks for.
type goal string

const (
	keep    goal = "keep"    // the one move that keeps the corner
	hold    goal = "hold"    // of several that do, the one that is sure to keep it for another move
	regain  goal = "regain"  // the one move that reaches a corner
	prepare goal = "prepare" // the first of two moves that do
)

func goalOf(g twenty48.Grid) goal {
	switch moves := len(drill.MovesToCorner(g)); {
	case moves == 0:
		return prepare
	case !drill.Cornered(g):
		return regain
	case moves == 1:
		return keep
	}
	return hold
}

func solveDrill(_ context.Context, at *model.Position) (advice, error) {
	g := at.Grid()
	answer, ok := drill.Answer(g)
	if !ok {
		return advice{}, game.ErrOver
	}
	key, corner := "twenty48.drill.right."+string(goalOf(g)), drill.Largest(g)
	detail := &model.Detail{Boxes: []int{corner.Row*g.Size() + corner.Column}}
	if goalOf(g) == keep && drill.Away(g, answer) {
		key, detail.Boxes = "twenty48.drill.fullLine", lineThrough(corner, answer, g.Size())
	}
	reason := i18n.T(key, "direction", name(answer), "tile", tile(g.Largest()), "chance", i18n.Percent(drill.NextChance(g, answer), 0))
	return advice{Move: answer.String(), Reason: reason, Detail: detail}, nil
}

// lineThrough returns the boxes of the row or column along which a direction pushes a place.
func lineThrough(at twenty48.Place, d twenty48.Direction, size int) (boxes []int) {
	for i := range size {
		if d == twenty48.Up || d == twenty48.Down {
			boxes = append(boxes, i*size+at.Column)
		} else {
			boxes = append(boxes, at.Row*size+i)
		}
	}
	return boxes
}

// judgeDrill goes by the goal that the drill's task states. The coach would play the answer too.
func judgeDrill(ctx context.Context, at *model.Position, move string) (verdict, error) {
	g := at.Grid()
	played, err := twenty48.ParseDirection(move)
	if err != nil {
		return verdict{}, err
	}
	if _, _, moved := g.Slide(played); !moved {
		return verdict{}, errBlocked
	}
	answer, err := solveDrill(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	if answer.Move == played.String() {
		return verdict{Right: true, Reason: answer.Reason, Detail: answer.Detail}, nil
	}
	key, chance := "twenty48.fault.left-corner", drill.NextChance(g, played)
	switch aim := goalOf(g); {
	case aim == regain:
		key = "twenty48.fault.stayed-out"
	case aim == prepare && chance == 0:
		key = "twenty48.drill.wrong.never"
	case aim == prepare:
		key = "twenty48.drill.wrong.seldom"
	case slices.Contains(drill.MovesToCorner(g), played):
		key, chance = "twenty48.drill.wrong.forced", 1-chance
	}
	return verdict{Reason: i18n.T(key, "direction", name(played), "tile", tile(g.Largest()), "chance", i18n.Percent(chance, 0))}, nil
}
