package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// rushBoard takes a rush's answers. It sets no flags.
type rushBoard struct {
	app.Compo
	At     *model.Position
	Missed bool

	run     *rushRun
	ctx     app.Context
	cursor  mines.Cell
	pointer pointer
	cleanup ui.Cleanup
}

func (b *rushBoard) OnMount(ctx app.Context) {
	b.ctx, b.pointer.surface = ctx, b
	b.cleanup.Add(b.pointer.listen()...)
	b.cleanup.Add(ui.OnKey(b.onKey))
}

func (b *rushBoard) OnDismount()                { b.cleanup.Run() }
func (b *rushBoard) redraw()                    { b.ctx.Dispatch(nil) }
func (b *rushBoard) setCursor(c mines.Cell)     { b.cursor = c }
func (b *rushBoard) position() *model.Position  { return b.At }
func (b *rushBoard) Setting(name string) string { return b.run.env.Store.Setting(name) }

func (b *rushBoard) play(in input, c mines.Cell) {
	if in != rightClick && b.At.Nearest(c) == c {
		b.run.answer(c)
	}
}

func (b *rushBoard) onKey(key string, event app.Event) (used bool) {
	next, moves := stepFrom(b.At, b.cursor, key)
	switch {
	case b.Missed:
		return false
	case moves:
		b.cursor = next
		ui.Focus(b.ctx, `#board [tabindex="0"]`)
	case key != "Enter" && key != " " || !browser.Closest(event, "#minefield").Truthy():
		return false
	case !event.Get("repeat").Truthy():
		b.play(enterKey, b.cursor)
	}
	return true
}

func (b *rushBoard) Render() app.UI {
	board := &reviewBoard{Position: b.At, Counted: true, Cursor: new(b.cursor)}
	if b.Missed {
		board.Cursor, board.Detail = nil, b.run.pattern.Detail
		board.Move = mines.Move{Action: mines.Open, Cell: b.run.tried}.String()
	}
	return ui.Block("contents", board)
}
