// Package session owns the state of a game. It is plain Go, with no browser in it.
//
// Every input becomes a [Command]. The session has the rules judge it, saves
// the result, and publishes an immutable [Snapshot] for the page to draw.
// There is one session for each kind of game in a tab. It holds the game of
// that kind which was last shown: a free game, a daily one or a friend's.
package session

import (
	"context"
	"errors"
	"slices"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/store"
	"quartet/rules/game"
)

// The reasons for which a session refuses, besides those of the rules.
var (
	ErrNoGame = errors.New("there is no game: call start() first")
	ErrStale  = errors.New("the game has gone on in another tab")

	// ErrNotLoaded is for the rules to wrap when a file did not come. The player can try again.
	ErrNotLoaded = errors.New("could not be loaded")
)

// Session holds one game at a time. Its commands return at once.
type Session[P Position[P], D any] struct {
	rules *Rules[P, D]
	env   Env
	queue queue

	address  address.Address // of the game, or of the one being opened; zero before the first
	game     *store.Game     // nil while there is none
	timeline *Timeline[P]
	position P
	clock    clock
	shown    bool // its page is the one open

	change  Change[P]
	hint    hintState[D]
	refusal Refusal
	failed  *Command // the one to try again

	snapshot  *Snapshot[P, D]
	listeners event.Listeners
}

// Any is a session of any game: the part of [Session] that needs no position type.
type Any interface {
	Play(move string, source Source) *Command
	Undo() *Command
	Redo() *Command
	NextHint() *Command
	Again() *Command
	Rematch() *Command
	NewGame(options any) *Command
	Env() Env
	PlayFree()
	FreeID(mode string) string
	OpenVariant(variant string)
	Retry()
	Refresh() *Command
	SetVisible(visible bool) *Command
}

// New returns a session that has read nothing yet.
func New[P Position[P], D any](rules *Rules[P, D], env Env) *Session[P, D] {
	s := &Session[P, D]{rules: rules, env: env, snapshot: &Snapshot[P, D]{}}
	s.queue = queue{scheduler: env, hasGame: func() bool { return s.game != nil }, onOverdue: s.publish, onDone: s.finish}
	return s
}

// Rules returns the rules that the session plays by.
func (s *Session[P, D]) Rules() *Rules[P, D] { return s.rules }

// Env returns the session's surroundings.
func (s *Session[P, D]) Env() Env { return s.env }

// do queues a command that needs no game.
func (s *Session[P, D]) do(first step) *Command { return s.queue.add(&Command{first: first}) }

// doInGame queues a command that acts on the position that the player saw.
func (s *Session[P, D]) doInGame(next step) *Command {
	return s.queue.add(&Command{needsGame: true, first: s.ifCurrent(next)})
}

// ifCurrent returns a step that runs next, unless there is no game or another tab has changed it.
func (s *Session[P, D]) ifCurrent(next step) step {
	return func() (task, error) {
		seen := s.game != nil
		switch changed := s.refresh(); {
		case changed && seen:
			return nil, ErrStale
		case s.game == nil:
			return nil, ErrNoGame
		}
		return next()
	}
}

// finish ends a command, and shows its error unless its giver has asked for that.
func (s *Session[P, D]) finish(c *Command, err error) {
	if c.finally == nil && err != nil {
		s.refuse(err)
		if errors.Is(err, ErrNotLoaded) {
			s.failed = c
		}
	}
	s.publish()
	if c.finally != nil {
		c.finally(err)
	}
	if c.then != nil && err == nil {
		c.then()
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
func (s *Session[P, D]) Refuse(err error) *Command { return s.do(fail(err)) }

// Dismiss takes away the refusal, unless it can be tried again.
func (s *Session[P, D]) Dismiss() *Command {
	return s.do(func() (task, error) {
		if s.failed == nil {
			s.dismiss()
		}
		return nil, nil
	})
}

// Retry runs again the command that is overdue, or that failed for want of a file.
func (s *Session[P, D]) Retry() {
	switch {
	case s.queue.overdue():
		s.queue.restart()
		s.env.Go(s.queue.drain)
	case s.failed != nil:
		s.queue.add(s.failed)
	}
	s.dismiss()
	s.publish()
}

// Refresh catches up with other tabs and with the date. Once it is done, so
// are all earlier commands that are not overdue.
func (s *Session[P, D]) Refresh() *Command {
	return s.do(func() (task, error) {
		s.refresh()
		return s.followDate()
	})
}

// refresh takes up what other tabs have made of the game, and reports whether that changed the position.
func (s *Session[P, D]) refresh() bool {
	old := s.game
	if old == nil {
		return s.address.Path == "" && s.resumeLast()
	}
	g := s.env.Store.Refresh(s.rules.Name)
	switch {
	case g == nil || g.ID != old.ID || g.Purpose != store.Free && !g.Over && s.env.Store.Removed(g):
		s.lose()
		return true
	case g == old:
		return false
	case samePlay(g, old):
		g.Millis = max(g.Millis, s.Millis()) // both tabs may have counted the same time
		s.game, s.clock.running = g, false
		s.updateClock()
		return false
	}
	line, err := s.rules.Replay(g)
	if err != nil {
		s.env.Store.SetAside(g.Game, g.ID, err)
		s.lose()
		return true
	}
	s.show(g, line, Followed)
	return true
}

// lose lets go of a game that another tab has erased or archived, and finds what now belongs at its address.
func (s *Session[P, D]) lose() {
	s.env.Store.Close(s.rules.Name)
	s.show(nil, nil, Followed)
	if s.shown {
		s.reopen()
		return
	}
	s.address = address.Address{}
	s.resumeLast()
}

func samePlay(a, b *store.Game) bool {
	return a.Played == b.Played && a.Seed == b.Seed && slices.Equal(a.Setup, b.Setup) && slices.Equal(a.Moves, b.Moves)
}

// show makes g the session's game. It may be nil.
func (s *Session[P, D]) show(g *store.Game, line *Timeline[P], cause Cause) {
	var at P
	if g != nil {
		at = line.At(g.Played)
		s.rules.setOutcome(g, at)
	}
	s.game, s.timeline, s.clock.running = g, line, false
	s.updateClock()
	s.moveTo(at, Change[P]{Cause: cause})
}

// moveTo changes the position, and drops all that was about the last one.
func (s *Session[P, D]) moveTo(at P, change Change[P]) {
	change.Count, change.Before = s.change.Count+1, s.position
	s.position, s.change = at, change
	s.dropHint()
	if change.Cause != Opened { // the reason why an address could not be opened stays
		s.dismiss()
	}
}

// save writes the game down as a later copy than the one it came from, even if the system's clock was set back.
func (s *Session[P, D]) save() {
	s.updateClock()
	s.game.Updated = max(s.env.Now().UnixMilli(), s.game.Updated+1)
	s.write()
}

func (s *Session[P, D]) write() {
	s.env.Store.Save(s.game)
	if s.game.Purpose == store.Free {
		s.env.Store.SetSlot(s.rules.Name, s.game.ID)
	}
}

func (s *Session[P, D]) archive(g *store.Game) {
	s.env.Store.Archive(g)
	s.env.Go(s.env.Store.Flush)
}
