// Package word is the word game in the browser: its page and its words.
package word

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/features/daily"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/stage"
	"quartet/rules/word"
)

type props = stage.Props[*model.Position, *model.Detail]

// Game describes the game to the catalogue. fetch gets the word lists.
func Game(fetch i18n.Fetch) *parts.Game[*model.Position, *model.Detail] {
	lists := &model.ListCache{Fetch: fetch}
	return &parts.Game[*model.Position, *model.Detail]{
		Path:  model.Path,
		Rules: model.Rules(lists),
		View: stage.View[*model.Position, *model.Detail]{
			Page:    func(p props) app.UI { return &page{Props: p, lists: lists} },
			Caption: caption,
			Help:    help,
			Options: options,
			Narrate: narrate,
			Explain: model.Explain,
		},
		ModeName:  modeName,
		Score:     score,
		ShareText: shareText,
		Lesson:    lesson,
		Guesses:   guesses,

		Elsewhere:  pastedElsewhere,
		FromWordle: true,

		Daily: &daily.Rules{Options: model.ModeOptions, OwnMode: model.ModeOf},
		Review: &review.View[*model.Position, *model.Detail]{
			Picture:     picture,
			MoveName:    word.Normalize,
			MistakeName: mistakeName,
			Score:       scores,
			Evidence:    evidence,
			Details:     details,
		},
		Practice: &practice.View[*model.Position, *model.Detail]{
			Page:     newExercise,
			Task:     prompt,
			Language: func(at *model.Position) string { return at.Language.Code },
		},
		Ask:   newAsking,
		Stats: &parts.Stats{Guesses: true, Measure: func(string) saved.Measure { return saved.FewMoves }},
		Console: console.Part[*model.Position]{
			Calls:     map[string]console.Call{"feedback": feedback, "choose": choose, "list": listWords(lists)},
			Usage:     usage,
			MostScore: func(*model.Position) int { return word.MaxGuesses },
		},
		Credits: credits,
	}
}
