package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/limit"
	"quartet/app/store"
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
	Outcome() store.Outcome
	// State returns what the console's state() gives, "status" and "moves" included.
	State(draft string, millis int) map[string]any
	// Options returns the options for another game like this one.
	Options() any
}

// Rules describe a game to its session. P is its position, and D is what its
// coach gives the view to draw. Name, Path, New and Begin are required.
type Rules[P Position[P], D any] struct {
	Name string // as in its records, and in the console's quartet.<name>
	Path string // of its page, such as "/2048"

	// New turns the player's wishes into a setup. given reports that the
	// player chose the puzzle itself, which makes the game assisted. It may wait.
	New func(ctx context.Context, request Request) (setup any, given bool, err error)

	// Begin returns the position before the first move.
	Begin func(setup json.RawMessage, seed string) (P, error)

	// Validate does for a new move what a replay must not depend on, such as
	// looking up a word. It may wait. Without it a move is recorded as it is given.
	Validate func(ctx context.Context, at P, seed, move string) (Move, error)

	// CanUndo reports whether a game allows undo. Without it none does.
	CanUndo func(at P) bool

	// Puzzle returns the setup from which others solve the same puzzle, if that is not the game's own.
	Puzzle func(at P) (setup any)

	// Hint waits for the coach's advice, and tells the engine only what the player can see.
	Hint func(ctx context.Context, e engine.Engine, at P) (engine.Advice[D], error)

	// CanHint reports whether a hint can help. Where it cannot, the page offers
	// none, and one that the console asks for is no assistance. Without it, any can.
	CanHint func(at P) bool

	// Effort sums up the clicks of a finished game. With it, the player's moves that
	// change nothing are logged too, and a link to the game carries its log.
	Effort func(end P, clicks []store.Click) store.Effort

	// Pace waits for the coach's remarks on a game's time and clicks. With it, a review replays the game in real time.
	Pace func(ctx context.Context, e engine.Engine, record game.Record, log store.Log) ([]*engine.Remark[D], error)

	// Finish, if set, is a move that only ends the game. A review leaves it out.
	Finish string

	// Variants has the options of a first game for each variant that keeps a
	// free game of its own. A mode belongs to the variant that it begins with.
	Variants map[string]any

	Daily *Daily // nil if there is no daily game

	// Long allows a game from outside [limit.MaxLongMoves] in place of [limit.MaxMoves].
	Long bool
}

// Daily describes a game's daily games.
type Daily struct {
	// Options returns the options that choose a mode, or nil if there is no
	// such mode. It is nil itself if all players get the same game.
	Options func(mode string) any

	// FinishingCounts makes a game count for the streak however it ends.
	FinishingCounts bool
}

// A Request asks for a new game.
type Request struct {
	Options json.RawMessage // an object for [Decode], or nothing
	Seed    string
	Fresh   bool     // the session made up the seed, so nobody expects a certain game of it
	Daily   *day.Day // if set, the game must depend on this alone, and on the options that choose a mode
}

// A Move has been validated, and may be played.
type Move struct {
	Text  string // as the record keeps it
	Setup any    // if not nil, it replaces the setup: the move has settled the puzzle
}

// ForReview returns a record without the move that only ends the game.
func (r *Rules[P, D]) ForReview(record game.Record) game.Record {
	if last := len(record.Moves) - 1; last >= 0 && r.Finish != "" && record.Moves[last] == r.Finish {
		record.Moves = record.Moves[:last]
	}
	return record
}

// Replay checks a saved game against the rules, and returns its positions.
func (r *Rules[P, D]) Replay(g *store.Game) (*Timeline[P], error) {
	line, err := NewTimeline(r, g.Record)
	switch {
	case errors.Is(err, ErrUnknownOption):
		return nil, fmt.Errorf("%w: %w", store.ErrNewer, err)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return line, nil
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

// Verify replays a game that comes from outside, and sets its outcome to the true one.
func (r *Rules[P, D]) Verify(g *store.Game) error {
	if err := r.CheckLimits(g.Record); err != nil {
		return err
	}
	if err := g.Check(len(g.Moves)); err != nil {
		return err
	}
	line, err := r.Replay(g)
	if err != nil {
		return err
	}
	r.setOutcome(g, line.At(g.Played))
	g.Sender = store.CleanName(g.Sender)
	return r.checkClaim(g.Record, g.Claim)
}
