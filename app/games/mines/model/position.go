package model

import (
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// Position is a [session.Position].
type Position struct {
	mines.Game
	Loss  *Loss       // nil unless a mine was opened
	Board mines.Setup // the game's setup, which is slow to copy out of it

	dug bool // a move has opened a safe cell
}

// A Loss is the move that opened a mine, and the position that it was played in.
type Loss struct {
	Before *Position
	Move   mines.Move
}

// OrDefault returns p or, if there is no game, a position like a first visit's.
func (p *Position) OrDefault() *Position {
	if p != nil {
		return p
	}
	setup, _ := Options{}.setup() // the defaults are valid
	g, _ := mines.New(setup, "")
	return &Position{Game: g, Board: setup}
}

// Play returns the position after moves.
func (p *Position) Play(moves ...string) (*Position, error) {
	next := *p
	for _, text := range moves {
		g, err := next.Game.Play(text)
		if err != nil {
			return &next, err
		}
		if g.Status() == game.Lost {
			next.Loss = &Loss{new(next), Parsed(text)}
		}
		next.dug = next.dug || g.Score() > next.Score()
		next.Game = g
	}
	return &next, nil
}

// Parsed reads a move that the rules have accepted, or that the coach has made.
func Parsed(text string) mines.Move {
	move, _ := mines.ParseMove(text)
	return move
}

// Outcome has a mode for each kind and size of board.
func (p *Position) Outcome() saved.Outcome {
	return saved.OutcomeOf(modeOf(p.Board), p.Status(), p.Score())
}

// Options returns the options for another game like this one.
func (p *Position) Options() any {
	if p.Campo() {
		return Options{Mode: mines.Campo, Level: new(max(SizeOf(p.Board).Level(), 1))}
	}
	return SizeOf(p.Board).Classic(p.Board.NoGuess)
}

// setupToShare has the first cell open, unless that alone would win.
func (p *Position) setupToShare() mines.Setup {
	opened := p.Board
	opened.Opened = true
	if g, err := mines.New(opened, ""); err != nil || g.Status() != game.Playing {
		return p.Board
	}
	return opened
}

// State returns what the console shows.
func (p *Position) State(_ string, millis int) map[string]any {
	state := map[string]any{
		"status": p.Status(), "moves": p.Moves(), "mode": p.Board.Mode, "score": p.Score(), "rows": p.Rows(),
		"width": p.Board.Width, "height": p.Board.Height, "mines": p.Board.Mines,
	}
	switch { // the clock as the page shows it
	case p.Campo():
	case p.Over():
		state["seconds"] = float64(millis) / 1000
	default:
		state["seconds"] = millis / 1000
	}
	return state
}

// Campo reports whether the game is Campo Minato.
func (p *Position) Campo() bool { return p.Board.Mode == mines.Campo }

// Over reports whether the game is won or lost.
func (p *Position) Over() bool { return p.Status() != game.Playing }

// Laid reports whether the mines have their places.
func (p *Position) Laid() bool { return p.Board.Layout != nil || p.Campo() || p.Score() > 0 }

// MarkedStart returns the safe cell to begin at, if there is one and no cell is open.
func (p *Position) MarkedStart() *mines.Cell {
	if p.Score() > 0 || p.Over() {
		return nil
	}
	return p.Board.Start
}

// AtOpening reports whether the board came with its start open, and the player has opened nothing more.
func (p *Position) AtOpening() bool { return p.Board.Opened && !p.dug && !p.Campo() }

// LostAtOnce reports whether the player's first open on such a board was a mine.
func (p *Position) LostAtOnce() bool { return p.Loss != nil && p.Loss.Before.AtOpening() }

// NearestClue returns the open number that is nearest to a cell, and its [Distance]. ok is false if none is open.
func (p *Position) NearestClue(to mines.Cell) (clue mines.Cell, distance int, ok bool) {
	for row := range p.Board.Height {
		for column, s := range p.Row(row) {
			c := mines.Cell{Row: row, Column: column}
			if s.Clue > 0 && (!ok || Distance(c, to) < distance) {
				clue, distance, ok = c, Distance(c, to), true
			}
		}
	}
	return clue, distance, ok
}

// Distance counts the steps between two cells. It is 1 for those that touch, also at a corner.
func Distance(a, b mines.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Column-b.Column, b.Column-a.Column)
}

// SafeCells counts the cells without a mine.
func (p *Position) SafeCells() int { return p.Board.Width*p.Board.Height - p.Board.Mines }

// MinesLeft is the number of mines less the number of flags.
func (p *Position) MinesLeft() int { return p.Board.Mines - p.Flags() }

// Square returns what is known of a cell.
func (p *Position) Square(c mines.Cell) mines.Square { return p.Row(c.Row)[c.Column] }

// Index returns the number of a cell, counting row by row from 0.
func (p *Position) Index(c mines.Cell) int { return c.Row*p.Board.Width + c.Column }

// Cell undoes [Position.Index].
func (p *Position) Cell(index int) mines.Cell {
	return mines.Cell{Row: index / p.Board.Width, Column: index % p.Board.Width}
}

// Nearest returns the cell of the board that is nearest to c.
func (p *Position) Nearest(c mines.Cell) mines.Cell {
	return mines.Cell{Row: min(max(c.Row, 0), p.Board.Height-1), Column: min(max(c.Column, 0), p.Board.Width-1)}
}

// AimedAt returns the covered cells without a flag that a click or a chord is aimed at.
func (p *Position) AimedAt(move mines.Move) (cells []mines.Cell) {
	reach := 0
	if move.Action == mines.Chord {
		reach = 1
	}
	for row := move.Row - reach; row <= move.Row+reach; row++ {
		for column, s := range p.Row(row) {
			if max(column-move.Column, move.Column-column) <= reach && !s.Open && !s.Flagged {
				cells = append(cells, mines.Cell{Row: row, Column: column})
			}
		}
	}
	return cells
}

// Decision returns the position whose odds matter: after a loss, the one before it.
func (p *Position) Decision() *Position {
	if p.Loss != nil {
		return p.Loss.Before
	}
	return p
}

// HasOdds reports whether there are clues to tell one cell from another.
func (p *Position) HasOdds() bool { return !p.Campo() && !p.Over() && p.Score() > 0 }

// MoveFor returns the move that an action on a cell means, if any: to open a clue is to chord it.
func (p *Position) MoveFor(action mines.Action, c mines.Cell) (move mines.Move, ok bool) {
	if p.Over() || p.Nearest(c) != c || p.Campo() && action != mines.Open {
		return move, false
	}
	if action == mines.Open && !p.Campo() && p.Square(c).Open {
		action = mines.Chord
	}
	return mines.Move{Action: action, Cell: c}, true
}
