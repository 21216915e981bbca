package mines

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// overview shows the whole of a board that is too large for its frame. Its cells are too
// small to aim at, so a tap plays nothing: it leads back to the board, at that place.
type overview struct {
	page   *page
	needed bool // some of the board is out of view
	shown  bool
}

// watch keeps needed true to the sizes of the board and its frame.
func (o *overview) watch() (stop func()) {
	frame := browser.Element("minefield")
	cells := frame.Get("firstElementChild")
	measure := app.FuncOf(func(app.Value, []app.Value) any {
		board, visible := boxOf(cells), boxOf(frame)
		if needed := board.width > visible.width+1 || board.height > visible.height+1; needed != o.needed && !o.shown {
			o.needed = needed
			o.page.redraw()
		}
		return nil
	})
	observer := browser.Global("ResizeObserver").New(measure)
	observer.Call("observe", frame)
	observer.Call("observe", cells)
	return func() {
		observer.Call("disconnect")
		measure.Release()
	}
}

func (o *overview) button() app.UI {
	button := ui.Button{ID: "overview", Label: i18n.T("mines.overview"), Icon: "overview", Look: ui.Tool, Do: o.toggle}
	return button.UI().Aria("pressed", strconv.FormatBool(o.shown))
}

func (o *overview) toggle() {
	if o.shown {
		o.goTo(o.page.cursor)
		return
	}
	o.shown = true
	o.page.redraw()
}

// goTo leaves the overview, with a cell in the middle of the frame.
func (o *overview) goTo(c mines.Cell) {
	o.shown, o.page.cursor = false, c
	bringIntoView(o.page.ctx, `[tabindex="0"]`)
}
