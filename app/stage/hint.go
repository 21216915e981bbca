package stage

import (
	"context"
	"fmt"

	"quartet/app/referee"
	"quartet/app/ui"
	"quartet/rules/game"
)

// errHintDropped is the error for a hint that was no longer wanted when it came.
var errHintDropped = fmt.Errorf("the game changed before the hint was ready: %w", context.Canceled)

// hinting is the coach's thought on the current position.
type hinting struct {
	ctx    context.Context
	cancel context.CancelFunc
}

// Hint waits for the coach's advice, marks the game as assisted, and shows the
// advice. A change to the game meanwhile cancels it.
func (s *Seat) Hint() (Advice, error) {
	var at referee.Position
	var ctx context.Context
	var changes int
	err := s.Await(func() error {
		switch s.Table.Refresh(); {
		case s.Position() == nil:
			return referee.ErrNoGame
		case s.Over():
			return game.ErrOver
		case s.hinting == nil:
			s.hinting = new(hinting)
			s.hinting.ctx, s.hinting.cancel = context.WithCancel(context.Background())
		}
		at, ctx, changes = s.Position(), s.hinting.ctx, s.Changes
		return nil
	})
	if err != nil {
		return Advice{}, err
	}

	advice, hintErr := s.Coach.Hint(ctx, at)
	return advice, s.Await(func() error {
		if ctx.Err() != nil || s.Changes != changes {
			return errHintDropped
		}
		if s.hinting = nil; hintErr != nil {
			return hintErr
		}
		if err := s.Table.Assist(); err != nil {
			return err
		}
		s.advice = &advice
		s.Say(advice.Reason)
		return nil
	})
}

// askForHint is the hint button, which also cancels a hint that is slow in coming.
func (s *Seat) askForHint() {
	if s.hinting != nil {
		s.stopHinting()
		return
	}
	go func() {
		_, err := s.Hint()
		s.Do(func() error { return err })
	}()
}

func (s *Seat) stopHinting() {
	if s.hinting != nil {
		s.hinting.cancel()
		s.hinting = nil
		ui.Redraw()
	}
}
