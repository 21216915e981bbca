package rps

import (
	"quartet/app/engine"
	"quartet/app/features/guide"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/rules/rps"
)

// lesson is a match that rock and then paper win.
func lesson(string) guide.Lesson[*model.Detail] {
	return guide.Lesson[*model.Detail]{
		Options: model.OptionsOf(rps.Setup{BestOf: model.DefaultBestOf}),
		Seed:    "5",
		Steps: []engine.Advice[*model.Detail]{
			{Move: model.MoveOf(rps.Rock), Reason: i18n.T("rps.guide.first"), Detail: &model.Detail{Sure: true}},
			{Move: model.MoveOf(rps.Paper), Reason: i18n.T("rps.guide.second"), Detail: &model.Detail{Sure: true}},
			{Reason: i18n.T("rps.guide.end"), Detail: new(model.Detail)},
		},
	}
}
