package mines

import (
	"encoding/json"
	"errors"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// rules fits package mines to the referee.
type rules struct{}

func (rules) Traits() referee.Traits {
	return referee.Traits{Name: "mines", Undo: true, Daily: true, Timed: true}
}

func (rules) Deal(request referee.Request) (dealt any, given bool, err error) {
	var o options
	if err := referee.Decode(request.Options, &o); err != nil {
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
		setup, err = dailySetup(request.Seed)
		return setup, false, err
	}
	setup = g.Setup()
	setup.Layout = g.Layout()
	return setup, o.Layout != nil, nil
}

func (rules) Begin(data json.RawMessage, seed string) (referee.Position, error) {
	var setup mines.Setup
	if err := referee.Decode(data, &setup); err != nil {
		return nil, err
	}
	g, err := mines.New(setup, seed)
	return position{Game: g, setup: g.Setup()}, err
}

// Admit lays the mines around the first cell that is opened.
func (rules) Admit(at referee.Position, seed, text string) (referee.Admission, error) {
	move, err := mines.ParseMove(text)
	admission := referee.Admission{Move: move.String()}
	if p := at.(position); err == nil && move.Action == mines.Open && !p.laid() {
		admission.Setup, err = layAround(move.Cell, p.setup, seed)
	}
	return admission, err
}

type position struct {
	mines.Game
	setup mines.Setup
	loss  *loss // nil unless a mine was opened
}

// A loss is the move that opened a mine, and the position that it was played in.
type loss struct {
	before position
	move   mines.Move
}

func (p position) Play(moves ...string) (referee.Position, error) {
	for _, text := range moves {
		g, err := p.Game.Play(text)
		if err != nil {
			return p, err
		}
		if g.Status() == game.Lost {
			p.loss = &loss{p, parsed(text)}
		}
		p.Game = g
	}
	return p, nil
}

// parsed reads a move that the rules have accepted, or that the coach has made.
func parsed(text string) mines.Move {
	move, _ := mines.ParseMove(text)
	return move
}

func (p position) Outcome() store.Outcome {
	return referee.OutcomeOf(modeOf(p.setup), p.Status(), p.Score())
}

func (p position) Undoable() bool { return !p.campo() }

func (p position) Options() any {
	if p.campo() {
		return options{Mode: mines.Campo, Level: new(max(sizeOf(p.setup).level(), 1))}
	}
	return sizeOf(p.setup).classic(p.setup.NoGuess)
}

// Puzzle has the first cell open, unless that alone would win.
func (p position) Puzzle() any {
	opened := p.setup
	opened.Opened = true
	if g, err := mines.New(opened, ""); err != nil || g.Status() != game.Playing {
		return p.setup
	}
	return opened
}

func (p position) State(desk referee.Desk) any {
	state := map[string]any{
		"status": p.Status(), "moves": p.Moves(), "mode": p.setup.Mode, "score": p.Score(), "rows": p.Rows(),
		"width": p.setup.Width, "height": p.setup.Height, "mines": p.setup.Mines,
	}
	switch { // the clock as the page shows it
	case p.campo():
	case p.over():
		state["seconds"] = float64(desk.Millis/10) / 100
	default:
		state["seconds"] = desk.Millis / 1000
	}
	return state
}

func (p position) campo() bool { return p.setup.Mode == mines.Campo }

func (p position) over() bool { return p.Status() != game.Playing }

// laid reports whether the mines have their places.
func (p position) laid() bool { return p.setup.Layout != nil || p.campo() || p.Score() > 0 }

// markedStart returns the safe cell to begin at, if there is one and no cell is open.
func (p position) markedStart() *mines.Cell {
	if p.Score() > 0 || p.over() {
		return nil
	}
	return p.setup.Start
}

func (p position) safeCells() int { return p.setup.Width*p.setup.Height - p.setup.Mines }

func (p position) minesLeft() int { return p.setup.Mines - p.Flags() }

func (p position) square(c mines.Cell) mines.Square { return p.Row(c.Row)[c.Column] }

func (p position) index(c mines.Cell) int { return c.Row*p.setup.Width + c.Column }

func (p position) cell(index int) mines.Cell {
	return mines.Cell{Row: index / p.setup.Width, Column: index % p.setup.Width}
}

// nearest returns the cell of the board that is nearest to c.
func (p position) nearest(c mines.Cell) mines.Cell {
	return mines.Cell{Row: min(max(c.Row, 0), p.setup.Height-1), Column: min(max(c.Column, 0), p.setup.Width-1)}
}

// aimedAt returns the covered cells without a flag that a click or a chord is aimed at.
func (p position) aimedAt(move mines.Move) (cells []mines.Cell) {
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
