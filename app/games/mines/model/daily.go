package model

import (
	"quartet/rules/game"
	"quartet/rules/mines"
)

// The modes of the daily game. Today links to the first, and an address without a mode opens the second.
const (
	PortraitDaily = "classic-10x14-24-ng"
	SquareDaily   = "classic-16x16-40-ng"
)

// DailyOptions returns the options that choose a daily mode, or nil if there is no such mode.
func DailyOptions(mode string) any {
	if mode != PortraitDaily && mode != SquareDaily {
		return nil
	}
	return Options{Portrait: mode == PortraitDaily}
}

// dailySetup returns a day's board. It has no time limit, so that it is the same on every machine.
func dailySetup(seed string, portrait bool) (setup mines.Setup, err error) {
	size := Intermediate
	if portrait {
		size, seed = Portrait, seed+" portrait" // so that one of a day's boards tells nothing of the other
	}
	chance := game.NewChance(seed)
	setup = mines.Setup{
		Mode:    mines.Classic,
		Width:   size.Width,
		Height:  size.Height,
		Mines:   size.Mines,
		NoGuess: true,
		Opened:  true,
		Start:   &mines.Cell{Row: chance.IntN(size.Height), Column: chance.IntN(size.Width)},
	}
	setup.Layout, err = noGuessLayout(setup, chance, nil)
	return setup, err
}
