// Package stage is the page that every game is played on: its layout, tools,
// dialogs, hints, and the replay with its review. A game describes itself in an
// [Entry], and is played through a [Seat].
package stage

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/referee"
	"quartet/app/worker"
	"quartet/rules/game"
)

// An Entry is all that the site knows of a game.
//
// Its name, from Rules, is also the prefix of its texts, of which every game
// has <name>.title, <name>.tagline, <name>.description and <name>.method (how
// its coach judges), and of its picture, the symbol i-<name> in its sprite.svg.
type Entry struct {
	Path  string // of its page, such as "/2048"
	Rules referee.Rules
	View  View
	Coach Coach
	Texts fs.FS
	Jobs  []worker.Runner

	// FinishingCounts makes a daily game count for the streak however it ends.
	FinishingCounts bool

	Calls   map[string]Call   // quartet.<name>.<key>, beside those that every game has
	Globals map[string]Global // window.<key>
	Usage   string            // its part of quartet.help()
	Credits []Credit
}

// Name returns the game's name.
func (e *Entry) Name() string { return e.Rules.Traits().Name }

// View draws a game and puts it into words, in the player's language.
type View interface {
	// Page returns the game's component, which draws itself with [Seat.Layout].
	Page(props Props) app.UI
	// Picture draws a board that takes no input, for the replay.
	Picture(scene Scene) app.UI
	// Help draws the rules as one illustrated card.
	Help() app.UI
	// Options draws the body of the options dialog.
	Options(seat *Seat) app.UI

	// Caption is the line under the board: what to do, or how the game ended.
	Caption(at referee.Position, desk referee.Desk) string
	// Narrate is the sentence that screen readers hear for a move.
	Narrate(before referee.Position, move string, after referee.Position) string
	// Explain says why a move or a start was refused, or "" for an error that is not the game's own.
	Explain(err error) string
	// MoveName and ModeName put a move and an outcome's mode into words.
	MoveName(move string) string
	ModeName(mode string) string
	// Brag gives a finished game's result with no spoiler, as rows of squares and as a sentence.
	Brag(at referee.Position, desk referee.Desk) (squares, sentence string)

	// Measure says what the records of a mode are about.
	Measure(mode string) Measure
}

// Measure is what tells a good game from a poor one.
type Measure int

// The measures.
const (
	HighScore Measure = iota
	LowTime           // of a game that was won
	FewMoves          // of a game that was won
	Wins              // nothing but the result
)

// Props are what a page's component is given. Revision changes on each redraw,
// which is how go-app learns that it must draw the component again.
type Props struct {
	Seat     *Seat
	Revision int
}

// A Scene is one step of a replay.
type Scene struct {
	Position referee.Position
	Move     string           // played from Position; "" at the end
	Next     referee.Position // after Move; nil at the end
	Note     *Note            // on Move; nil if there is none, or none yet
}

// Coach gives a game's hints and judges its moves. Its methods wait for the
// worker, and tell it only what the player could see.
type Coach interface {
	Hint(ctx context.Context, at referee.Position) (Advice, error)
	// Judge returns nil for a move that is no decision, such as a flag. It is
	// called for a game's moves in order.
	Judge(ctx context.Context, before referee.Position, move string, after referee.Position) (*Note, error)
}

// An Observer is a coach that has more to show in the review than its notes.
type Observer interface {
	// Observations draws what there is to say at a scene of the game that ends in last.
	Observations(scene Scene, last referee.Position) app.UI
}

// Advice is the coach's move at a position.
type Advice struct {
	Move   string
	Reason string // one sentence
	Detail any    // for the game's view to draw
}

// A Note is the coach's verdict on a move, with its advice for the position before it.
type Note struct {
	game.Verdict
	Advice
}

// A Call is a console function that touches no game. It may wait.
type Call func(args Args) (any, error)

// A Global is a console function that speaks for itself, and returns nothing.
// It runs within the caller's own call, so it must not wait.
type Global func(seat *Seat, args Args) error

// Args are the arguments of a console function.
type Args []json.RawMessage

// Need reads argument i, or says by its name what is wrong with it.
func (a Args) Need(i int, name string, into any) error {
	if i >= len(a) || string(a[i]) == "null" {
		return fmt.Errorf("%s is missing", name)
	}
	return a.Allow(i, name, into)
}

// Allow is like [Args.Need], but leaves into as it is if the argument is missing.
func (a Args) Allow(i int, name string, into any) error {
	if i >= len(a) {
		return nil
	}
	if err := referee.Decode(a[i], into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// A Credit names work by others that a game ships.
type Credit struct {
	Name, By, Licence string
	LicenceURL        string
}
