package model

import (
	"context"

	"quartet/app/engine"
	"quartet/rules/word"
)

// A Question is all that the player can see of a game, and so all that a hint depends on.
type Question struct {
	Lang   string
	Length int
	Rule   word.Rule
	Unique bool
	Rows   []word.Row
}

// Question returns what the player can see of the position.
func (p *Position) Question() Question {
	return Question{Lang: p.Language.Code, Length: p.Length(), Rule: p.Setup().Rule, Unique: p.Setup().Unique, Rows: p.Rows()}
}

// Detail is what the coach found of one guess, for the view to draw.
type Detail struct {
	Played, Best  Guess
	Before, After []string // the answers that were left
	Unlisted      bool     // no usual answer fits, so rarer words count too
}

// A Guess is what a word promised before it was played.
type Guess struct {
	Word     string
	MeanLeft float64 // answers that it leaves on average
	MostLeft int
	Guesses  float64 // to finish, on average, with this one
}

// HintJob is the engine's job for a hint.
const HintJob engine.Job[Question, engine.Advice[*Detail]] = "word.hint"

func hint(ctx context.Context, e engine.Engine, at *Position) (engine.Advice[*Detail], error) {
	return HintJob.Call(ctx, e, at.Question())
}
