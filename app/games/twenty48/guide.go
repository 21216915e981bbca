package twenty48

import (
	"quartet/app/engine"
	"quartet/app/features/guide"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
)

// lesson merges its way to 16 in the corner.
func lesson(string) guide.Lesson[*model.Detail] {
	return guide.Lesson[*model.Detail]{
		Options: map[string]any{"grid": [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 2}, {4, 8, 0, 0}}},
		Seed:    guide.ID,
		Steps: []engine.Advice[*model.Detail]{
			{Move: "left", Reason: i18n.T("twenty48.guide.slide"), Detail: &model.Detail{Boxes: []int{8, 11}}},
			{Move: "down", Reason: i18n.T("twenty48.guide.merged"), Detail: &model.Detail{Boxes: []int{8, 12}}},
			{Move: "left", Reason: i18n.T("twenty48.guide.again"), Detail: &model.Detail{Boxes: []int{12, 13}}},
			{Reason: i18n.T("twenty48.guide.end"), Detail: new(model.Detail)},
		},
	}
}
