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

// Detail is the evidence for what the coach says of a guess, for the view to draw.
type Detail struct {
	Before  Words // that fitted the clues
	After   int   // how many of them fit the guess's row too
	Played  Split
	Better  *Split // nil if the coach has no better guess to show
	Unusual bool   // the answer is no plausible word, but counts as one more

	Tiles   []Tile   // to mark on the board
	Letters string   // to mark in the better guess or, for a hint, on the keyboard
	Left    []string // the likely words before the guess, sorted, if they are to be in view
	Alike   []string // those of them that the guess does not tell apart, if that is its fault
}

// A Tile is a place on the board. Both count from 0.
type Tile struct{ Row, Place int }

// Words are a number of words, with the likeliest of them.
type Words struct {
	Count int
	First []string
}

// A Split is how a guess divides the words that fit, by the row that it would show of each.
type Split struct {
	Word   string
	Count  int     // of the groups
	Groups []Group // the largest, and the one that came
}

// A Group is the words of which a guess shows one row.
type Group struct {
	Words
	Row  word.Row
	Came bool // the game showed this row
}

// HintJob is the engine's job for a hint.
const HintJob engine.Job[Question, engine.Advice[*Detail]] = "word.hint"

func hint(ctx context.Context, e engine.Engine, at *Position) (engine.Advice[*Detail], error) {
	return HintJob.Call(ctx, e, at.Question())
}
