package coach

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines/internal/logic"
	"quartet/rules/mines/odds"
)

// A guess earns a grade with at least this share of the worth of the coach's.
const (
	bestShare    = 0.99
	goodShare    = 0.93
	mistakeShare = 0.75
)

// A Review is the judgement of one move.
//
// Luck is 1 for surviving and 0 for a mine, less the chance of surviving.
// Outlook is 0 after a mine, and otherwise the share of the safe cells that
// are open, the move's own included.
type Review struct {
	game.Verdict

	// Risk is the exact chance that the move would find a mine.
	Risk float64

	// Forced says that no cell was safe. A mine is bad luck if the move was
	// forced, and avoidable if it was not.
	Forced bool

	// Better is the coach's move. It is nil if the grade is Best.
	Better *Hint

	// Edge says how Better beats a forced guess. It is nil if no figure shows it.
	Edge *Edge
}

// Judge reviews the move that opened the given covered cells of a position:
// one for a click, and any number for a chord. Hit tells whether it found a mine.
//
// A safe move has a Skill of 1. A forced guess has its worth as a share of the
// coach's guess's. A guess beside a safe move has half its chance of surviving,
// unless its risk is one that no later clue could have removed.
func (c Coach) Judge(before odds.Position, cells []int, hit bool, stop func() bool) (Review, error) {
	s, err := survey(before, stop)
	if err != nil {
		return Review{}, err
	}
	cells = slices.Compact(slices.Sorted(slices.Values(cells)))
	if err := s.checkMove(cells); err != nil {
		return Review{}, err
	}
	var r Review
	if !c.SafeStart || s.covered < len(s.Cells) {
		r.Forced = len(s.field.Found) == 0
		if r.Risk, err = s.riskOf(cells); err != nil {
			return Review{}, err
		}
	}
	if hit && r.Risk == 0 {
		return Review{}, errors.New("the move is safe, so it cannot have found a mine")
	}
	if !hit && r.Risk == 1 {
		return Review{}, errors.New("the move must have found a mine")
	}

	r.Grade, r.Skill = game.Best, 1
	if r.Risk > 0 {
		hint := c.hint(s)
		if r.Grade, r.Skill = s.grade(cells, r.Risk, hint); r.Grade != game.Best {
			r.Better, r.Edge = &hint, s.edge(cells, r, hint)
		}
	}
	r.Variance = r.Risk * (1 - r.Risk)
	if hit {
		r.Luck = r.Risk - 1
	} else {
		r.Luck = r.Risk
		r.Outlook = float64(len(s.Cells)-s.covered+len(cells)) / float64(len(s.Cells)-s.Mines)
	}
	return r, nil
}

func (s *study) checkMove(cells []int) error {
	if len(cells) == 0 {
		return errors.New("the move opens no cell")
	}
	for _, cell := range cells {
		if cell < 0 || cell >= len(s.Cells) {
			return fmt.Errorf("cell %d is outside the %d×%d board", cell, s.Width, s.Height)
		}
		if s.Cells[cell] != odds.Covered {
			return fmt.Errorf("row %d, column %d is already open", cell/s.Width, cell%s.Width)
		}
	}
	return nil
}

// riskOf returns the chance of a mine in any of the cells: the sum of the
// chances that each is the first with one.
func (s *study) riskOf(cells []int) (float64, error) {
	risk := 0.0
	s.trial.Set(s.field)
	for _, cell := range cells {
		if s.field.State(cell) == logic.Safe {
			continue
		}
		if s.risks == nil {
			return 0, odds.ErrTooHard
		}
		next := s.risks[cell]
		if risk > 0 {
			if _, err := s.counter.Solve(&s.trial); err != nil {
				return 0, err
			}
			next = s.counter.Chance(cell)
		}
		if next == 1 {
			return 1, nil
		}
		risk = min(risk+(1-risk)*next, logic.NearlyOne)
		if s.trial.State(cell) == logic.Unknown {
			s.trial.Mark(cell, logic.Blank)
		}
	}
	return risk, nil
}

// grade grades a move that has some risk against the coach's hint.
func (s *study) grade(cells []int, risk float64, hint Hint) (game.Grade, float64) {
	riskiest := s.riskiest(cells)
	if risk == 1 {
		return game.Blunder, 0
	}
	if hint.Risk == 0 {
		s.findTraps()
		switch {
		case s.unavoidable(riskiest, risk):
			return game.Good, goodShare
		case 1-risk >= mistakeShare:
			return game.Mistake, (1 - risk) / 2
		}
		return game.Blunder, (1 - risk) / 2
	}

	share := (1 - risk) / (1 - hint.Risk)
	if hint.Reason == Guess {
		// The other cells of a chord count only for the risk that they add.
		share = s.compare(riskiest, hint.Cell) * ((1 - risk) / (1 - s.risks[riskiest]))
	}
	return GradeOf(share), min(share, 1)
}

// GradeOf returns the grade of a move that has a share of the worth of the coach's.
func GradeOf(share float64) game.Grade {
	switch {
	case share >= bestShare:
		return game.Best
	case share >= goodShare:
		return game.Good
	case share >= mistakeShare:
		return game.Mistake
	}
	return game.Blunder
}

func (s *study) riskiest(cells []int) int {
	return slices.MaxFunc(cells, func(a, b int) int { return cmp.Compare(s.risks[a], s.risks[b]) })
}

// compare returns the worth of a guess as a share of that of the coach's.
func (s *study) compare(cell, best int) float64 {
	if s.endgame != nil {
		if wins, ok := s.endgame.winsAfter(cell); ok {
			return float64(wins) / float64(s.endgame.most)
		}
		s.findTraps()
	}
	if s.unavoidable(cell, s.risks[cell]) {
		return 1
	}
	worth, _ := s.worth(cell, 0)
	most, _ := s.worth(best, 0)
	if worth == 0 || most == 0 { // The time is up.
		return (1 - s.risks[cell]) / (1 - s.risks[best])
	}
	if s.risks[cell] <= s.risks[best]*(1+tolerance) {
		// An estimate is no ground for calling a guess that is as safe a mistake.
		return max(worth/most, goodShare)
	}
	return worth / most
}
