package referee

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"quartet/app/store"
	"quartet/rules/game"
)

// The reasons for which a table refuses, besides those of the rules.
var (
	ErrNoGame        = errors.New("there is no game: call start() first")
	ErrStale         = errors.New("the game has gone on in another tab")
	ErrNoUndo        = errors.New("this game has no undo")
	ErrNothingToUndo = errors.New("there is no move to undo")
	ErrNothingToRedo = errors.New("there is no move to redo")
)

// World is what a table needs from outside.
type World struct {
	Store  *store.Store
	Now    func() time.Time     // in the player's zone
	Uptime func() time.Duration // steady, whatever is done to the clock
	Random func() string        // lower-case letters and digits, for ids and seeds
	Go     func(func())         // runs work that waits, and that nobody waits for
}

// Cause says why a table's game changed.
type Cause int

// The causes.
const (
	Started  Cause = iota // a new game, or an old one taken up again
	Moved                 // a move, or a redo
	Undone                // a move taken back
	Followed              // another tab's doing
)

// A Change is what a table tells the page.
type Change struct {
	Cause  Cause
	Before Position // nil if there was no game
	Move   string   // the move, where the cause is Moved
}

// Table holds the current game of one kind. Its methods may wait, and must not
// overlap unless they only read: call them through a [Queue].
type Table struct {
	// OnChange hears of each new position, after it is saved.
	OnChange func(Change)

	rules Rules
	world World

	game     *store.Game
	line     *Timeline
	position Position
	clock    clock
}

// NewTable returns a table that has read nothing yet; see [Table.Refresh].
func NewTable(rules Rules, world World) *Table {
	return &Table{OnChange: func(Change) {}, rules: rules, world: world}
}

// Game returns the current game, or nil. The caller must not change it.
func (t *Table) Game() *store.Game { return t.game }

// Position returns the current position, or nil if there is no game.
func (t *Table) Position() Position { return t.position }

// State returns the console's view of the game, or nil if there is none.
func (t *Table) State() any {
	if t.game == nil {
		return nil
	}
	return t.position.State(Desk{Draft: t.game.Draft, Millis: t.Millis()})
}

// Refresh takes up the stored game, or what other tabs have made of it. It
// reports whether that changed the position.
func (t *Table) Refresh() bool {
	name := t.rules.Traits().Name
	g, old := t.world.Store.Refresh(name), t.game
	if g == old {
		return false
	}
	if g != nil && old != nil && samePlay(g, old) {
		g.Millis = max(g.Millis, t.Millis()) // both tabs may have counted the same time
		t.game, t.clock.running = g, false
		t.windClock()
		return false
	}
	var line *Timeline
	if g != nil {
		var err error
		if line, err = Resume(t.rules, g); err != nil {
			t.world.Store.SetAside(name, err)
			g = nil
		}
	}
	t.seat(g, line, Followed)
	return true
}

func samePlay(a, b *store.Game) bool {
	return a.Played == b.Played && a.Seed == b.Seed && slices.Equal(a.Setup, b.Setup) && slices.Equal(a.Moves, b.Moves)
}

// seat puts a game on the table, or clears it if g is nil.
func (t *Table) seat(g *store.Game, line *Timeline, cause Cause) {
	before := t.position
	t.game, t.line, t.position = g, line, nil
	t.clock.running = false
	if g != nil {
		t.position = line.At(g.Played)
		g.Outcome = t.position.Outcome()
		t.windClock()
	}
	t.OnChange(Change{Cause: cause, Before: before})
}

// ready makes sure that there is a game, and that it is the one the player saw.
func (t *Table) ready() error {
	shown := t.game != nil
	switch changed := t.Refresh(); {
	case t.game == nil:
		return ErrNoGame
	case changed && shown:
		return ErrStale
	}
	return nil
}

