// Package model fits 2048 to the session and the engine. It has no browser in it.
package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"quartet/app/limit"
	"quartet/app/session"
	"quartet/rules/twenty48"
)

// Name is the game's name in records and in the console.
const Name = "twenty48"

// Rules returns the game's rules, as a session takes them.
func Rules() *session.Rules[*Position, *Detail] {
	return &session.Rules[*Position, *Detail]{
		Name:  Name,
		New:   newSetup,
		Begin: Begin,
		Parse: parse,
		Undo:  true,
		Hint:  hint,
		Long:  true,

		Reached: func(at *Position) string { return strconv.Itoa(at.Grid().Largest()) },
	}
}

// The modes of games that end at a target. Any other game's mode is its size.
const (
	Sprint = "sprint"
	Late   = "late-" // followed by the target
)

// Options are what start() takes.
type Options struct {
	Sprint bool    `json:"sprint,omitempty"`
	Size   *int    `json:"size,omitempty"`
	Grid   [][]int `json:"grid,omitempty"`
}

// ModeOptions returns the options that choose a mode, or nil if there is no such mode.
func ModeOptions(mode string) any {
	if mode == Sprint {
		return Options{Sprint: true}
	}
	size, err := strconv.Atoi(mode)
	if err != nil || size < twenty48.MinSize || size > twenty48.MaxSize {
		return nil
	}
	return Options{Size: &size}
}

// ModeOf returns the mode that options choose.
func ModeOf(options json.RawMessage) string {
	var o Options
	_ = session.Decode(options, &o) // options that are refused choose no game
	if o.Sprint {
		return Sprint
	}
	return strconv.Itoa(*cmp.Or(o.Size, new(twenty48.DefaultSize)))
}

func newSetup(_ context.Context, request session.Request) (setup any, given bool, err error) {
	var o Options
	if err := session.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	switch {
	case o.Sprint && (o.Size != nil || o.Grid != nil):
		return nil, false, errors.New("a sprint takes no size and no grid")
	case o.Sprint:
		return twenty48.Sprint(request.Seed), false, nil
	case o.Grid != nil && request.Daily != nil:
		return nil, false, errors.New("a daily game takes no grid")
	case o.Grid != nil && len(o.Grid) == 0:
		_, err := twenty48.NewGrid(o.Grid)
		return nil, false, err
	case o.Size == nil:
		return checked(twenty48.Setup{Grid: o.Grid})
	case *o.Size == 0: // which a setup would take for the default
		return nil, false, fmt.Errorf("the grid's size must be from %d to %d, not 0", twenty48.MinSize, twenty48.MaxSize)
	}
	return checked(twenty48.Setup{Size: *o.Size, Grid: o.Grid})
}

// checked returns what [newSetup] does, with the rules' own words for a setup that they refuse.
func checked(setup twenty48.Setup) (_ any, given bool, err error) {
	_, err = twenty48.New(setup, "")
	return setup, setup.Grid != nil, err
}

// Begin returns the position before the first move.
func Begin(data json.RawMessage, seed string) (*Position, error) {
	var setup twenty48.Setup
	if err := session.Decode(data, &setup); err != nil {
		return nil, err
	}
	if err := limit.Check(limit.Board, max(setup.Size, len(setup.Grid)), twenty48.MaxSize); err != nil {
		return nil, err
	}
	g, err := twenty48.New(setup, seed)
	return &Position{g}, err
}

func parse(_ *Position, _, move string) (session.Move, error) {
	direction, err := twenty48.ParseDirection(move)
	return session.Move{Text: direction.String()}, err
}
