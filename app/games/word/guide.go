package word

import (
	"quartet/app/engine"
	"quartet/app/features/guide"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
)

// lesson plays the example of the help card.
func lesson(string) guide.Lesson[*model.Detail] {
	guess, answer := i18n.T("word.example.guess"), i18n.T("word.example.answer")
	options := model.OptionsAt(nil)
	options.Answer = &answer
	return guide.Lesson[*model.Detail]{
		Options: options,
		Steps: []engine.Advice[*model.Detail]{
			{Move: guess, Reason: i18n.T("word.guide.first", "word", guess), Detail: &model.Detail{Letters: guess}},
			{Move: answer, Reason: i18n.T("word.guide.clues", "word", answer), Detail: &model.Detail{Letters: answer}},
			{Reason: i18n.T("word.guide.end"), Detail: new(model.Detail)},
		},
	}
}
