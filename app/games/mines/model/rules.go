// Package model fits Campo Minato and Minesweeper to the session and the engine. It has no browser in it.
package model

import (
	"context"
	"encoding/json"
	"errors"

	"quartet/app/limit"
	"quartet/app/session"
	"quartet/rules/mines"
)

// Name is the game's name in records and in the console.
const Name = "mines"

// Path is where its page is.
const Path = "/mines"

// Rules returns the game's rules, as a session takes them.
func Rules() *session.Rules[*Position, *Detail] {
	return &session.Rules[*Position, *Detail]{
		Name:         Name,
		New:          newSetup,
		Begin:        Begin,
		Parse:        parse,
		Undo:         true,
		CanUndo:      func(at *Position) bool { return !at.Campo() },
		SetupToShare: func(at *Position) any { return at.setupToShare() },
		Hint:         hint,
		CanHint:      func(at *Position) bool { return !at.Campo() },
		Timed:        func(at *Position) bool { return at.Score() > 0 }, // from the first open, as other programs count
		LogsIdle:     true,
		Detail:       detail,
	}
}

func newSetup(_ context.Context, request session.Request) (chosen any, given bool, err error) {
	var o Options
	if err := session.Decode(request.Options, &o); err != nil {
		return nil, false, err
	}
	setup, err := o.setup()
	if err != nil {
		return nil, false, err
	}
	g, err := mines.New(setup, request.Seed)
	switch {
	case err != nil:
		return nil, false, err
	case request.Daily != nil && o.Layout != nil:
		return nil, false, errors.New("a daily game takes no layout")
	case request.Daily != nil:
		setup, err = dailySetup(request.Seed, o.Portrait)
		return setup, false, err
	}
	setup = g.Setup()
	setup.Layout = g.Layout()
	return setup, o.Layout != nil, nil
}

// Begin returns the position before the first move.
func Begin(data json.RawMessage, seed string) (*Position, error) {
	var setup mines.Setup
	if err := session.Decode(data, &setup); err != nil {
		return nil, err
	}
	if err := limit.Check(limit.Board, max(setup.Width, setup.Height, len(setup.Layout)), mines.MaxSide); err != nil {
		return nil, err
	}
	g, err := mines.New(setup, seed)
	return &Position{Game: g, Board: g.Setup()}, err
}

// parse has the mines laid around the first cell that is opened.
func parse(at *Position, seed, text string) (session.Move, error) {
	move, err := mines.ParseMove(text)
	valid := session.Move{Text: move.String()}
	if err == nil && move.Action == mines.Open && !at.Laid() {
		valid.Check = func(ctx context.Context) (any, error) { return layAround(ctx, move.Cell, at.Board, seed) }
	}
	return valid, err
}
