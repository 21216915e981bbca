// Package mines is Campo Minato and Minesweeper: open every safe cell, and no mine.
package mines

import (
	"errors"
	"fmt"
	"slices"

	"quartet/rules/game"
)

// A cover is the state of a cell as the player has left it.
type cover uint8

const (
	covered cover = iota
	flagged
	open
)

// Game is a board at one moment. It is immutable.
type Game struct {
	setup  Setup
	chance game.Chance
	field  *field // nil until the mines are laid
	covers []cover

	score, flags, moves int
	lost                bool
}

// New starts a game. seed lays the mines unless the setup has a layout.
func New(setup Setup, seed string) (Game, error) {
	setup = setup.clone()
	if err := setup.complete(); err != nil {
		return Game{}, err
	}
	g := Game{setup: setup, chance: game.NewChance(seed), covers: make([]cover, setup.Width*setup.Height)}
	switch {
	case setup.Layout != nil:
		g.field = givenField(setup)
	case setup.Mode == Campo:
		g.field = randomField(setup, nil, g.chance)
	}
	if setup.Opened {
		g.open(g.index(*setup.Start))
	}
	return g, nil
}

// Play plays a [Move] given as text. One that changes nothing, such as a
// second click on a cell, gives the same game and is not counted.
func (g Game) Play(text string) (Game, error) {
	move, err := ParseMove(text)
	if err != nil {
		return g, err
	}
	if err := g.check(move); err != nil {
		return g, err
	}

	next, i := g, g.index(move.Cell)
	next.covers = slices.Clone(g.covers)
	switch move.Action {
	case Open:
		next.open(i)
	case Flag:
		next.flag(i)
	case Chord:
		next.chord(i)
	}
	if next.score == g.score && next.flags == g.flags && !next.lost {
		return g, nil
	}
	next.moves++
	return next, nil
}

func (g *Game) check(move Move) error {
	if g.Status() != game.Playing {
		return game.ErrOver
	}
	if err := g.setup.checkCell(move.Cell); err != nil {
		return err
	}
	switch {
	case g.setup.Mode == Campo && move.Action != Open:
		return fmt.Errorf("there is no %s in Campo Minato: cells can only be opened", move.Action)
	case g.setup.NoGuess && g.field == nil && move.Action == Open:
		return errors.New("a no-guess board needs its layout before a cell opens")
	}
	return nil
}

func (g *Game) index(c Cell) int { return c.Row*g.setup.Width + c.Column }

func (g *Game) open(i int) {
	switch {
	case g.covers[i] != covered:
	case g.setup.Mode == Campo:
		g.uncover(i)
	default:
		if g.field == nil {
			g.field = fieldAround(i, g.setup, g.chance)
		}
		g.field.flood(i, g.uncover)
	}
}

// uncover opens one cell, and reports whether it was there to open.
func (g *Game) uncover(i int) bool {
	if g.covers[i] != covered {
		return false
	}
	g.covers[i] = open
	if g.field.mines[i] {
		g.lost = true
	} else {
		g.score++
	}
	return true
}

func (g *Game) flag(i int) {
	switch g.covers[i] {
	case covered:
		g.covers[i] = flagged
		g.flags++
	case flagged:
		g.covers[i] = covered
		g.flags--
	case open:
	}
}

func (g *Game) chord(i int) {
	if g.covers[i] != open {
		return
	}
	var flags uint8
	for n := range g.field.around(i) {
		if g.covers[n] == flagged {
			flags++
		}
	}
	if flags == g.field.clues[i] {
		for n := range g.field.around(i) {
			g.open(n)
		}
	}
}

// Status tells whether a mine was opened, or every safe cell.
func (g Game) Status() game.Status {
	switch {
	case g.lost:
		return game.Lost
	case g.score == len(g.covers)-g.setup.Mines:
		return game.Won
	}
	return game.Playing
}

// Setup returns what the game was started with, its size and count filled in.
func (g Game) Setup() Setup { return g.setup.clone() }

// Moves counts the moves that changed something.
func (g Game) Moves() int { return g.moves }

// Score counts the safe cells that are open.
func (g Game) Score() int { return g.score }

// Flags counts the flags on the board.
func (g Game) Flags() int { return g.flags }
