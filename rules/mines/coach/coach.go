// Package coach gives hints in Minesweeper and judges moves. It sees only an
// [odds.Position], so neither the flags nor the hidden layout can sway it.
//
// A cell is its index, row*Width + column. A long search calls stop now and
// then, unless it is nil. Once stop reports true, the coach answers with the
// best that it has, or with [odds.ErrTooHard] if it has nothing exact to go on.
package coach

import (
	"errors"
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines/internal/logic"
	"quartet/rules/mines/odds"
)

// A Coach knows the rules of one kind of game. The zero Coach is for a game
// with clues on a layout that is fixed before the first click.
type Coach struct {
	SafeStart bool // the first click never finds a mine
	NoClues   bool // open cells show nothing, as in Campo Minato
}

// A Reason says why a hint names its cell.
type Reason string

// The reasons for a safe cell, from the easiest, and then for a guess.
const (
	FirstClick Reason = "first"   // the rules make it safe
	Simple     Reason = "simple"  // the clues prove it one at a time
	Pattern    Reason = "pattern" // the clues prove it taken together
	MineCount  Reason = "count"   // the proof needs the number of mines too
	Guess      Reason = "guess"   // no cell is safe, and this is the best guess
	PureLuck   Reason = "luck"    // there are no clues, so any cell is as good
)

// A Hint is a cell to open, and why.
type Hint struct {
	Cell   int
	Reason Reason
	Risk   float64 // the exact chance of a mine; 0 if, and only if, the cell is safe

	// Clues prove the cell safe with no help from flags or from other clues.
	// Mines are the cells beside them that they prove to be mines.
	Clues, Mines []int
}

// Hint returns the safe cell with the shortest proof that it finds or, if no
// cell is safe, the best guess. The error is [game.ErrOver] if only mines are
// left, and otherwise as for [odds.Chances].
func (c Coach) Hint(p odds.Position, stop func() bool) (Hint, error) {
	s, err := survey(p, stop)
	if err != nil {
		return Hint{}, err
	}
	return c.hint(s), nil
}

func (c Coach) hint(s *study) Hint {
	first := slices.Index(s.Cells, odds.Covered)
	switch {
	case c.SafeStart && s.covered == len(s.Cells):
		return Hint{Cell: first, Reason: FirstClick}
	case len(s.field.Found) > 0:
		return s.easiestProof()
	case c.NoClues:
		return Hint{Cell: first, Reason: PureLuck, Risk: s.risks[first]}
	}
	cell := s.bestGuess()
	return Hint{Cell: cell, Reason: Guess, Risk: s.risks[cell]}
}

// A study is a position with all that is certain in it, and its chances.
type study struct {
	odds.Position
	covered int
	stop    func() bool

	field   *logic.Field // with every certain cell marked
	layouts logic.Weight
	risks   []float64

	// Room for asking "what if?" of a copy of the field.
	trial   logic.Field
	counter logic.Counter

	traps   []trapped // by cell, after findTraps
	endgame *endgame  // nil unless the rest of the game has been searched
}

// survey studies a position. If it is too hard to count but has simple safe
// cells, the study has those marked, and no risks.
func survey(p odds.Position, stop func() bool) (*study, error) {
	field, err := logic.Load(p.Width, p.Height, p.Mines, p.Cells)
	if err != nil {
		return nil, err
	}
	if stop == nil {
		stop = func() bool { return false }
	}
	s := &study{Position: p, covered: field.Unknowns, stop: stop, field: field}
	s.counter.Stop = stop
	s.layouts, err = s.counter.Solve(field)
	if errors.Is(err, odds.ErrTooHard) && len(field.Found) > 0 {
		return s, nil
	}
	if err != nil {
		return nil, err
	}
	if s.covered == p.Mines {
		return nil, game.ErrOver
	}
	s.risks = make([]float64, len(p.Cells))
	for i := range s.risks {
		s.risks[i] = s.counter.Chance(i)
	}
	s.counter.MarkCertain()
	return s, nil
}

// chanceOfTrial returns the chance that what has been marked in s.trial is true.
func (s *study) chanceOfTrial() float64 {
	layouts, err := s.counter.Count(&s.trial)
	if err != nil {
		return 0
	}
	return layouts.Over(s.layouts)
}
