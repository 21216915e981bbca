package mines

import (
	"quartet/app/engine"
	"quartet/app/features/guide"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines"
)

type step = engine.Advice[*model.Detail]

// lesson shows the two things that one number can tell: where its mine is, and what is safe once that is found.
func lesson(variant string) guide.Lesson[*model.Detail] {
	if variant == string(mines.Campo) {
		return campoLesson()
	}
	return guide.Lesson[*model.Detail]{
		Options: map[string]any{"mode": mines.Classic, "layout": []string{"....", "....", "..*.", "...*"}},
		Steps: []step{
			{Move: "open 0 0", Reason: i18n.T("mines.guide.open"), Detail: &model.Detail{Better: []int{0}}},
			{Move: "flag 2 2", Reason: i18n.T("mines.guide.flag"), Detail: &model.Detail{Clues: []int{5}, Mines: []int{10}}},
			{Move: "open 2 3", Reason: i18n.T("mines.guide.safe"), Detail: &model.Detail{Clues: []int{6}, Better: []int{11}}},
			{Move: "open 3 2", Reason: i18n.T("mines.guide.again"), Detail: &model.Detail{Clues: []int{9}, Better: []int{14}}},
			{Reason: i18n.T("mines.guide.end"), Detail: new(model.Detail)},
		},
	}
}

// campoLesson opens two safe cells and then a bomb.
func campoLesson() guide.Lesson[*model.Detail] {
	const level = 3
	setup, _ := mines.Level(level) // one of the three
	g, _ := mines.New(setup, guide.ID)
	moveAt := func(cell int) string {
		return mines.Move{Action: mines.Open, Cell: mines.Cell{Row: cell / setup.Width, Column: cell % setup.Width}}.String()
	}
	cells := map[game.Status][]int{} // by how the game stands once they are opened
	for cell := range setup.Width * setup.Height {
		after, _ := g.Play(moveAt(cell))
		cells[after.Status()] = append(cells[after.Status()], cell)
	}
	safe, bombs := cells[game.Playing], cells[game.Lost]
	open := func(cell int, reason string) step {
		return step{Move: moveAt(cell), Reason: reason, Detail: &model.Detail{Better: []int{cell}}}
	}
	return guide.Lesson[*model.Detail]{
		Options: model.Options{Mode: mines.Campo, Level: new(level)},
		Seed:    guide.ID,
		Steps: []step{
			open(safe[0], i18n.T("campo.guide.open")),
			open(safe[1], i18n.T("campo.guide.safe")),
			{Move: moveAt(bombs[0]), Reason: i18n.T("campo.guide.bomb"), Detail: &model.Detail{Mines: bombs[:1]}},
			{Reason: i18n.T("campo.guide.end"), Detail: new(model.Detail)},
		},
	}
}
