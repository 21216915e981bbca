package model

import (
	"context"

	"quartet/app/engine"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// Visible is all that the player can see of a position, and so all that the coach is told.
type Visible struct {
	Rows      []string
	Mines     int
	Campo     bool
	SafeStart bool        // the mines are not laid yet, so the first cell is safe
	Start     *mines.Cell // the cell that is marked as safe to begin at
}

// Visible returns what the player can see of the position.
func (p *Position) Visible() Visible {
	return Visible{Rows: p.Rows(), Mines: p.Board.Mines, Campo: p.Campo(), SafeStart: !p.Laid(), Start: p.MarkedStart()}
}

// A FatalMove is the move that lost a game.
type FatalMove struct {
	Before Visible
	Move   mines.Move
	After  []string // the rows, with the mines shown
}

// FatalMove returns the loss of a lost position as the coach is told of it.
func (p *Position) FatalMove() FatalMove {
	return FatalMove{Before: p.Loss.Before.Visible(), Move: p.Loss.Move, After: p.Rows()}
}

// A LoggedGame is a record with its times and idle clicks.
type LoggedGame struct {
	game.Record
	saved.Log
}

// The engine's jobs. OddsJob gives each cell's chance of a mine, LossJob says
// whether a loss was bad luck, and PaceJob where a game's time and clicks went.
const (
	OddsJob engine.Job[Visible, []float64]                    = "mines.odds"
	HintJob engine.Job[Visible, engine.Advice[*Detail]]       = "mines.hint"
	LossJob engine.Job[FatalMove, engine.Advice[*Detail]]     = "mines.loss"
	PaceJob engine.Job[LoggedGame, []*engine.Remark[*Detail]] = "mines.pace"
)

func hint(ctx context.Context, e engine.Engine, at *Position) (engine.Advice[*Detail], error) {
	return HintJob.Call(ctx, e, at.Visible())
}

// Pace returns the coach's remarks on a game's time and clicks.
func Pace(ctx context.Context, e engine.Engine, record game.Record, log saved.Log) ([]*engine.Remark[*Detail], error) {
	return PaceJob.Call(ctx, e, LoggedGame{record, log})
}
