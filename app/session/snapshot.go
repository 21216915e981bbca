package session

import (
	"quartet/app/saved"
	"quartet/rules/game"
)

// A Snapshot is all that the page shows of a session. It never changes.
type Snapshot[P, D any] struct {
	Game     saved.Result // zero while there is no game
	Draft    string       // the letters typed but not yet entered
	Position P            // nil while there is no game, as in a prerendered page
	Change   Change[P]    // the one that led to Position
	Friend   saved.Friend

	LastMove         string // "" at the start
	Linked           bool   // the game came by a link with moves in it
	Undoable         bool   // the game allows undo
	CanUndo, CanRedo bool
	Visible, Ticking bool // the player can see the game; its clock runs

	Guided   bool     // the game follows a script, whose present step is the hint
	NoHint   bool     // no hint could help in this game
	Hint     *Hint[D] // nil unless one was given for this position
	Thinking Thinking
	Refusal  Refusal
	Overdue  bool // a command has waited long for its slow work
	CanRetry bool
}

// Cause says why a position changed.
type Cause int

// The causes.
const (
	Opened   Cause = iota // an address was opened
	Started               // a new game was asked for
	Moved                 // a move, or a redo
	Undone                // a move was taken back
	Followed              // another tab changed the game
)

// A Change is a step from one position to the next.
type Change[P any] struct {
	Count  int // of changes so far, which tells one from the next
	Cause  Cause
	Move   string // if the cause is Moved
	Source Source // of the move
	Before P      // nil if there was no game
}

// A Refusal is the reason why a command was not carried out. It stands until the game changes.
type Refusal struct {
	Count int   // of refusals so far, which tells one from the next
	Err   error // nil if there is none
}

// Snapshot returns the session as it stood after the last command.
func (s *Session[P, D]) Snapshot() *Snapshot[P, D] { return s.snapshot }

// Subscribe calls listener whenever there is a new snapshot.
func (s *Session[P, D]) Subscribe(listener func()) (unsubscribe func()) {
	return s.listeners.Subscribe(listener)
}

func (s *Session[P, D]) publish() {
	next := &Snapshot[P, D]{
		Change:   s.change,
		Visible:  s.clock.visible,
		Ticking:  s.clock.running,
		Hint:     s.hint.given,
		Thinking: s.hint.thinking,
		NoHint:   !s.canHint(),
		Undoable: s.undoable(),
		Refusal:  s.refusal,
		Overdue:  s.queue.overdue(),
		CanRetry: s.queue.overdue() || s.failed != nil,
	}
	if g := s.game; g != nil {
		next.Game, next.Position, next.Draft = g.Result(), g.position, g.Draft
		next.Friend, next.Linked = g.Friend(), g.Linked
		next.CanRedo = g.Played < len(g.Moves)
		if g.Script != nil {
			next.Guided, next.Hint = true, &Hint[D]{Advice: g.Script[g.Played]}
		}
		if g.Played > 0 {
			next.LastMove, next.CanUndo = g.Moves[g.Played-1], next.Undoable
		}
	}
	s.snapshot = next
	s.listeners.Notify()
}

// State returns what the console's state() gives, or nil if there is no game.
func (s *Session[P, D]) State() map[string]any {
	if s.game == nil {
		return nil
	}
	return s.game.position.State(s.game.Draft, s.Millis())
}

// Attempt returns a copy of the game.
func (s *Session[P, D]) Attempt() (saved.Attempt, error) {
	if s.game == nil {
		return saved.Attempt{}, ErrNoGame
	}
	return s.game.Copy(), nil
}

// StartToShare returns the game's start, for someone else to try.
func (s *Session[P, D]) StartToShare() (game.Record, error) {
	if s.game == nil {
		return game.Record{}, ErrNoGame
	}
	return s.game.StartToShare(), nil
}
