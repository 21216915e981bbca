// Package session owns the game on a page. It is plain Go, with no browser in it.
//
// Every input becomes a [Command]. The session has the rules judge it, hands a
// copy of the game to be saved, and publishes an immutable [Snapshot] for the
// page to draw. It knows neither where a game comes from nor where it is kept.
package session

import (
	"context"
	"errors"

	"quartet/app/event"
	"quartet/app/saved"
	"quartet/rules/game"
)

// The reasons for which a session refuses, besides those of the rules.
var (
	ErrNoGame = errors.New("there is no game: call start() first")
	// ErrNotLoaded is for the rules to wrap when a file did not come. The player can try again.
	ErrNotLoaded = errors.New("could not be loaded")
)

// Session holds one game at a time. Its commands return at once.
type Session[P Position[P], D any] struct {
	rules  *Rules[P, D]
	env    Env
	onSave func(saved.Attempt)
	queue  queue

	game    *Game[P, D] // nil while there is none
	clock   clock
	change  Change[P]
	hint    hintState[D]
	refusal Refusal
	failed  *Command // the one to try again
	unsaved bool     // the game has a change that is saved once it has been painted

	snapshot  *Snapshot[P, D]
	listeners event.Listeners
}

// New returns a session with no game. save is given a copy of each game that is loaded, and another after each change.
func New[P Position[P], D any](rules *Rules[P, D], env Env, save func(saved.Attempt)) *Session[P, D] {
	s := &Session[P, D]{rules: rules, env: env, onSave: save}
	s.snapshot = &Snapshot[P, D]{NoHint: !s.canHint(), Undoable: s.undoable()}
	s.queue = queue{
		scheduler: env,
		hasGame:   func() bool { return s.game != nil },
		execute:   s.execute,
		onOverdue: s.publish,
	}
	return s
}

// Rules returns the rules that the session plays by.
func (s *Session[P, D]) Rules() *Rules[P, D] { return s.rules }

// Env returns the session's surroundings.
func (s *Session[P, D]) Env() Env { return s.env }

// do queues a command that needs no game.
func (s *Session[P, D]) do(run func() error) *Command { return s.queue.add(&Command{run: run}) }

// doInGame queues a command that acts on the game.
func (s *Session[P, D]) doInGame(run func(*Game[P, D]) error) *Command {
	return s.queue.add(&Command{needsGame: true, run: func() error {
		if s.game == nil {
			return ErrNoGame
		}
		return run(s.game)
	}})
}

// execute runs a command. An error is shown to the player, unless the caller takes it with [Command.Finally].
func (s *Session[P, D]) execute(c *Command) {
	s.savePending()
	changes := s.change.Count
	err := c.run()
	result := Result{Changed: err == nil && s.change.Count != changes, Err: err}
	if err != nil && c.finally == nil {
		s.refuse(err)
		if errors.Is(err, ErrNotLoaded) {
			s.failed = c
		}
	}

	s.publish()
	if err == nil {
		for _, f := range c.then {
			f(result)
		}
	}
	if c.finally != nil {
		c.finally(result)
	}
}

// refuse shows why something could not be done. A key pressed after the end, or with no game yet, needs no answer.
func (s *Session[P, D]) refuse(err error) {
	if !errors.Is(err, game.ErrOver) && !errors.Is(err, context.Canceled) && !errors.Is(err, ErrNoGame) {
		s.refusal, s.failed = Refusal{Err: err, Count: s.refusal.Count + 1}, nil
	}
}

func (s *Session[P, D]) dismiss() { s.refusal.Err, s.failed = nil, nil }

// Refuse shows an error that arose outside the session, such as in reading a file.
func (s *Session[P, D]) Refuse(err error) *Command { return s.do(func() error { return err }) }

// Dismiss takes away the refusal, unless it can be tried again.
func (s *Session[P, D]) Dismiss() *Command {
	return s.do(func() error {
		if s.failed == nil {
			s.dismiss()
		}
		return nil
	})
}

// Retry runs again the command that is overdue, or that failed for want of a file.
func (s *Session[P, D]) Retry() {
	switch {
	case s.queue.overdue():
		s.queue.restart()
	case s.failed != nil:
		s.queue.add(s.failed)
	}
	s.dismiss()
	s.publish()
}

// Sync does nothing. Once it is done, so are all earlier commands that are not overdue.
func (s *Session[P, D]) Sync() *Command { return s.do(func() error { return nil }) }

// changed notes that the position has changed, and drops all that was about the last one.
func (s *Session[P, D]) changed(change Change[P]) {
	change.Count, change.Before = s.change.Count+1, s.snapshot.Position
	s.change = change
	s.queue.cancel()
	s.dropHint()
	s.dismiss()
}

// save gives a copy of the game to the function that stores it.
func (s *Session[P, D]) save() {
	s.stamp()
	s.unsaved = false
	s.onSave(s.game.Copy())
}

// saveAfterPaint is like save, but lets the player see the change first. If the
// next command comes before the paint, the change is saved just ahead of it.
func (s *Session[P, D]) saveAfterPaint() {
	s.stamp()
	s.unsaved = true
	s.env.AfterPaint(s.savePending)
}

// savePending saves the change that saveAfterPaint has put off, if there still is one.
func (s *Session[P, D]) savePending() {
	if s.unsaved {
		s.unsaved = false
		s.onSave(s.game.Copy())
	}
}

// stamp makes the game a later copy than the one it came from, even if the system's clock was set back.
func (s *Session[P, D]) stamp() {
	s.updateClock()
	s.game.Updated = max(s.env.Now().UnixMilli(), s.game.Updated+1)
}
