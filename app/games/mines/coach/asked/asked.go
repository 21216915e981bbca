// Package asked answers a player who asks about any position of Minesweeper.
package asked

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"quartet/app/engine"
	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
)

// thinkingTime is how long the odds and the search for a contradiction may take together.
const thinkingTime = 2 * time.Second

// Register has a server answer questions. It must answer [model.HintJob] too.
func Register(s *engine.Server) { coach.Register(s, model.Name, game{s}) }

// game is a [coach.Game].
type game struct{ engine engine.Engine }

func (game) Blank(string) question.Position {
	size := model.Beginner
	return question.Position{Mode: strconv.Itoa(size.Mines)}.Resized(size.Width, size.Height, model.AskedCovered)
}

func (game) Drawable(p question.Position) bool {
	width, height := len(p.Rows[0]), len(p.Rows)
	inRange := min(width, height) >= model.LeastAskedSide && max(width, height) <= mines.MaxSide
	return inRange && coach.IsGrid(p.Rows, model.AskedCells)
}

func (g game) Answer(ctx context.Context, p question.Position) (question.Answer, error) {
	seen := model.Visible{}
	for _, row := range p.Rows {
		seen.Rows = append(seen.Rows, strings.ReplaceAll(row, string(model.AskedCovered), "."))
	}
	position, err := odds.Parse(seen.Rows, 0)
	if err != nil {
		return question.Answer{}, err
	}
	seen.Mines, err = strconv.Atoi(p.Mode)
	if err != nil || seen.Mines < 0 {
		return coach.Refusal(nil, i18n.T("mines.ask.howMany"))
	}
	covered := coveredCells(position)
	if seen.Mines > covered {
		return coach.Refusal(nil, i18n.T("mines.ask.noRoom", "mines", seen.Mines, "covered", covered))
	}
	if covered == len(position.Cells) && seen.Mines < covered {
		return coach.Advice("", nil, i18n.T("mines.ask.noClue"))
	}

	position.Mines = seen.Mines
	stop := engine.Deadline(ctx, thinkingTime)
	chances, err := odds.Chances(position, stop)
	switch {
	case errors.Is(err, odds.ErrImpossible):
		return contradiction(position, stop)
	case errors.Is(err, odds.ErrTooHard):
		return coach.Refusal(nil, i18n.T("mines.tooHard"))
	case err != nil:
		return question.Answer{}, err
	case seen.Mines == covered:
		return coach.Advice("", model.AskedDetail{Odds: chances}, i18n.T("mines.ask.cleared"))
	}
	return g.advise(ctx, seen, chances)
}

func (g game) advise(ctx context.Context, seen model.Visible, chances []float64) (question.Answer, error) {
	advice, err := model.HintJob.Call(ctx, g.engine, seen)
	if err != nil {
		return question.Answer{}, err
	}
	why := advice.Steps[min(len(advice.Steps), 1):] // the first step only says where to look
	sentences := slices.Concat([]string{advice.Reason}, why, []string{i18n.T("mines.ask.odds")})
	return coach.Advice(advice.Move, model.AskedDetail{Marks: advice.Detail, Odds: chances}, sentences...)
}

func coveredCells(p odds.Position) (count int) {
	for _, cell := range p.Cells {
		if cell == odds.Covered {
			count++
		}
	}
	return count
}

// contradiction points at the clues that can't all be right or, if they can, at the number of mines.
func contradiction(p odds.Position, stop func() bool) (question.Answer, error) {
	clues := odds.Conflict(p, stop)
	if clues == nil {
		nearest, found := nearestCount(p, stop)
		if !found {
			return coach.Refusal(nil, i18n.T("mines.ask.impossible"))
		}
		return coach.Refusal(nil, i18n.T("mines.ask.wrongCount", "mines", p.Mines, "nearest", nearest))
	}
	detail := model.AskedDetail{Marks: &model.Detail{Clues: clues}}
	place := model.CellName(mines.Cell{Row: clues[0] / p.Width, Column: clues[0] % p.Width}, p.Width, false)
	if len(clues) == 1 {
		return coach.Refusal(detail, i18n.T("mines.ask.clueTooLarge", "clue", int(p.Cells[clues[0]]), "place", place))
	}
	return coach.Refusal(detail, i18n.T("mines.ask.conflict", "number", len(clues), "place", place))
}

// nearestCount returns the number of mines that fits the clues, and is nearest to the position's.
func nearestCount(p odds.Position, stop func() bool) (count int, found bool) {
	given := p.Mines
	for distance := 1; distance <= len(p.Cells) && !stop(); distance++ {
		for _, total := range []int{given - distance, given + distance} {
			p.Mines = total
			if _, err := odds.Chances(p, stop); err == nil {
				return total, true
			}
		}
	}
	return 0, false
}
