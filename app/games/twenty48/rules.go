package twenty48

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// rules fits package twenty48 to the referee.
type rules struct{}

// options are what start() takes.
type options struct {
	Size *int    `json:"size,omitempty"`
	Grid [][]int `json:"grid,omitempty"`
}

func (rules) Traits() referee.Traits {
	return referee.Traits{Name: "twenty48", Undo: true, Daily: true}
}

func (rules) Deal(request referee.Request) (setup any, given bool, err error) {
	var o options
	switch err := referee.Decode(request.Options, &o); {
	case err != nil:
		return nil, false, err
	case o.Grid != nil && request.Daily != nil:
		return nil, false, errors.New("a daily game takes no grid")
	case o.Grid != nil && len(o.Grid) == 0:
		_, err := twenty48.NewGrid(o.Grid)
		return nil, false, err
	case o.Size == nil:
		return twenty48.Setup{Grid: o.Grid}, o.Grid != nil, nil
	case *o.Size == 0: // which a setup would take for the default
		return nil, false, fmt.Errorf("the grid's size must be from %d to %d, not 0", twenty48.MinSize, twenty48.MaxSize)
	}
	return twenty48.Setup{Size: *o.Size, Grid: o.Grid}, o.Grid != nil, nil
}

func (rules) Begin(data json.RawMessage, seed string) (referee.Position, error) {
	var setup twenty48.Setup
	if err := referee.Decode(data, &setup); err != nil {
		return nil, err
	}
	g, err := twenty48.New(setup, seed)
	return position{g}, err
}

func (rules) Admit(_ referee.Position, _, move string) (referee.Admission, error) {
	direction, err := twenty48.ParseDirection(move)
	return referee.Admission{Move: direction.String()}, err
}

type position struct {
	twenty48.Game
}

// gameAt returns the game at one of this package's positions.
func gameAt(p referee.Position) twenty48.Game { return p.(position).Game }

func (p position) Play(moves ...string) (referee.Position, error) {
	g, err := game.Replay(p.Game, moves...)
	return position{g}, err
}

// Outcome counts a game as won once it has its 2048, however it ends.
func (p position) Outcome() store.Outcome {
	outcome := store.Outcome{Mode: strconv.Itoa(p.Grid().Size()), Status: p.Status(), Over: p.Status() == game.Lost, Score: p.Score()}
	if p.Grid().Largest() >= twenty48.Goal {
		outcome.Status = game.Won
	}
	return outcome
}

func (position) Undoable() bool { return true }

func (p position) Options() any { return options{Size: new(p.Grid().Size())} }

func (p position) State(referee.Desk) any {
	return map[string]any{
		"status": p.Status(), "moves": p.Moves(), "grid": p.Grid().Rows(), "score": p.Score(), "last": lastInserted(p.Grid()),
	}
}

// lastInserted returns the place of the newest tile, or nil on a grid as it was given.
func lastInserted(grid twenty48.Grid) *twenty48.Place {
	for i := range grid.Size() * grid.Size() {
		if row, column := i/grid.Size(), i%grid.Size(); grid.At(row, column).LastInserted {
			return &twenty48.Place{Row: row, Column: column}
		}
	}
	return nil
}
