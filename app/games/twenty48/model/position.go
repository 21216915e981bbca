package model

import (
	"strconv"

	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// Position is a [session.Position].
type Position struct {
	twenty48.Game
}

// Play returns the position after moves.
func (p *Position) Play(moves ...string) (*Position, error) {
	g, err := game.Replay(p.Game, moves...)
	return &Position{g}, err
}

// IsLate reports whether the game is the last stretch to 2048 or beyond, in which speed does not count.
func (p *Position) IsLate() bool { return p.Target() >= twenty48.Goal && p.Par() == 0 }

// IsSprint reports whether the game is a race to a target.
func (p *Position) IsSprint() bool { return p.Target() > 0 && !p.IsLate() }

// Outcome counts a game without a target as won once it has its 2048, however it ends.
func (p *Position) Outcome() saved.Outcome {
	if p.IsLate() {
		return saved.OutcomeOf(Late+strconv.Itoa(p.Target()), p.Status(), p.Score())
	}
	if p.IsSprint() {
		return saved.OutcomeOf(Sprint, p.Status(), p.Score())
	}
	outcome := saved.Outcome{
		Mode:   strconv.Itoa(p.Grid().Size()),
		Status: p.Status(),
		Over:   p.Status() == game.Lost,
		Score:  p.Score(),
	}
	if p.Grid().Largest() >= twenty48.Goal {
		outcome.Status = game.Won
	}
	return outcome
}

// Options returns the options for another game in this mode. After a late start that is an ordinary game.
func (p *Position) Options() any { return ModeOptions(p.Outcome().Mode) }

// State returns what the console shows.
func (p *Position) State(string, int) map[string]any {
	state := map[string]any{
		"status": p.Status(), "moves": p.Moves(), "grid": p.Grid().Rows(), "score": p.Score(), "last": p.Newest(),
	}
	if p.Target() > 0 {
		state["target"], state["par"] = p.Target(), p.Par()
	}
	return state
}

// Newest returns the place of the newest tile, or nil on a grid as it was given.
func (p *Position) Newest() *twenty48.Place {
	grid := p.Grid()
	for i := range grid.Size() * grid.Size() {
		if row, column := i/grid.Size(), i%grid.Size(); grid.At(row, column).LastInserted {
			return &twenty48.Place{Row: row, Column: column}
		}
	}
	return nil
}
