package session

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/task"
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
	prepared *engine.Advice[D] // known, but not yet given
	thinking Thinking
	tasks    []*task.Task[engine.Advice[D]]
}

func (s *Session[P, D]) canHint() bool { return s.rules.Hint != nil && s.allows(s.rules.CanHint) }

func (s *Session[P, D]) dropHint() {
	for _, t := range s.hint.tasks {
		t.Cancel()
	}
	s.hint = hintState[D]{}
}

// NextHint asks for a hint, or shows the next step of the one given. While the coach thinks, it cancels.
func (s *Session[P, D]) NextHint() *Command {
	return s.doInGame(func(*Game[P, D]) error {
		switch given := s.hint.given; {
		case s.hint.thinking != Idle:
			s.dropHint()
		case given != nil:
			s.hint.given = &Hint[D]{min(given.Step+1, len(given.Steps)), given.Advice}
			s.dismiss()
		case s.hint.prepared != nil:
			s.give(*s.hint.prepared, false)
		default:
			return s.think(s.orRefuse(func(advice engine.Advice[D]) { s.give(advice, false) }))
		}
		return nil
	})
}

// PrepareHint has the coach work out the hint that [Session.NextHint] will give, and shows nothing of it.
// Unless that fails or is cancelled, it tells ready whether the hint would make the game assisted.
func (s *Session[P, D]) PrepareHint(ready func(assists bool)) *Command {
	return s.doInGame(func(*Game[P, D]) error {
		return s.think(s.orRefuse(func(advice engine.Advice[D]) {
			s.hint.prepared = &advice
			ready(s.assists(advice))
		}))
	})
}

// orRefuse returns a function that passes advice on to use, and shows an error to the player.
func (s *Session[P, D]) orRefuse(use func(engine.Advice[D])) func(engine.Advice[D], error) {
	return func(advice engine.Advice[D], err error) {
		if err != nil {
			s.Refuse(err)
			return
		}
		use(advice)
	}
}

// Hint asks for a hint with all its steps shown, and calls done with it.
func (s *Session[P, D]) Hint(done func(*Hint[D], error)) {
	reveal := func(advice engine.Advice[D], err error) {
		if err != nil {
			done(nil, err)
			return
		}
		s.give(advice, true)
		done(s.hint.given, nil)
	}
	s.doInGame(func(*Game[P, D]) error { return s.think(reveal) }).Finally(func(r Result) {
		if r.Err != nil {
			done(nil, r.Err)
		}
	})
}

// think asks the coach for advice, which goes to done. Later commands do not wait for it.
func (s *Session[P, D]) think(done func(engine.Advice[D], error)) error {
	switch {
	case s.rules.Hint == nil:
		return ErrNoCoach
	case s.game.Over:
		return game.ErrOver
	}
	s.hint.thinking = EngineWorking
	if !s.env.Engine.Ready() {
		s.hint.thinking = EngineLoading
	}
	s.dismiss()

	at := s.game.position
	t := task.Start(s.env, func(ctx context.Context) (engine.Advice[D], error) {
		return s.rules.Hint(ctx, s.env.Engine, at)
	})
	s.hint.tasks = append(s.hint.tasks, t)
	t.Then(func(advice engine.Advice[D], err error) {
		if errors.Is(err, context.Canceled) {
			done(advice, ErrSuperseded)
			return
		}
		s.hint.thinking = Idle
		s.publish()
		done(advice, err)
	})
	return nil
}

// assists reports whether advice tells the player anything.
func (s *Session[P, D]) assists(advice engine.Advice[D]) bool { return s.canHint() && !advice.Free }

func (s *Session[P, D]) give(advice engine.Advice[D], revealed bool) {
	if s.assists(advice) {
		s.assist()
	}
	s.hint.given = &Hint[D]{Advice: advice}
	if revealed {
		s.hint.given.Step = len(advice.Steps)
	}
	s.publish()
}
