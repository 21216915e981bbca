// Package twenty48 is 2048: slide the tiles, merge equal ones, and reach 2048.
package twenty48

import (
	"errors"
	"fmt"

	"quartet/rules/game"
)

// Goal is the tile that wins. Play goes on after it.
const Goal = 2048

// Setup is what is chosen before a game.
type Setup struct {
	Size int     `json:"size,omitempty"` // DefaultSize if 0
	Grid [][]int `json:"grid,omitempty"` // played as given, in place of two random tiles
}

// Game is a game of 2048 at one moment. It is immutable.
type Game struct {
	grid         Grid
	chance       game.Chance
	score, moves int

	// The last move and the grid that it was played on, for Origins.
	direction Direction
	before    Grid
}

// New starts a game in which seed decides the new tiles.
func New(setup Setup, seed string) (Game, error) {
	g := Game{chance: game.NewChance(seed)}
	var err error
	if setup.Grid != nil {
		g.grid, err = givenGrid(setup)
		return g, err
	}
	if setup.Size == 0 {
		setup.Size = DefaultSize
	}
	if g.grid, err = emptyGrid(setup.Size); err != nil {
		return Game{}, err
	}
	g.grid.insert(&g.chance)
	g.grid.insert(&g.chance)
	return g, nil
}

func givenGrid(setup Setup) (Grid, error) {
	grid, err := NewGrid(setup.Grid)
	switch {
	case err != nil:
		return Grid{}, err
	case setup.Size != 0 && setup.Size != grid.size:
		return Grid{}, fmt.Errorf("the size is %d, but the grid has %d rows", setup.Size, grid.size)
	case grid.Largest() == 0:
		return Grid{}, errors.New("the grid is empty: it needs a tile to move")
	}
	return grid, nil
}

// Play plays "up", "down", "left" or "right". A move that shifts nothing gives
// the same game: no new tile, and no move counted.
func (g Game) Play(move string) (Game, error) {
	d, err := ParseDirection(move)
	if err != nil {
		return g, err
	}
	before := g.grid
	gained, moved := g.grid.move(d)
	if !moved {
		if g.stuck() {
			return g, game.ErrOver
		}
		return g, nil
	}
	g.grid.insert(&g.chance)
	g.direction, g.before = d, before
	g.score += gained
	g.moves++
	return g, nil
}

func (g *Game) stuck() bool {
	for d := Up; d <= Right; d++ {
		if _, _, moved := g.grid.Slide(d); moved {
			return false
		}
	}
	return true
}

// Status is [game.Lost] when no move is left, whatever the tiles, and until
// then [game.Won] once a tile has reached the [Goal].
func (g Game) Status() game.Status {
	switch {
	case g.stuck():
		return game.Lost
	case g.grid.Largest() >= Goal:
		return game.Won
	}
	return game.Playing
}

// Grid returns the boxes.
func (g Game) Grid() Grid { return g.grid }

// Score is the sum of all the tiles that merges have made.
func (g Game) Score() int { return g.score }

// Moves counts the moves that shifted something.
func (g Game) Moves() int { return g.moves }