// Play plays a move. An assisted move, such as a script's, marks the game as
// assisted. A move that is refused, or changes nothing, leaves no trace.
func (t *Table) Play(move string, assisted bool) error {
	if err := t.ready(); err != nil {
		return err
	}
	if t.game.Over {
		return game.ErrOver
	}
	admitted, err := t.rules.Admit(t.position, t.game.Seed, move)
	if err != nil {
		return err
	}
	if err := t.ready(); err != nil { // admitting may have taken a while
		return err
	}
	record, line, before := t.game.Record, t.line, t.position
	if admitted.Setup != nil {
		if record.Setup, err = json.Marshal(admitted.Setup); err != nil {
			return err
		}
		record.Moves = record.Moves[:t.game.Played]
		if line, err = NewTimeline(t.rules, record); err != nil {
			return err
		}
		before = line.At(line.Len())
	}
	after, err := before.Play(admitted.Move)
	if err != nil || after.Moves() == before.Moves() {
		return err
	}

	if assisted {
		t.assist()
	}
	t.game.Setup, t.line = record.Setup, line
	t.line.branch(t.game.Played, admitted.Move, after)
	t.game.Push(admitted.Move)
	t.game.Draft = ""
	t.advance(after, Change{Cause: Moved, Move: admitted.Move})
	return nil
}

// CanUndo reports whether [Table.Undo] would take a move back.
func (t *Table) CanUndo() bool {
	return t.game != nil && t.position.Undoable() && t.game.Played > 0
}

// CanRedo reports whether [Table.Redo] would play a move again.
func (t *Table) CanRedo() bool {
	return t.game != nil && t.game.Played < len(t.game.Moves)
}

// Undo takes back the last move, and marks the game as assisted.
func (t *Table) Undo() error {
	switch err := t.ready(); {
	case err != nil:
		return err
	case !t.position.Undoable():
		return ErrNoUndo
	case !t.CanUndo():
		return ErrNothingToUndo
	}
	t.assist()
	t.game.Played--
	t.advance(t.line.At(t.game.Played), Change{Cause: Undone})
	return nil
}

// Redo plays the last undone move again.
func (t *Table) Redo() error {
	if err := t.ready(); err != nil {
		return err
	}
	if !t.CanRedo() {
		return ErrNothingToRedo
	}
	t.game.Played++
	t.advance(t.line.At(t.game.Played), Change{Cause: Moved, Move: t.line.Move(t.game.Played - 1)})
	return nil
}

// Assist marks the game as assisted, before the player is given a hint.
func (t *Table) Assist() error {
	if err := t.ready(); err != nil {
		return err
	}
	if t.game.Over {
		return game.ErrOver
	}
	if !t.game.Assisted {
		t.assist()
		t.save()
	}
	return nil
}

// assist marks the game. A result that was reached unaided stands, so play
// goes on in a copy.
func (t *Table) assist() {
	if earned := t.game; !earned.Assisted && earned.Status != game.Playing || earned.Over {
		t.game = earned.Copy(t.world.Random())
		t.game.Assisted = true
		t.save()
		t.file(earned)
	}
	t.game.Assisted = true
}

// SetDraft keeps what the player has typed so far.
func (t *Table) SetDraft(draft string) error {
	if err := t.ready(); err != nil {
		return err
	}
	if t.game.Over {
		return game.ErrOver
	}
	t.game.Draft = draft
	t.save()
	return nil
}

// advance moves on to a position, saves it, and files a game that it decides.
func (t *Table) advance(to Position, change Change) {
	was := t.game.Status
	change.Before, t.position = t.position, to
	t.game.Outcome = to.Outcome()
	t.save()
	if t.game.Over || t.game.Status != was {
		t.file(t.game)
	}
	t.OnChange(change)
}

func (t *Table) save() {
	t.windClock()
	// Each copy is later than the one that it came from, even if the clock is set back.
	t.game.Updated = max(t.world.Now().UnixMilli(), t.game.Updated+1)
	t.world.Store.Save(t.game)
}

func (t *Table) file(g *store.Game) {
	t.world.Store.File(g)
	t.world.Go(t.world.Store.Flush)
}
