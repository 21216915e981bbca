package mines

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/rules/mines"
)

// cursorKeys move the cursor by so many rows and columns, or as far as the board goes.
var cursorKeys = map[string]mines.Cell{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Column: -1}, "ArrowRight": {Column: 1},
	"PageUp": {Row: -10}, "PageDown": {Row: 10}, "Home": {Column: -mines.MaxSide}, "End": {Column: mines.MaxSide},
}

// onKey plays by keyboard. From elsewhere on the page, an arrow key leads to the cursor.
func (p *page) onKey(key string, e app.Event) (used bool) {
	at := p.position()
	cursor := at.Nearest(p.cursor)
	step, moves := cursorKeys[key]
	switch onBoard := browser.Closest(e, "#board").Truthy(); {
	case moves && onBoard:
		cursor = at.Nearest(mines.Cell{Row: cursor.Row + step.Row, Column: cursor.Column + step.Column})
	case strings.HasPrefix(key, "Arrow"):
	case !onBoard:
		return false
	case key == "Enter" || key == " ":
		p.press(e, mines.Open, cursor)
	case key == "f" || key == "F":
		p.press(e, mines.Flag, cursor)
	case isLarge(at) && (key == "+" || key == "="):
		p.zoom.step(1)
	case isLarge(at) && key == "-":
		p.zoom.step(-1)
	default:
		return false
	}
	p.cursor = cursor
	p.redraw()
	p.FocusBoard()
	if isLarge(at) {
		panTo(p.ctx, `[tabindex="0"]`)
	}
	return true
}

// press plays once, however long a key is held: it may be the one that started the game.
func (p *page) press(e app.Event, action mines.Action, c mines.Cell) {
	if !e.Get("repeat").Truthy() {
		p.play(action, c)
	}
}
