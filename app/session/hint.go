package session

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/rules/game"
)

// ErrNoCoach is the error for a hint in a game that has no coach.
var ErrNoCoach = errors.New("this game has no coach")

// Thinking says what a hint that has been asked for is waiting for.
type Thinking int

// The states of thinking.
const (
	Idle          Thinking = iota // no hint is on its way
	EngineLoading                 // the engine has yet to arrive
	EngineWorking
)

// A Hint is the coach's advice, as far as the player has asked to see it.
type Hint[D any] struct {
	Step int // an index into Steps; past their end, the move is shown
	engine.Advice[D]
}

// Revealed reports whether the player has seen the move.
func (h *Hint[D]) Revealed() bool { return h != nil && h.Step >= len(h.Steps) }

// Text returns the sentence of the present step.
func (h *Hint[D]) Text() string {
	if h.Revealed() {
		return h.Reason
	}
	return h.Steps[h.Step]
}

// hintState is the coach's work on the current position.
type hintState[D any] struct {
	given    *Hint[D]
	thinking Thinking
	cancels  []context.CancelFunc
}

func (s *Session[P, D]) canHint() bool {
	return s.rules.Hint != nil && (s.rules.CanHint == nil || s.rules.CanHint(s.position))
}

func (s *Session[P, D]) dropHint() {
	for _, cancel := range s.hint.cancels {
		cancel()
	}
	s.hint = hintState[D]{}
}

// NextHint asks for a hint, or shows the next step of the one given. While the coach thinks, it cancels.
func (s *Session[P, D]) NextHint() *Command {
	return s.doInGame(func() (task, error) {
		switch given := s.hint.given; {
		case s.hint.thinking != Idle:
			s.dropHint()
		case given != nil:
			s.hint.given = &Hint[D]{min(given.Step+1, len(given.Steps)), given.Advice}
			s.dismiss()
		default:
			return nil, s.think(false, nil)
		}
		return nil, nil
	})
}

// Hint asks for a hint with all its steps shown, and calls done with it.
func (s *Session[P, D]) Hint(done func(*Hint[D], error)) {
	s.Refresh()
	s.doInGame(func() (task, error) {
		return nil, s.think(true, func(err error) { done(s.hint.given, err) })
	}).Finally(func(err error) {
		if err != nil {
			done(nil, err)
		}
	})
}

// think sets the coach to work, and holds up no command. Its answer comes back
// as a command of its own, which marks the game as assisted.
func (s *Session[P, D]) think(revealed bool, finally func(error)) error {
	switch {
	case s.rules.Hint == nil:
		return ErrNoCoach
	case s.game.Over:
		return game.ErrOver
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.hint.cancels, s.hint.thinking = append(s.hint.cancels, cancel), EngineWorking
	if !s.env.Engine.Ready() {
		s.hint.thinking = EngineLoading
	}
	s.dismiss()

	at := s.position
	s.env.Go(func() {
		advice, err := s.rules.Hint(ctx, s.env.Engine, at)
		s.do(func() (task, error) {
			s.refresh()
			if ctx.Err() != nil {
				return nil, ErrSuperseded
			}
			s.hint.thinking = Idle
			if err != nil {
				return nil, err
			}
			if s.canHint() {
				s.assist()
			}
			s.hint.given = &Hint[D]{Advice: advice}
			if revealed {
				s.hint.given.Step = len(advice.Steps)
			}
			return nil, nil
		}).Finally(finally)
	})
	return nil
}
