package mines

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/practice"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// exercise is the game's component in practice. A try opens nothing: it is judged by the clues, not by what lies under it.
type exercise struct {
	app.Compo
	practice.Props[*model.Position, *model.Detail]

	ctx     app.Context
	cursor  mines.Cell
	cleanup ui.Cleanup
}

// newExercise starts the cursor, and with it the view of a large board, where the player once went wrong.
func newExercise(p practice.Props[*model.Position, *model.Detail]) app.UI {
	return &exercise{Props: p, cursor: p.Position.Nearest(model.Parsed(p.Problem.Mistake).Cell)}
}

func prompt(at *model.Position) string {
	if at.Flags() > 0 {
		return i18n.T("mines.task") + " " + i18n.T("mines.taskFlags")
	}
	return i18n.T("mines.task")
}

func (e *exercise) OnMount(ctx app.Context) {
	e.ctx = ctx
	e.cleanup.Add(ui.OnKey(e.onKey), browser.Listen(app.Window(), "click", e.onClick))
}

func (e *exercise) OnDismount() { e.cleanup.Run() }

func (e *exercise) onClick(event app.Event) {
	target := event.Get("target")
	if event.Get("detail").Truthy() { // browsers bend a touch towards the cell that has the tab stop
		target = browser.Global("document").Call("elementFromPoint", event.Get("clientX"), event.Get("clientY"))
	}
	if cell, ok := cellOf(target); ok {
		e.cursor = cell
		e.try()
	}
}

// onKey moves the cursor and tries its cell. From elsewhere on the page, an arrow key leads to the cursor.
func (e *exercise) onKey(key string, event app.Event) (used bool) {
	step, moves := cursorKeys[key]
	switch onBoard := browser.Closest(event, "#board").Truthy(); {
	case e.Phase != practice.Asking:
		return false
	case moves && onBoard:
		e.cursor = e.Position.Nearest(mines.Cell{Row: e.cursor.Row + step.Row, Column: e.cursor.Column + step.Column})
	case (key == "Enter" || key == " ") && browser.Closest(event, "#minefield").Truthy():
		if !event.Get("repeat").Truthy() { // it may be the one that opened the exercise
			e.try()
		}
		return true
	case !strings.HasPrefix(key, "Arrow"):
		return false
	}
	ui.Focus(e.ctx, `#board [tabindex="0"]`)
	panTo(e.ctx, `[tabindex="0"]`)
	return true
}

// try has the cell at the cursor judged, unless it is open.
func (e *exercise) try() {
	e.ctx.Dispatch(nil)
	if !e.Position.Square(e.cursor).Open {
		e.Try(mines.Move{Action: mines.Open, Cell: e.cursor}.String())
	}
}

func (e *exercise) Render() app.UI {
	b := &reviewBoard{Position: e.Position, Detail: e.Detail}
	if e.Phase != practice.Showing { // there the detail marks the coach's cell
		b.Move = e.Move
	}
	if e.Phase == practice.Asking {
		b.Cursor = new(e.cursor)
	}
	return e.Layout(b, app.P().Class("mines-left").Text(i18n.T("mines.minesLeft", "number", e.Position.MinesLeft())))
}
