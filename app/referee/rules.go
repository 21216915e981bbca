// Package referee holds the current game. Every move, from any source, passes
// through a [Table], which has the rules judge it, saves it and tells the page.
package referee

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"quartet/app/day"
	"quartet/app/store"
	"quartet/rules/game"
)

// Rules fits one game's package in rules/ to the referee.
type Rules interface {
	Traits() Traits

	// Deal turns the player's wishes into a setup. given reports that the
	// player chose the puzzle itself, which makes the game assisted. It may wait.
	Deal(request Request) (setup any, given bool, err error)

	// Begin returns the position before the first move.
	Begin(setup json.RawMessage, seed string) (Position, error)

	// Admit does for a new move what a replay must not depend on, such as
	// looking up a word. It may wait.
	Admit(at Position, seed, move string) (Admission, error)
}

// Traits are a game's name and policies.
type Traits struct {
	Name  string // as in its records, and in the console's quartet.<name>
	Undo  bool   // some of its games allow undo; see [Position.Undoable]
	Daily bool
	Timed bool
}

// A Request asks for a new game.
type Request struct {
	Options json.RawMessage // an object for [Decode], or nothing
	Seed    string
	Daily   *day.Day // if set, the game must depend on this alone, and on the options that choose a mode
}

// An Admission is a move that may be put to the rules.
type Admission struct {
	Move  string // as the record keeps it
	Setup any    // if not nil, it replaces the setup: the move has settled the puzzle
}

// Position is an immutable moment in a game.
type Position interface {
	// Play returns the position after moves, as [game.Replay] does.
	Play(moves ...string) (Position, error)
	// Moves counts the moves that changed something.
	Moves() int
	Outcome() store.Outcome
	Undoable() bool
	// State returns the console's view of the game, "status" and "moves" included.
	State(desk Desk) any
	// Options returns the options for another game like this one.
	Options() any
}

// A Puzzler is a position that others must start from another setup than its
// own, to be solving the same puzzle.
type Puzzler interface {
	Puzzle() (setup any)
}

// A Desk holds what lies beside a game, outside its rules.
type Desk struct {
	Draft  string
	Millis int
}

// Resume checks a saved game against the rules, and returns its positions.
func Resume(rules Rules, g *store.Game) (*Timeline, error) {
	line, err := NewTimeline(rules, g.Record)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return line, nil
}

// Verify replays a game that comes from outside, and sets its outcome to the true one.
func Verify(rules Rules, g *store.Game) error {
	line, err := Resume(rules, g)
	if err == nil {
		g.Outcome = line.At(g.Played).Outcome()
	}
	return err
}

// OutcomeOf returns the outcome of a game that ends when it is won or lost.
func OutcomeOf(mode string, status game.Status, score int) store.Outcome {
	return store.Outcome{Mode: mode, Status: status, Over: status != game.Playing, Score: score}
}

// Decode reads JSON into a value, which stays as it is if data is empty or
// null. Its errors are for the person who wrote the JSON: they name the unknown
// option, or what was expected in place of a wrong value.
func Decode(data json.RawMessage, into any) error {
	if len(data) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return errors.New(strings.TrimPrefix(wrong.Field+": expected "+describe(wrong.Type)+", got "+wrong.Value, ": "))
	}
	if err != nil {
		return errors.New(strings.Replace(err.Error(), "json: unknown field", "unknown option", 1))
	}
	return nil
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}
