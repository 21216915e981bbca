package session

import (
	"slices"

	"quartet/app/address"
	"quartet/app/store"
	"quartet/rules/game"
)

// A Snapshot is all that the page shows of a session. It never changes.
type Snapshot[P, D any] struct {
	Game     store.Result // zero while there is no game
	Draft    string       // the letters typed but not yet entered
	Position P            // nil while there is no game, as in a prerendered page
	Change   Change[P]    // the one that led to Position
	Address  address.Address
	Friend   store.Friend

	LastMove         string // "" at the start
	Previous         string // the id of the game that a new one replaced
	Linked           bool   // it came by a link with moves in it
	Undoable         bool   // the game allows undo
	CanUndo, CanRedo bool
	Visible, Ticking bool // the player can see the game; its clock runs

	NoHint   bool     // the game has none that could help
	Hint     *Hint[D] // nil unless one was given for this position
	Thinking Thinking
	Refusal  Refusal
	Overdue  bool // a command is waiting for a file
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
		Position: s.position, Change: s.change, Address: s.address, Visible: s.clock.visible, Ticking: s.clock.running,
		Hint: s.hint.given, Thinking: s.hint.thinking, Refusal: s.refusal,
		Overdue: s.queue.overdue(), CanRetry: s.queue.overdue() || s.failed != nil,
	}
	if g := s.game; g != nil {
		next.Game, next.Draft, next.Previous, next.Linked = g.Result(), g.Draft, g.Previous, g.Linked
		next.NoHint = !s.canHint()
		next.Friend, next.Undoable, next.CanRedo = g.Friend(), s.undoable(), g.Played < len(g.Moves)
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
	return s.position.State(s.game.Draft, s.Millis())
}

// Record returns the game up to the current position.
func (s *Session[P, D]) Record() (game.Record, error) {
	if s.game == nil {
		return game.Record{}, ErrNoGame
	}
	record := s.game.Record
	record.Moves = slices.Clone(record.Moves[:s.game.Played])
	return record, nil
}

// Puzzle returns the game's start, for someone else to try.
func (s *Session[P, D]) Puzzle() (game.Record, error) {
	record, err := s.Record()
	record.Moves = nil
	if err == nil && s.rules.Puzzle != nil {
		record.Setup = encode(s.rules.Puzzle(s.position))
	}
	return record, err
}
