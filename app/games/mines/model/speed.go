package model

import (
	"quartet/app/engine"
	"quartet/rules/game"
)

// An Account says where the time of some won games went.
type Account struct {
	Caption string
	Parts   []Part // the longest first; they add up to the time of an average game
	Key     string // says what their labels mean
	Advice  []string
	Next    string // names the part that would save most after the one in the advice, or is ""

	// About the part that would save most
	Drill, Show string // as in the address of the exercise that trains it; "" if the rush does
	Slowest     string // in a single game, the label of the link to its longest wait
	SlowestMove int    // the number of the move after that wait
}

// A Part is the time that went to one kind of click.
type Part struct {
	Kind, Label string
	Millis      int  // in whole tenths of a second
	SavesMost   bool // against the player's own quicker moments
}

// A RushPlace names one pattern of a rush. The same place always gives the same pattern.
type RushPlace struct {
	Seed   string
	Number int // from 0; the later ones are harder
}

// A RushPattern is a position with a safe cell to find.
type RushPattern struct {
	Record game.Record
	Drill  string // that trains it
	Safe   []int  // the cells that are right
	Why    string
	Detail *Detail // the proof
}

// The engine's jobs that account for a game's time, and that make a rush's patterns.
const (
	AccountJob engine.Job[[]LoggedGame, Account]  = "mines/account"
	RushJob    engine.Job[RushPlace, RushPattern] = "mines/rush"
)
