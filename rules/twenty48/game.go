// Package twenty48 is 2048: slide the tiles, merge equal ones, and reach 2048.
package twenty48

import (
	"cmp"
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

	// Target, unless 0, ends the game as soon as that tile is made. Par is
	// then the number of moves to beat, or 0. See [Sprint].
	Target int `json:"target,omitempty"`
	Par    int `json:"par,omitempty"`
}

// Game is a game of 2048 at one moment. It is immutable.
type Game struct {
	grid         Grid
	chance       game.Chance
	score, moves int
	target, par  int

	// The last move and the grid that it was played on, for Origins.
	direction Direction
	before    Grid
}

// New starts a game in which seed decides the new tiles.
func New(setup Setup, seed string) (Game, error) {
	g := Game{chance: game.NewChance(seed), target: setup.Target, par: setup.Par}
	var err error
	if setup.Grid != nil {
		g.grid, err = givenGrid(setup)
	} else {
		g.grid, err = randomGrid(cmp.Or(setup.Size, DefaultSize), &g.chance)
	}
	if err != nil {
		return Game{}, err
	}
	return g, checkSprint(setup, g.grid)
}

func randomGrid(size int, chance *game.Chance) (Grid, error) {
	grid, err := emptyGrid(size)
	if err != nil {
		return Grid{}, err
	}
	grid.insert(chance)
	grid.insert(chance)
	return grid, nil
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
	if g.madeTarget() {
		return g, game.ErrOver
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

func (g *Game) madeTarget() bool { return g.target > 0 && g.grid.Largest() >= g.target }

// Status is [game.Lost] when no move is left, whatever the tiles, and until
// then [game.Won] once a tile has reached the [Goal]. A sprint is won by its
// target alone, even on a grid that has no move left.
func (g Game) Status() game.Status {
	switch {
	case g.madeTarget():
		return game.Won
	case g.stuck():
		return game.Lost
	case g.target == 0 && g.grid.Largest() >= Goal:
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

// Target returns the tile that ends a sprint, and 0 in any other game.
func (g Game) Target() int { return g.target }

// Par returns the number of moves to beat in a sprint, or 0.
func (g Game) Par() int { return g.par }
