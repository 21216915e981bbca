// Package twenty48 is 2048 in the browser: its page and its words.
package twenty48

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/features/daily"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/games/twenty48/model"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/stage"
)

type props = stage.Props[*model.Position, *model.Detail]

// Game describes the game to the catalogue.
func Game() *parts.Game[*model.Position, *model.Detail] {
	return &parts.Game[*model.Position, *model.Detail]{
		Path:  "/2048",
		Rules: model.Rules(),
		View: stage.View[*model.Position, *model.Detail]{
			Page:     func(p props) app.UI { return &page{Props: p} },
			Caption:  caption,
			Settings: []string{arrowsSetting, lettersSetting, quietSetting, speedSetting, warnSetting},
			Help:     help,
			Aim:      aim,
			Options:  options,
			Narrate:  narrate,
		},
		ModeName:  modeName,
		Score:     score,
		ShareText: shareText,
		Lesson:    lesson,

		LateStarts: true,

		Daily: &daily.Rules{
			Options:         model.ModeOptions,
			OwnMode:         model.ModeOf,
			Featured:        model.Sprint,
			FinishingCounts: true,
		},
		Review: &review.View[*model.Position, *model.Detail]{
			Picture:     picture,
			MoveName:    model.MoveName,
			MistakeName: mistakeName,
		},
		Ask:      newAsking,
		Practice: &practice.View[*model.Position, *model.Detail]{Page: newExercise, Task: prompt, Links: lateStarts},
		Stats: &parts.Stats{
			Measure: measure,
			Figures: tileFigures,
			Highest: []saved.Measure{largestTile},
			Section: tileSection,
		},
		Console: console.Part[*model.Position]{
			Calls:     map[string]console.Call{"slide": slide, "best": best},
			Usage:     usage,
			MostScore: mostScore,
		},
	}
}
