// Package game holds what the four games share: seeded chance, moves as text,
// a game's record and its replay, and a coach's verdict on a move.
package game

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Status says how a game stands for the player.
type Status string

// A game is playing until it is won or lost. Only 2048 goes on after a win.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// ErrOver is the error for a move in a game that has ended.
var ErrOver = errors.New("the game is over")

// State is an immutable position in a game whose positions have type S.
type State[S any] interface {
	// Play returns the position after move, or an error that names the cause.
	Play(move string) (S, error)
}

// A Record is a whole game: the same record always replays to the same position.
type Record struct {
	Game  string          `json:"game"`  // the name of the game's package, such as "word"
	Setup json.RawMessage `json:"setup"` // that package's Setup
	Seed  string          `json:"seed"`
	Moves []string        `json:"moves"`
}

// Replay plays moves in order. At an illegal move it returns the position
// before it, and that move's error.
func Replay[S State[S]](position S, moves ...string) (S, error) {
	for i, move := range moves {
		next, err := position.Play(move)
		if err != nil {
			if len(moves) > 1 {
				err = fmt.Errorf("move %d: %w", i+1, err)
			}
			return position, err
		}
		position = next
	}
	return position, nil
}
