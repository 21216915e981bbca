// Package limit bounds a game that comes from outside: in a link, in a file or
// from the console. Each limit lies well above any real game. A game that is
// already stored opens whatever its size.
package limit

import (
	"cmp"
	"fmt"

	"quartet/app/i18n"
	"quartet/rules/game"
)

// An Error is a limit, and the error for passing it.
type Error struct {
	Of  Part
	Max int
}

// A Part is something that has a limit. Its text for players is limit.<part>.
type Part string

// The parts.
const (
	Link   Part = "link"   // characters after the "#"
	Record Part = "record" // bytes that a link unpacks to
	Seed   Part = "seed"   // bytes
	Setup  Part = "setup"  // bytes of JSON
	Board  Part = "board"  // cells on a side; each game has its own
	Moves  Part = "moves"
	Move   Part = "move"  // bytes
	Claim  Part = "claim" // bytes of the moves that come with a result to beat
	Idle   Part = "idle"  // clicks that changed nothing
	File   Part = "file"  // bytes of another program's board or replay
)

// The limits.
const (
	MaxLink   = 256_000
	MaxRecord = 8 << 20
	MaxSeed   = 10_000
	MaxSetup  = 40_000 // the largest layout of mines takes a quarter of it
	MaxMove   = 100
	MaxClaim  = 50_000
	MaxIdle   = 10_000
	MaxFile   = 4_000_000 // some hours of a moving mouse

	MaxMoves     = 100_000   // ten for each cell of the largest board
	MaxLongMoves = 1_000_000 // in a game that can play itself for hours
)

func (e *Error) Error() string {
	counted := "bytes in a " + string(e.Of)
	switch e.Of {
	case Link:
		counted = "characters in a link"
	case Board:
		counted = "cells on a side of the board"
	case Moves:
		counted = "moves"
	case Idle:
		counted = "clicks that change nothing"
	}
	return fmt.Sprintf("the game is too large: the limit is %d %s", e.Max, counted)
}

// Sentence names the limit in the player's language.
func (e *Error) Sentence() string { return i18n.T("limit."+string(e.Of), "max", e.Max) }

// Check returns an [*Error] if n is more than most.
func Check(part Part, n, most int) error {
	if n > most {
		return &Error{part, most}
	}
	return nil
}

// CheckCount returns an [*Error] if JSON with so many commas has more moves than
// any game may. It comes before the JSON is read, and leaves room for its other commas.
func CheckCount(commas int) error {
	return Check(Moves, commas-MaxSeed-MaxSetup-MaxClaim, MaxLongMoves)
}

// CheckRecord returns an [*Error] for a record that is past a limit. It replays nothing.
func CheckRecord(record game.Record, maxMoves int) error {
	longest := 0
	for _, move := range record.Moves {
		longest = max(longest, len(move))
	}
	return cmp.Or(
		Check(Seed, len(record.Seed), MaxSeed),
		Check(Setup, len(record.Setup), MaxSetup),
		Check(Moves, len(record.Moves), maxMoves),
		Check(Move, longest, MaxMove),
	)
}
