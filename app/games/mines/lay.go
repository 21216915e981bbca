package mines

import (
	"context"
	"fmt"
	"slices"
	"time"

	"quartet/app/worker"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/noguess"
)

// noGuessTime is how long the search for a no-guess board may take.
const noGuessTime = 2 * time.Second

// An order asks for a no-guess layout for a setup that has its Start.
type order struct {
	Setup mines.Setup
	Seed  string
}

var noGuessJob = worker.Job[order, []string]{
	Name:   "mines.noGuess",
	Errors: []error{noguess.ErrImpossible, noguess.ErrNotFound},
	Run: func(o order) ([]string, error) {
		layout, err := noGuessLayout(o.Setup, game.NewChance(o.Seed), worker.After(noGuessTime))
		if err != nil {
			return nil, fmt.Errorf("%w; noGuess: false gives an ordinary board", err)
		}
		return layout, nil
	},
}

func noGuessLayout(s mines.Setup, chance game.Chance, stop func() bool) ([]string, error) {
	mined, err := noguess.Generate(s.Width, s.Height, s.Mines, s.Start.Row*s.Width+s.Start.Column, chance, stop)
	if err != nil {
		return nil, err
	}
	return layoutOf(mined, s.Width), nil
}

// layoutOf writes cells, given row by row, as a setup's layout.
func layoutOf(mined []bool, width int) (layout []string) {
	for cells := range slices.Chunk(mined, width) {
		row := make([]byte, width)
		for column, mine := range cells {
			if row[column] = '.'; mine {
				row[column] = '*'
			}
		}
		layout = append(layout, string(row))
	}
	return layout
}

// layAround returns the setup with a layout made for a first click. For a
// no-guess board it waits for the worker.
func layAround(first mines.Cell, setup mines.Setup, seed string) (mines.Setup, error) {
	ordinary := setup
	ordinary.NoGuess = false
	g, err := mines.New(ordinary, seed)
	if err != nil {
		return setup, err
	}
	if g, err = g.Play(mines.Move{Action: mines.Open, Cell: first}.String()); err != nil {
		return setup, err
	}
	setup.Start = &first
	if setup.NoGuess {
		setup.Layout, err = noGuessJob.Call(context.Background(), order{setup, seed})
		return setup, err
	}
	setup.Layout = g.Layout()
	return setup, nil
}

// dailySetup returns a day's board. It has no time limit, so that it is the same on every machine.
func dailySetup(seed string) (setup mines.Setup, err error) {
	s, chance := intermediate, game.NewChance(seed)
	start := mines.Cell{Row: chance.IntN(s.height), Column: chance.IntN(s.width)}
	setup = mines.Setup{Mode: mines.Classic, Width: s.width, Height: s.height, Mines: s.mines, NoGuess: true, Start: &start, Opened: true}
	setup.Layout, err = noGuessLayout(setup, chance, nil)
	return setup, err
}
