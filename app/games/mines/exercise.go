package mines

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/practice"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// exercise is the game's component in practice, and has the game's own controls. A try opens
// nothing: it is judged by the clues, not by what lies under it. Flags are the player's notes.
type exercise struct {
	app.Compo
	practice.Props[*model.Position, *model.Detail]

	ctx      app.Context
	cursor   mines.Cell
	pointer  pointer
	flagged  *model.Position // the exercise's position with the player's flags, or nil before any
	flagging bool
	cleanup  ui.Cleanup
}

// newExercise starts the cursor, and with it the view of a large board, where the player once went wrong.
func newExercise(p practice.Props[*model.Position, *model.Detail]) app.UI {
	e := &exercise{Props: p, cursor: p.Position.Nearest(model.Parsed(p.Problem.Mistake).Cell)}
	e.flagging = e.asksForFlag()
	return e
}

// asksForFlag reports whether the exercise is of the one lesson in which a flag is the answer rather than a note.
func (e *exercise) asksForFlag() bool { return e.Problem.Exercise.Drill == "full" }

func prompt(*model.Position) string { return i18n.T("mines.task") }

func (e *exercise) OnMount(ctx app.Context) {
	e.ctx, e.pointer.surface = ctx, e
	e.cleanup.Add(e.pointer.listen()...)
	e.cleanup.Add(ui.OnKey(e.onKey))
}

func (e *exercise) OnDismount() { e.cleanup.Run() }

func (e *exercise) redraw() { e.ctx.Dispatch(nil) }

func (e *exercise) setCursor(c mines.Cell) { e.cursor = c }

// position returns what the board shows. The coach's line has none of the player's flags.
func (e *exercise) position() *model.Position {
	if e.flagged == nil || e.Phase == practice.Showing {
		return e.Position
	}
	return e.flagged
}

func (e *exercise) toggleFlagging() {
	e.flagging = !e.flagging
	e.redraw()
}

// onKey moves the cursor and acts on its cell. From elsewhere on the page, an arrow key leads to the cursor.
func (e *exercise) onKey(key string, event app.Event) (used bool) {
	next, moves := stepFrom(e.Position, e.cursor, key)
	switch onBoard := browser.Closest(event, "#board").Truthy(); {
	case e.Phase != practice.Asking:
		return false
	case moves && onBoard:
		e.cursor = next
	case (key == "Enter" || key == " " || strings.EqualFold(key, "f")) && browser.Closest(event, "#minefield").Truthy():
		in := enterKey
		if strings.EqualFold(key, "f") || hasModifier(event) {
			in = rightClick
		}
		if !event.Get("repeat").Truthy() { // it may be the one that opened the exercise
			e.play(in, e.cursor)
		}
		return true
	case !strings.HasPrefix(key, "Arrow"):
		return false
	}
	ui.Focus(e.ctx, `#board [tabindex="0"]`)
	panToCursor(e.ctx)
	return true
}

// play sets or removes a flag, or has the coach judge a move that would open a cell.
func (e *exercise) play(in input, c mines.Cell) {
	defer e.redraw()
	at := e.position()
	if in == enterKey && e.flagging && e.asksForFlag() {
		in = rightClick
	}
	move, ok := in.move(at, c, e.flagging, e.Setting)
	if !ok {
		return
	}
	after, err := at.Play(move.String())
	switch {
	case err != nil || after.Moves() == at.Moves():
	case move.Action == mines.Flag && !e.asksForFlag():
		e.flagged = after
	case move.Action == mines.Chord && !slices.Equal(at.AimedAt(move), e.Position.AimedAt(move)):
		// The coach knows nothing of the player's flags, so it is given the chord's first cell.
		e.Try(mines.Move{Action: mines.Open, Cell: at.AimedAt(move)[0]}.String())
	default:
		e.Try(move.String())
	}
}

func (e *exercise) Render() app.UI {
	b := &reviewBoard{Position: e.position(), Detail: e.Detail, Counted: true, Showing: fmt.Sprint(e.Phase, e.Step, e.Tries)}
	if e.Phase != practice.Showing { // there the detail marks the coach's cell
		b.Move = e.Move
	}
	if e.Phase == practice.Solved && e.asksForFlag() {
		b.Position = e.After
	}
	if e.Phase == practice.Asking {
		b.Cursor = new(e.cursor)
		e.showPress(b)
	}
	return e.Layout(b, ui.Block("mines-controls", flagSwitch(e.flagging, e.toggleFlagging)))
}

// showPress draws what letting go would do.
func (e *exercise) showPress(b *reviewBoard) {
	in, c, held := e.pointer.press.pending()
	if !held {
		return
	}
	switch move, ok := in.move(b.Position, c, e.flagging, e.Setting); {
	case !ok:
	case in == rightClick:
		b.Position, _ = b.Position.Play(move.String()) // a flag can be set in any game that is under way
	default:
		b.Pressed = b.Position.AimedAt(move)
	}
}
