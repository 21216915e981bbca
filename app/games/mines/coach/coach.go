// Package coach is Minesweeper's part of the engine: it works out odds and proofs, and puts them into words.
package coach

import (
	"context"
	"errors"
	"time"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// How long the coach may think. Most positions take a few milliseconds.
const (
	oddsTime  = 3 * time.Second
	hintTime  = 2 * time.Second
	judgeTime = time.Second
)

type (
	advice = engine.Advice[*model.Detail]
	note   = engine.Note[*model.Detail]
)

// Register has a server answer the game's jobs.
func Register(s *engine.Server) {
	model.OddsJob.Handle(s, chances)
	model.HintJob.Handle(s, hint)
	model.LossJob.Handle(s, explainLoss)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] { return reviewer{} })
}

// A board is a position as the player sees it.
type board struct {
	model.Visible
	position odds.Position
}

func boardOf(v model.Visible) (board, error) {
	position, err := odds.Parse(v.Rows, v.Mines)
	return board{v, position}, err
}

func (b board) cell(index int) mines.Cell {
	return mines.Cell{Row: index / b.position.Width, Column: index % b.position.Width}
}

func (b board) cellName(index int) string {
	return model.CellName(b.cell(index), b.position.Width, b.Campo)
}

// startHint points at the marked start, of which the search knows nothing. It is nil if there is none.
func (b board) startHint() *coach.Hint {
	if b.Start == nil {
		return nil
	}
	return &coach.Hint{Cell: b.Start.Row*b.position.Width + b.Start.Column, Reason: coach.FirstClick}
}

// worded gives the error of a search its sentence for the player.
func worded(err error) error {
	if errors.Is(err, odds.ErrTooHard) {
		return &i18n.Error{Sentence: i18n.T("mines.tooHard"), Cause: err}
	}
	return err
}

func chances(ctx context.Context, v model.Visible) ([]float64, error) {
	b, err := boardOf(v)
	if err != nil {
		return nil, err
	}
	all, err := odds.Chances(b.position, engine.Deadline(ctx, oddsTime))
	return all, worded(err)
}

func hint(ctx context.Context, v model.Visible) (advice, error) {
	b, err := boardOf(v)
	if err != nil {
		return advice{}, err
	}
	if start := b.startHint(); start != nil {
		return b.advise(start), nil
	}
	found, err := coach.Coach{SafeStart: v.SafeStart, NoClues: v.Campo}.Hint(b.position, engine.Deadline(ctx, hintTime))
	if err != nil {
		return advice{}, worded(err)
	}
	return b.advise(&found), nil
}

// advise gives a hint as a move that changes something: a flag in its way comes off first.
func (b board) advise(hint *coach.Hint) advice {
	move := mines.Move{Action: mines.Open, Cell: b.cell(hint.Cell)}
	key := "mines.hint." + string(hint.Reason)
	if b.Rows[move.Row][move.Column] == 'F' {
		move.Action, key = mines.Flag, "mines.unflag.safe"
		if hint.Risk > 0 {
			key = "mines.unflag.guess"
		}
	}
	reason := i18n.T(key, "cell", b.cellName(hint.Cell), "risk", model.RiskText(hint.Risk))
	return advice{Move: move.String(), Reason: reason, Detail: &model.Detail{Cell: hint.Cell, Clues: hint.Clues, Mines: hint.Mines}}
}

// judge reviews a click or a chord that was aimed at cells.
func (b board) judge(ctx context.Context, move mines.Move, cells []int, hit bool) (coach.Review, error) {
	atStart := b.Start != nil && *b.Start == move.Cell
	r, err := coach.Coach{SafeStart: b.SafeStart || atStart, NoClues: b.Campo}.Judge(b.position, cells, hit, engine.Deadline(ctx, judgeTime))
	if b.Start != nil && r.Risk > 0 { // the player passed over a cell that was marked as safe
		r.Forced, r.Better, r.Grade, r.Skill = false, b.startHint(), game.Mistake, (1-r.Risk)/2
	}
	return r, err
}

func explainLoss(ctx context.Context, fatal model.FatalMove) (advice, error) {
	b, err := boardOf(fatal.Before)
	if err != nil {
		return advice{}, err
	}
	r, err := b.judge(ctx, fatal.Move, fatal.Cells, true)
	switch {
	case err != nil:
		return advice{}, err
	case r.Better == nil:
		return advice{Reason: i18n.T("mines.lost.luck", "risk", model.RiskText(r.Risk))}, nil
	}
	better := b.advise(r.Better)
	if better.Reason = b.compare("mines.lost.needless", r); r.Forced {
		better.Reason = b.compare("mines.lost.worse", r)
	}
	return better, nil
}

type reviewer struct{}

// Judge passes over flags, and over a position that is too hard to judge exactly.
func (reviewer) Judge(ctx context.Context, before *model.Position, text string, after *model.Position) (*note, error) {
	move := model.Parsed(text)
	if move.Action == mines.Flag {
		return nil, nil
	}
	b, err := boardOf(before.Visible())
	if err != nil {
		return nil, err
	}
	r, err := b.judge(ctx, move, before.Targets(move), after.Loss != nil)
	if errors.Is(err, odds.ErrTooHard) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	n := &note{Verdict: r.Verdict, Reason: b.comment(r)}
	if after.Loss == nil {
		n.Outlook = float64(after.Score()) / float64(after.SafeCells()) // with the flood, which the search can't know
	}
	if r.Better != nil {
		better := b.advise(r.Better)
		n.Better, n.Detail = better.Move, better.Detail
	}
	return n, nil
}

func (reviewer) Summarize(_ *model.Position, notes []*note) engine.Summary[*model.Detail] {
	return engine.Summarize(notes)
}

// comment is the review's sentence on a move.
func (b board) comment(r coach.Review) string {
	switch {
	case r.Risk == 0:
		return i18n.T("mines.note.safe")
	case b.Campo:
		return i18n.T("mines.note.luck", "risk", model.RiskText(r.Risk))
	case r.Better == nil:
		return i18n.T("mines.note.forced", "risk", model.RiskText(r.Risk))
	case r.Risk == 1:
		return b.compare("mines.note.certain", r)
	case r.Forced:
		return b.compare("mines.note.worse", r)
	case r.Grade == game.Good:
		return b.compare("mines.note.early", r)
	}
	return b.compare("mines.note.needless", r)
}

func (b board) compare(key string, r coach.Review) string {
	return i18n.T(key, "risk", model.RiskText(r.Risk), "cell", b.cellName(r.Better.Cell), "betterRisk", model.RiskText(r.Better.Risk))
}
