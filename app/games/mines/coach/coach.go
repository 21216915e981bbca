// Package coach is Minesweeper's part of the engine: it works out odds and proofs, and puts them into words.
package coach

import (
	"context"
	"errors"
	"time"

	"quartet/app/engine"
	"quartet/app/games/mines/coach/files"
	"quartet/app/games/mines/coach/speed"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/review"
)

// How long the coach may think. Most positions take a few milliseconds.
const (
	oddsTime  = 3 * time.Second
	hintTime  = 2 * time.Second
	judgeTime = time.Second
)

type (
	advice  = engine.Advice[*model.Detail]
	note    = engine.Note[*model.Detail]
	summary = engine.Summary[*model.Detail]
)

// Register has a server answer the game's jobs.
func Register(s *engine.Server) {
	files.Register(s)
	model.OddsJob.Handle(s, chances)
	model.HintJob.Handle(s, hint)
	model.LossJob.Handle(s, explainLoss)
	model.PaceJob.Handle(s, pace)
	model.AccountJob.Handle(s, speed.Account)
	model.RushJob.Handle(s, rushPattern)
	practice().Register(s)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] { return &reviewer{} })
}

// A board is a position as the player sees it. Its methods put the coach's findings about it into words.
type board model.Visible

func (b board) width() int { return len(b.Rows[0]) }

func (b board) cell(index int) mines.Cell {
	return mines.Cell{Row: index / b.width(), Column: index % b.width()}
}

// mark returns what a cell shows, such as "2" or "F".
func (b board) mark(index int) string {
	c := b.cell(index)
	return b.Rows[c.Row][c.Column : c.Column+1]
}

// worded gives the error of a search its sentence for the player.
func worded(err error) error {
	if errors.Is(err, odds.ErrTooHard) {
		return &i18n.Error{Sentence: i18n.T("mines.tooHard"), Cause: err}
	}
	return err
}

func chances(ctx context.Context, v model.Visible) ([]float64, error) {
	position, err := odds.Parse(v.Rows, v.Mines)
	if err != nil {
		return nil, err
	}
	all, err := odds.Chances(position, engine.Deadline(ctx, oddsTime))
	return all, worded(err)
}

// explainLoss gives the review's first finding on a loss, without the wait for the whole review.
func explainLoss(ctx context.Context, fatal model.FatalMove) (advice, error) {
	n, err := review.Judge(review.View(fatal.Before), fatal.Move, fatal.After, engine.Deadline(ctx, judgeTime))
	if err != nil {
		return advice{}, err
	}
	return advice{Reason: board(fatal.Before).comment(n), Detail: noteDetail(n)}, nil
}
