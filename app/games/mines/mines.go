// Package mines is Campo Minato and Minesweeper in the browser: their page and their words.
package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/features/daily"
	"quartet/app/features/free"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/games/mines/model"
	"quartet/app/parts"
	"quartet/app/stage"
	"quartet/rules/mines"
)

type props = stage.Props[*model.Position, *model.Detail]

// Game describes the game to the catalogue.
func Game() *parts.Game[*model.Position, *model.Detail] {
	return &parts.Game[*model.Position, *model.Detail]{
		Path:  model.Path,
		Rules: model.Rules(),
		View: stage.View[*model.Position, *model.Detail]{
			Page:       func(p props) app.UI { return &page{Props: p} },
			Caption:    caption,
			Settings:   pageSettings,
			Help:       help,
			Options:    options,
			HasOptions: func(at *model.Position) bool { return !at.OrDefault().Campo() },
			Overlay:    newFileDrop,
			Narrate:    narrate,
			Explain:    explain,
		},
		ModeName:  modeName,
		Score:     score,
		ShareText: shareText,
		Lesson:    lesson,

		Variants: free.Variants{
			string(mines.Campo):   model.Options{Mode: mines.Campo},
			string(mines.Classic): model.Options{Mode: mines.Classic},
		},
		Cards: []parts.Card{
			{Name: "campo", Variant: string(mines.Campo), Help: campoHelp},
			{Name: model.Name, Variant: string(mines.Classic)},
		},
		Daily: &daily.Rules{Options: model.DailyOptions, Featured: model.PortraitDaily},
		Review: &review.View[*model.Position, *model.Detail]{
			Picture:     picture,
			MoveName:    moveName,
			MistakeName: mistakeName,
			Counts:      replayCounts,
			Details:     oddsSwitch,
			Pace:        model.Pace,
			Further:     accountLink,
		},
		Ask:      newAsking,
		Practice: &practice.View[*model.Position, *model.Detail]{Page: newExercise, Task: prompt, Links: schoolLinks},
		Screens:  parts.Screens{rushView: openRush, accountView: openAccount},
		Stats: &parts.Stats{
			Measure: measure,
			Figures: paceFigures,
			Highest: append(speed.records(), efficiency.records()...),
			Lowest:  duration.records(),
			Section: paceRecords,
			Line:    paceLine,
			Details: paceDetails,
		},
		Console: console.Part[*model.Position]{
			Calls:     map[string]console.Call{"odds": oddsCall, "read": readCall},
			Usage:     usage,
			MostScore: (*model.Position).SafeCells,
		},
	}
}
