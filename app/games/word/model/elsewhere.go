package model

import (
	"quartet/app/engine"
	"quartet/rules/game"
	"quartet/rules/word"
)

// ReadJob is the engine's job of reading a game that was played elsewhere.
const ReadJob engine.Job[TypedGame, Reading] = "word.read"

// A TypedGame is one that was played elsewhere, as the player types or pastes it.
type TypedGame struct {
	Guesses string // perhaps with a header, squares, numbers and remarks
	Answer  string // if it is blank, the last of the words is the answer
	Lang    string
	Rule    word.Rule
	Sure    Confirmed
}

// Confirmed is what the player has been asked about, and stands by.
type Confirmed struct {
	Words    []string // are no typos
	Language bool
	Count    bool // of the words, though the pasted result shows another
}

// A Reading is a game's record or, if Doubt is not nil, what stands in its way.
type Reading struct {
	Record game.Record
	Doubt  *Doubt
}

// A Doubt is a question to the player, or a reason why the game cannot be read.
type Doubt struct {
	Sentence    string
	AboutAnswer bool    // rather than about the guesses
	Replies     []Reply // the likeliest first
}

// A Reply settles a doubt in one tap.
type Reply struct {
	Label string
	Game  TypedGame // as it is to be read next
}
