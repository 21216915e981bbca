// Package rps is rock-paper-scissors in the browser: its page and its words.
package rps

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/features/review"
	"quartet/app/games/rps/dialogue"
	"quartet/app/games/rps/model"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/stage"
)

type props = stage.Props[*model.Position, *model.Detail]

// Game describes the game to the catalogue.
func Game() *parts.Game[*model.Position, *model.Detail] {
	draft := new(sealDraft)
	return &parts.Game[*model.Position, *model.Detail]{
		Path:  "/rps",
		Rules: model.Rules(),
		View: stage.View[*model.Position, *model.Detail]{
			Page:    func(p props) app.UI { return &page{Props: p, draft: draft} },
			Caption: caption,
			Help:    help,
			Options: options,
			Narrate: narrate,
			Explain: explain,
		},
		ModeName:  modeName,
		ShareText: shareText,
		Lesson:    lesson,

		Review: &review.View[*model.Position, *model.Detail]{
			Picture:     picture,
			MoveName:    model.MoveName,
			MistakeName: mistakeName,
			Evidence:    roundsBefore,
			Details:     habits,
		},
		Stats:   &parts.Stats{Measure: func(string) saved.Measure { return saved.Wins }},
		Sealing: &parts.Sealing[*model.Position, *model.Detail]{Open: draft.open, Turn: turn},
		Console: console.Part[*model.Position]{
			Calls:     map[string]console.Call{"review": replies},
			Globals:   map[string]func(console.Site, console.Args) error{"play": dialogue.Play, "games": dialogue.Games},
			Usage:     usage,
			CheckBot:  model.CheckBot,
			MostScore: model.MostBotScore,
		},
	}
}
