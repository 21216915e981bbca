package mines

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// cursorKeys move the cursor by so many rows and columns, or as far as the board goes.
var cursorKeys = map[string]mines.Cell{
	"ArrowUp":    {Row: -1},
	"ArrowDown":  {Row: 1},
	"ArrowLeft":  {Column: -1},
	"ArrowRight": {Column: 1},
	"PageUp":     {Row: -10},
	"PageDown":   {Row: 10},
	"Home":       {Column: -mines.MaxSide},
	"End":        {Column: mines.MaxSide},
}

// stepFrom returns the cell that a key leads to, if it is a cursor key. Keys go by the screen, also on a board that is turned.
func stepFrom(at *model.Position, c mines.Cell, key string) (next mines.Cell, ok bool) {
	step, ok := cursorKeys[key]
	if turns(at) && browser.Matches("(orientation: portrait)") {
		step.Row, step.Column = step.Column, step.Row
	}
	return at.Nearest(mines.Cell{Row: c.Row + step.Row, Column: c.Column + step.Column}), ok
}

// onKey plays by keyboard. From elsewhere on the page, an arrow key leads to the cursor.
func (p *page) onKey(key string, e app.Event) (used bool) {
	at := p.position()
	cursor := at.Nearest(p.cursor)
	next, moves := stepFrom(at, cursor, key)
	opens := key == "Enter" || key == " "
	switch onBoard := browser.Closest(e, "#board").Truthy(); {
	case key == " " && p.pointer.hovered() != nil: // onMouseKey has it
		return false
	case moves && onBoard:
		cursor = next
	case strings.HasPrefix(key, "Arrow"):
	case !onBoard:
		return false
	case key == "f" || key == "F", opens && hasModifier(e):
		p.press(e, rightClick, cursor)
	case opens:
		p.press(e, enterKey, cursor)
	case p.zooms() && (key == "+" || key == "="):
		p.zoom.step(1)
	case p.zooms() && key == "-":
		p.zoom.step(-1)
	default:
		return false
	}
	p.cursor = cursor
	p.redraw()
	p.FocusBoard()
	if p.zooms() {
		panToCursor(p.ctx)
	}
	return true
}

// onMouseKey takes the keys of a player whose other hand is on the mouse, wherever the focus has been left.
func (p *page) onMouseKey(e app.Event) {
	switch key, cell := e.Get("key").String(), p.pointer.hovered(); {
	case ui.DialogOpen():
	case key == "F2":
		e.PreventDefault()
		if !e.Get("repeat").Truthy() {
			p.pointer.release()
			p.ToBoard(p.Site.Again())
		}
	case key == " " && cell != nil:
		e.PreventDefault()
		p.press(e, spaceKey, *cell)
	default:
		p.pointer.inUse = false
	}
}

// hasModifier reports whether Shift, Ctrl, Alt or Command is held.
func hasModifier(e app.Event) bool {
	return e.Get("shiftKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
}

// press plays once, however long a key is held: it may be the one that started the game.
func (p *page) press(e app.Event, in input, c mines.Cell) {
	if !e.Get("repeat").Truthy() {
		p.play(in, c)
	}
}
