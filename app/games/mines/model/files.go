package model

import (
	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/link"
	"quartet/rules/game"
)

// A File is what a file of another Minesweeper program holds.
type File struct {
	Game   link.Link // the board, with the clicks of a replay
	Replay *Replay   // nil if the file is only a board
	Board  *Board    // nil if it is a replay
}

// Address returns where a file opens: a replay in the review, and a board as a game to play.
func (f File) Address() (address.Address, error) {
	fragment, err := f.Game.Fragment()
	at := address.Address{Path: Path, Link: fragment}
	if f.Replay != nil {
		at.Review = address.Elsewhere
	}
	return at, err
}

// A Board describes a file that has no game.
type Board struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Mines   int      `json:"mines"`
	ThreeBV int      `json:"bbbv"`
	Layout  []string `json:"layout"`
	Link    string   `json:"link"` // the page fills it in
}

// A Replay sums up the game in a file. Its figures come from playing the file's clicks.
type Replay struct {
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	Mines   int         `json:"mines"`
	Status  game.Status `json:"status"`
	Seconds float64     `json:"seconds"`
	ThreeBV int         `json:"bbbv"`
	Clicks  Counts      `json:"clicks"`
	Remarks []string    `json:"remarks"` // where the file says otherwise, or its mode matters
	Link    string      `json:"link"`    // the page fills it in
}

// A Format is a kind of file that can be written. It is also the file's extension.
type Format string

// The formats.
const (
	MBF Format = "mbf" // a board
	EVF Format = "evf" // a replay
)

// An Export is a game to be written as a file.
type Export struct {
	Format   Format
	Game     link.Link
	Assisted bool
	Ended    int64 // Unix milliseconds
}

// The engine's jobs that read and write files.
const (
	ReadJob  engine.Job[[]byte, File]   = "mines/read"
	WriteJob engine.Job[Export, []byte] = "mines/write"
)
