// Package question is what the page and the engine share when a player asks
// about a position. It has no browser in it.
package question

import (
	"encoding/json"
	"slices"
	"strings"

	"quartet/app/engine"
)

// A Position is what the player has set up. It may be one that no game can reach.
type Position struct {
	Rows []string // of letters and digits, whose meaning is the game's
	Mode string   // the number of mines, or the language of the words
}

// With returns the position with another character in a cell, whose column counts bytes.
func (p Position) With(row, column int, cell byte) Position {
	p.Rows = slices.Clone(p.Rows)
	p.Rows[row] = p.Rows[row][:column] + string(cell) + p.Rows[row][column+1:]
	return p
}

// Resized returns the position cut to a size, or filled out to it with blank cells.
func (p Position) Resized(width, height int, blank byte) Position {
	rows := make([]string, height)
	copy(rows, p.Rows)
	for i, row := range rows {
		rows[i] = (row + strings.Repeat(string(blank), width))[:width]
	}
	return Position{rows, p.Mode}
}

// A Question asks about a position or, if it has a text, about the one that the text gives.
type Question struct {
	Position Position // with no rows and no text, it asks for an empty board
	Text     string
	Add      bool // the text follows the position's rows, and does not replace them
}

// An Answer is what the coach says of a position.
type Answer struct {
	Position Position // as the coach has read it, and fit to be drawn
	Sentence string   // "" while there is nothing to say yet
	Refused  bool     // the sentence says why there is no advice

	Move   string          // the coach's own, if it has one
	Detail json.RawMessage `json:",omitempty"` // what the game's view marks
	Setup  json.RawMessage `json:",omitempty"` // of a game that begins at the position, if one can
}

// Job returns the job that answers for the game of that name. It fails with an
// [quartet/app/i18n.Error] if a text is no position. Pointers share the code of
// other jobs and tasks, which keeps the download small.
func Job(name string) engine.Job[*Question, *Answer] {
	return engine.Job[*Question, *Answer](name + ".asked")
}
