package session

import (
	"context"
	"encoding/json"

	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/limit"
	"quartet/app/saved"
	"quartet/rules/game"
)

// Position is an immutable moment in a game. P is a pointer type, so nil stands
// for no game, and all games share one compiled copy of the generic code. They
// do so only while the constraint holds nothing but methods: with comparable
// in it, each game gets a copy of its own.
type Position[P any] interface {
	// Play returns the position after moves, as [game.Replay] does.
	Play(moves ...string) (P, error)
	// Moves counts the moves that changed something.
	Moves() int
	Outcome() saved.Outcome
	// State returns what the console's state() gives, "status" and "moves" included.
	State(draft string, millis int) map[string]any
	// Options returns the options for another game like this one.
	Options() any
}

// Rules describe a game to its session. P is its position, and D is what its
// coach gives the view to draw. Name, New and Begin are required.
type Rules[P Position[P], D any] struct {
	Name string // as in its records, and in the console's quartet.<name>

	// New turns the player's wishes into a setup. given reports that the
	// player chose the puzzle itself, which makes the game assisted.
	New func(ctx context.Context, request Request) (setup any, given bool, err error)
	// Begin returns the position before the first move.
	Begin func(setup json.RawMessage, seed string) (P, error)
	// Parse reads a new move, at once. Without it a move is recorded as it is given.
	Parse func(at P, seed, text string) (Move, error)

	// Undo lets moves be taken back.
	Undo bool
	// CanUndo limits that to some games. Without it, all allow undo.
	CanUndo func(at P) bool
	// SetupToShare returns the setup from which others solve the same puzzle, if that is not the game's own.
	SetupToShare func(at P) (setup any)
	// Attempted returns the setup in which someone played a puzzle, given their
	// [saved.Progress.Detail]. Without it, everyone plays in the puzzle's own.
	Attempted func(puzzle P, detail string) (setup any)

	// Hint gives the coach's advice, and tells the engine only what the player can see.
	Hint func(ctx context.Context, e engine.Engine, at P) (engine.Advice[D], error)
	// CanHint reports whether a hint can help. Where it cannot, the page offers
	// none, and one that the console asks for is no assistance. Without it, any can.
	CanHint func(at P) bool
	// Decisions drops from the end of a game's moves those that the coach does not judge. Without it, it judges all.
	Decisions func(moves []string) []string

	// Timed reports whether the clock runs at a position that a move has led to. Without it, it always does.
	Timed func(at P) bool
	// LogsIdle has the player's moves that change nothing kept in the log.
	LogsIdle bool
	// Detail gives the [saved.Progress.Detail] of a finished game.
	Detail func(end P, a *saved.Attempt) string
	// Reached takes the place of Detail, also for a game under way: it says how far the game
	// came without help. A game that has it must have a score that never falls.
	Reached func(at P) string

	// Long allows a game from outside [limit.MaxLongMoves] in place of [limit.MaxMoves].
	Long bool
}

// A Request asks for a new game.
type Request struct {
	Options json.RawMessage // an object for [Decode], or nothing
	Seed    string
	Fresh   bool     // the seed was made up, so nobody expects a certain game of it
	Daily   *day.Day // if set, the game must depend on this alone, and on the options that choose a mode
}

// A Move has been read, and is ready to be played.
type Move struct {
	Text string // as the record keeps it
	// Check, if set, does the slow work that a replay must not depend on, such as looking
	// up a word. A setup that it returns replaces the game's: the move has settled the puzzle.
	Check func(context.Context) (setup any, err error)
}

func (r *Rules[P, D]) parse(at P, seed, text string) (Move, error) {
	if r.Parse == nil {
		return Move{Text: text}, nil
	}
	return r.Parse(at, seed, text)
}

// Validate reads and checks a new move. setup is nil unless the move has settled the puzzle.
func (r *Rules[P, D]) Validate(ctx context.Context, at P, seed, text string) (move string, setup any, err error) {
	parsed, err := r.parse(at, seed, text)
	if err == nil && parsed.Check != nil {
		setup, err = parsed.Check(ctx)
	}
	return parsed.Text, setup, err
}

// RecordOf returns the game that a report tells of, given its start.
func (r *Rules[P, D]) RecordOf(start game.Record, report saved.Report) game.Record {
	start.Moves = report.MoveList()
	if at, err := r.Begin(start.Setup, start.Seed); err == nil && r.Attempted != nil {
		start.Setup = saved.Encode(r.Attempted(at, report.Detail))
	}
	return start
}

// ForReview returns a record with only the moves that the coach judges.
func (r *Rules[P, D]) ForReview(record game.Record) game.Record {
	if r.Decisions != nil {
		record.Moves = r.Decisions(record.Moves)
	}
	return record
}

// CheckLimits returns a [*limit.Error] for a record that is too large to take from outside.
func (r *Rules[P, D]) CheckLimits(record game.Record) error {
	return limit.CheckRecord(record, r.MaxMoves())
}

// MaxMoves returns the length of the longest game that is taken from outside.
func (r *Rules[P, D]) MaxMoves() int {
	if r.Long {
		return limit.MaxLongMoves
	}
	return limit.MaxMoves
}
