package store

import (
	"slices"

	"quartet/rules/game"
)

// A Purpose says why a game is played, and so what it counts for.
type Purpose string

// The purposes.
const (
	Free      Purpose = "free"      // counts for statistics and records
	Daily     Purpose = "daily"     // counts as a free game does, and for the streak
	Challenge Purpose = "challenge" // came by a link; is in the history, but in no record
	Practice  Purpose = "practice"  // counts for nothing, and is not in the history
)

// An Outcome is how a game stands, as far as statistics care.
type Outcome struct {
	Mode   string      `json:"mode"` // the variant that has records of its own, such as "4" in 2048
	Status game.Status `json:"status"`
	Over   bool        `json:"over,omitempty"` // no move is left
	Score  int         `json:"score"`
}

// OutcomeOf returns the outcome of a game that ends when it is won or lost.
func OutcomeOf(mode string, status game.Status, score int) Outcome {
	return Outcome{Mode: mode, Status: status, Over: status != game.Playing, Score: score}
}

// A Game is a record, and all else that is kept with it.
type Game struct {
	Format  int     `json:"format"`
	ID      string  `json:"id"`
	Purpose Purpose `json:"purpose"`
	game.Record
	Outcome
	Log

	Played int    `json:"played"` // the moves after these were undone, and can be redone
	Effort Effort `json:"effort,omitzero"`

	Assisted bool `json:"assisted,omitempty"`
	// UnaidedStatus and UnaidedScore are how the game stood when the player was first helped.
	UnaidedStatus game.Status `json:"unaidedStatus,omitempty"`
	UnaidedScore  int         `json:"unaidedScore,omitempty"`

	Linked   bool   `json:"linked,omitempty"`   // it came by a link with moves in it
	Theirs   bool   `json:"theirs,omitempty"`   // its log came in that link, and the player has added no move
	Daily    string `json:"daily,omitempty"`    // the date whose daily game it is
	Began    string `json:"began"`              // the player's date when it was started
	Updated  int64  `json:"updated"`            // Unix milliseconds; each copy is later than the one it came from
	Millis   int    `json:"millis,omitempty"`   // on the game's clock
	Draft    string `json:"draft,omitempty"`    // typed, but not yet played
	Previous string `json:"previous,omitempty"` // the id of the free game that it replaced
	CopyOf   string `json:"copyOf,omitempty"`   // the id of the finished game that it repeats, until it goes its own way

	Sender  string `json:"sender,omitempty"`  // the name of the friend whose challenge it is, if they gave one
	Claim   *Claim `json:"claim,omitempty"`   // their result; it never changes
	Rematch bool   `json:"rematch,omitempty"` // the player began it, to send to them

	unknown string // fields that a later version added, as JSON without the braces
	saved   string // its head in local storage, as this tab last saw it
	blocks  int    // how many of its blocks there are up to date

	unconfirmed bool // this tab made its last move, and no other tab is known to have seen that
}

// Push adds a move, at the time on the game's clock, in place of any that were undone.
func (g *Game) Push(move string) {
	g.blocks = min(g.blocks, g.Played/blockSize)
	g.Moves = append(g.Moves[:g.Played], move)
	g.Times = append(fitTimes(g.Times, g.Played), g.Millis)
	g.Idle = g.Idle[:g.idleUntil(g.Played)]
	g.Played++
	g.CopyOf, g.Theirs, g.unconfirmed = "", false, true
}

// fitTimes returns the times of the first n moves.
func fitTimes(times []int, n int) []int {
	for len(times) < n {
		times = append(times, UnknownTime)
	}
	return times[:n]
}

// Copy returns the same game under an id, as one that was never saved.
func (g *Game) Copy(id string) *Game {
	c := *g
	c.ID, c.Moves, c.Times, c.saved, c.blocks = id, slices.Clone(g.Moves), slices.Clone(g.Times), "", 0
	c.Idle, c.unconfirmed = slices.Clone(g.Idle), false
	return &c
}

// UnderWay reports whether the player has begun the game and can go on with it.
func (g *Game) UnderWay() bool {
	return len(g.Moves) > 0 && !g.Over
}

// Blank reports whether g has nothing in it to keep. A daily game or a
// challenge has only one try, so a hint or a typed letter is kept there.
func (g *Game) Blank() bool {
	oneTry := g.Purpose == Daily || g.Purpose == Challenge
	touched := len(g.Moves) > 0 || g.Over || oneTry && (g.Assisted || g.Draft != "")
	return !touched || g.CopyOf != ""
}
