package model

import (
	"context"
	"fmt"
	"slices"
	"time"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/noguess"
)

// noGuessTime is how long the search for a no-guess board may take.
const noGuessTime = 2 * time.Second

// searchSlice is how long the search runs before it lets the page draw and take input.
const searchSlice = 12 * time.Millisecond

// searchLimit returns a stop function for the search, which is true once its time is up or ctx is done.
func searchLimit(ctx context.Context) (stop func() bool) {
	rested := time.Now()
	deadline := rested.Add(noGuessTime)
	return func() bool {
		if time.Since(rested) > searchSlice {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
		return time.Now().After(deadline) || ctx.Err() != nil
	}
}

func noGuessLayout(s mines.Setup, chance game.Chance, stop func() bool) ([]string, error) {
	mined, err := noguess.Generate(s.Width, s.Height, s.Mines, s.Start.Row*s.Width+s.Start.Column, chance, stop)
	if err != nil {
		return nil, err
	}
	return LayoutOf(mined, s.Width), nil
}

// LayoutOf writes cells, given row by row, as a setup's layout.
func LayoutOf(mined []bool, width int) (layout []string) {
	for cells := range slices.Chunk(mined, width) {
		row := make([]byte, width)
		for column, mine := range cells {
			row[column] = '.'
			if mine {
				row[column] = '*'
			}
		}
		layout = append(layout, string(row))
	}
	return layout
}

// layAround returns the setup with a layout made for a first click. For a
// no-guess board it may wait.
func layAround(ctx context.Context, first mines.Cell, setup mines.Setup, seed string) (mines.Setup, error) {
	ordinary := setup
	ordinary.NoGuess = false
	g, err := mines.New(ordinary, seed)
	if err != nil {
		return setup, err
	}
	g, err = g.Play(mines.Move{Action: mines.Open, Cell: first}.String())
	if err != nil {
		return setup, err
	}
	setup.Start = &first
	if !setup.NoGuess {
		setup.Layout = g.Layout()
		return setup, nil
	}
	setup.Layout, err = noGuessLayout(setup, game.NewChance(seed), searchLimit(ctx))
	if err != nil {
		return setup, fmt.Errorf("%w; noGuess: false gives an ordinary board", err)
	}
	return setup, nil
}

// Check returns an error unless Minesweeper can be played at this size. For a no-guess
// board it waits while it tries to lay one around the middle cell, which leaves least room.
func (s Size) Check(ctx context.Context, noGuess bool) error {
	setup := mines.Setup{Mode: mines.Classic, Width: s.Width, Height: s.Height, Mines: s.Mines, NoGuess: noGuess}
	_, err := layAround(ctx, mines.Cell{Row: s.Height / 2, Column: s.Width / 2}, setup, "trial")
	return err
}
