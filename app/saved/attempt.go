package saved

import (
	"errors"
	"fmt"
	"slices"

	"quartet/rules/game"
)

// The reasons for which something that was saved does not open.
var (
	ErrDamaged = errors.New("the saved game is damaged")
	ErrNewer   = errors.New("the saved game is from a newer version")
)

// An Attempt is one player's moves from a start. Whoever plays it appends to
// its slices and never writes over them, so a copy made by [Attempt.Copy] never changes.
type Attempt struct {
	ID string `json:"id"`
	game.Record
	Progress // the moves after Played were undone, and can be redone
	Log
	Replaced []Replaced `json:"replaced,omitempty"` // oldest first

	Draft  string `json:"draft,omitempty"`  // typed, but not yet played
	CopyOf string `json:"copyOf,omitempty"` // the id of the finished game that it repeats, until a move differs

	Linked     bool   `json:"linked,omitempty"`  // it came by a link with moves in it
	FriendsLog bool   `json:"theirs,omitempty"`  // its log came in that link, and the player has added no move
	Sender     string `json:"sender,omitempty"`  // the name of the friend whose challenge it is, if they gave one
	From       string `json:"from,omitempty"`    // their id
	Claim      *Claim `json:"claim,omitempty"`   // their result, if their link had no id
	SetBy      string `json:"setBy,omitempty"`   // as in the [Game] of its start
	Rematch    bool   `json:"rematch,omitempty"` // the player began it, to send to them
}

// Replaced moves were undone, and then another move took their place. They
// tell a later copy of an attempt from one that went on differently elsewhere.
type Replaced struct {
	After int      `json:"after"` // how many moves came before them
	Moves []string `json:"moves"`
}

// Start returns what the attempt is played from.
func (a *Attempt) Start() Start {
	return Start{Game: a.Game, Mode: a.Mode, Daily: a.Daily, Setup: a.Setup, Seed: a.Seed}
}

// Result sums up the attempt.
func (a *Attempt) Result() Result { return Result{ID: a.ID, Game: a.Game, Progress: a.Progress} }

// PlayedRecord returns the record without the moves that were undone.
func (a *Attempt) PlayedRecord() game.Record {
	record := a.Record
	record.Moves = slices.Clip(record.Moves[:a.Played])
	return record
}

// Copy returns the attempt as it is now. It shares the slices, so it takes constant time.
func (a *Attempt) Copy() Attempt {
	c := *a
	c.Moves = slices.Clip(c.Moves)
	c.Times = slices.Clip(c.Times)
	c.Idle = slices.Clip(c.Idle)
	c.Replaced = slices.Clip(c.Replaced)
	return c
}

// Push adds a move, at the time on the game's clock, in place of any that were undone.
func (a *Attempt) Push(move string) {
	if a.Played < len(a.Moves) {
		a.Replaced = append(a.Replaced, Replaced{After: a.Played, Moves: slices.Clone(a.Moves[a.Played:])})
		a.Record = a.PlayedRecord()
		a.Log = a.Until(a.Played)
	}
	for len(a.Times) < a.Played {
		a.Times = append(a.Times, UnknownTime)
	}
	a.Moves = append(a.Moves, move)
	a.Times = append(a.Times, a.Millis)
	a.Played++
	a.CopyOf, a.FriendsLog = "", false
}

// Blank reports whether the attempt has nothing in it to keep. A daily game or
// a challenge has only one try, so a hint is kept there even before a move.
func (a *Attempt) Blank() bool {
	oneTry := a.Purpose == Daily || a.Purpose == Challenge
	return len(a.Moves) == 0 && !a.Over && (!oneTry || !a.Assisted)
}

// InHistory reports whether the attempt has a place in the player's history.
func (a *Attempt) InHistory() bool { return a.Purpose != Practice && a.CopyOf == "" && !a.Blank() }

// Check returns [ErrDamaged] unless the attempt's fields are in range and fit each other. It replays nothing.
func (a *Attempt) Check() error {
	if a.Setup == nil || len(a.Draft) > maxText || len(a.From+a.SetBy) > maxText || !a.Result().Valid() {
		return fmt.Errorf("%w: a field is missing or out of range", ErrDamaged)
	}
	if a.Played > len(a.Moves) || len(a.Times) > len(a.Moves) {
		return fmt.Errorf("%w: moves are missing", ErrDamaged)
	}
	length := len(a.Moves)
	for _, r := range slices.Backward(a.Replaced) {
		if r.After < 0 || r.After > length {
			return fmt.Errorf("%w: its replaced moves do not fit", ErrDamaged)
		}
		length = r.After + len(r.Moves)
	}
	return nil
}
