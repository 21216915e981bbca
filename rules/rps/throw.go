// Package rps is rock-paper-scissors: throws, rounds, and a match that goes on
// until one side has a majority.
package rps

import (
	"fmt"
	"strings"
)

// Throw is a hand, numbered as players enter it.
type Throw int

// Each throw beats the next, and rock beats scissors.
const (
	Forfeit Throw = iota // an invalid entry, which loses the round
	Scissors
	Paper
	Rock
)

// ParseThrow reads "1", "2" or "3". Spaces around it don't matter.
func ParseThrow(text string) (Throw, error) {
	switch strings.TrimSpace(text) {
	case "1":
		return Scissors, nil
	case "2":
		return Paper, nil
	case "3":
		return Rock, nil
	}
	return Forfeit, fmt.Errorf("%q is not a throw: use 1 (scissors), 2 (paper) or 3 (rock)", text)
}

// Beats reports whether t wins against other.
func (t Throw) Beats(other Throw) bool {
	return t != Forfeit && (other == Forfeit || t == other.Counter())
}

// Counter returns the throw that beats t.
func (t Throw) Counter() Throw {
	if t <= Scissors {
		return Rock
	}
	return t - 1
}

// A Round is one throw by each side.
type Round struct {
	Player, Computer Throw
}

// Result is 1 if the player won the round, -1 if the computer did, and 0 for a draw.
func (r Round) Result() int {
	switch {
	case r.Player.Beats(r.Computer):
		return 1
	case r.Computer.Beats(r.Player):
		return -1
	}
	return 0
}
