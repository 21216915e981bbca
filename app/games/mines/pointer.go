package mines

import (
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

// The bits of PointerEvent.buttons.
const (
	leftButton = 1 << iota
	rightButton
	middleButton
)

const (
	longPress = 350 * time.Millisecond
	tapSlop   = 12  // CSS pixels that a finger may slide and still tap
	coasting  = 100 // milliseconds since it last moved, within which a board counts as gliding
)

// pointer turns the mouse and fingers into moves, for the whole board.
type pointer struct {
	page  *page
	press *press // nil unless something is held that may yet play

	panned   bool    // the last touch became a pan
	glided   float64 // when the board last moved after that, as an event's timeStamp
	released float64 // when a pointer was last lifted
}

// A press is a button or a finger that is held on the board.
type press struct {
	cell    mines.Cell
	outside bool // the mouse has left the cells

	buttons int
	chord   bool

	finger app.Value   // its pointerdown, or nil for a mouse
	timer  *time.Timer // for its long press
}

func (p *pointer) listen() []func() {
	frame := browser.Element("minefield")
	return []func(){
		browser.Listen(app.Window(), "pointerdown", p.onDown),
		browser.Listen(app.Window(), "pointermove", p.onMove),
		browser.Listen(app.Window(), "pointerup", p.onUp),
		browser.Listen(app.Window(), "pointercancel", p.onCancel),
		browser.Listen(frame, "scroll", p.onScroll),
		browser.Listen(frame, "click", p.onClick),
		browser.Listen(frame, "contextmenu", p.onContextMenu),
		browser.Listen(frame, "mousedown", func(e app.Event) {
			if e.Get("button").Int() == 1 {
				e.PreventDefault() // the middle button would start scrolling
			}
		}),
		p.release,
	}
}

func (p *pointer) onDown(e app.Event) {
	p.release() // a second finger makes it a pinch
	finger := e.Get("pointerType").String() == "touch" || e.Get("pointerType").String() == "pen"
	stopsGlide := p.panned && e.Get("timeStamp").Float()-p.glided < coasting
	p.panned = false
	target := e.Get("target")
	if finger && browser.Closest(e, "#minefield").Truthy() { // browsers bend a touch towards the cell that has the tab stop
		target = browser.Global("document").Call("elementFromPoint", e.Get("clientX"), e.Get("clientY"))
	}
	cell, ok := cellOf(target)
	if !ok || finger && (stopsGlide || !e.Get("isPrimary").Truthy()) {
		return
	}

	held := &press{cell: cell, buttons: e.Get("buttons").Int()}
	if held.buttons == leftButton && e.Get("ctrlKey").Truthy() { // a Mac's right click
		p.page.play(mines.Flag, cell)
		return
	}
	held.chord = held.buttons&middleButton != 0 || held.buttons == leftButton|rightButton
	switch {
	case held.buttons == rightButton:
		p.page.play(mines.Flag, cell)
	case finger:
		held.finger, held.timer = e.Value, time.AfterFunc(longPress, p.onLongPress)
	}
	p.press, p.page.cursor = held, cell
	p.page.redraw()
}

func (p *pointer) onMove(e app.Event) {
	switch held := p.press; {
	case held == nil:
	case held.finger == nil:
		p.followMouse(e)
	case distance(e.Value, held.finger) > tapSlop:
		p.release()
	}
}

func (p *pointer) onUp(e app.Event) {
	p.released = e.Get("timeStamp").Float()
	switch held := p.press; {
	case held == nil:
	case held.finger == nil:
		p.followMouse(e)
	default:
		p.release()
		p.page.play(p.page.tapAction(held.cell), held.cell)
	}
}

// followMouse keeps the press under the mouse, and plays it when the first
// button is let go. A second button comes and goes as a pointermove.
func (p *pointer) followMouse(e app.Event) {
	held, was, buttons := p.press, *p.press, e.Get("buttons").Int()
	cell, inside := cellOf(e.Get("target"))
	held.cell, held.outside = cell, !inside
	if held.buttons&^buttons != 0 {
		move, ok := p.pending(p.page.position())
		if p.release(); ok {
			p.page.play(move.Action, move.Cell)
		}
		return
	}
	held.buttons = buttons
	held.chord = held.chord || buttons&middleButton != 0 || buttons == leftButton|rightButton
	if held.cell != was.cell || held.outside != was.outside || held.chord != was.chord {
		p.page.redraw()
	}
}

// pending returns the move that letting go would play.
func (p *pointer) pending(at *model.Position) (move mines.Move, ok bool) {
	switch held := p.press; {
	case held == nil || held.outside:
		return move, false
	case held.chord:
		return at.MoveFor(mines.Chord, held.cell)
	case held.finger != nil || held.buttons == leftButton:
		return at.MoveFor(p.page.tapAction(held.cell), held.cell)
	}
	return move, false
}

// onLongPress sets a flag. Where none can stand, the press stays a tap.
func (p *pointer) onLongPress() {
	held, at := p.press, p.page.position()
	if held == nil || held.finger == nil {
		return
	}
	if _, ok := at.MoveFor(mines.Flag, held.cell); ok && !at.Square(held.cell).Open {
		p.release()
		p.page.play(mines.Flag, held.cell)
		buzz()
	}
}

// onContextMenu is a long press to some browsers. Whichever comes first, it or the timer, ends the press.
func (p *pointer) onContextMenu(e app.Event) {
	e.PreventDefault()
	p.onLongPress()
}

// onClick serves assistive technology that clicks with no pointer.
func (p *pointer) onClick(e app.Event) {
	const sameGesture = 50 // milliseconds
	if cell, ok := cellOf(e.Get("target")); ok && e.Get("detail").Int() == 0 && e.Get("timeStamp").Float()-p.released > sameGesture {
		p.page.cursor = cell
		p.page.redraw()
		p.page.play(p.page.tapAction(cell), cell)
	}
}

// onCancel hears that the browser has taken the touch for a pan.
func (p *pointer) onCancel(app.Event) {
	p.panned = true
	p.release()
}

func (p *pointer) onScroll(e app.Event) {
	if p.panned {
		p.glided = e.Get("timeStamp").Float()
	}
}

// release ends the press without playing it.
func (p *pointer) release() {
	if held := p.press; held != nil {
		if held.timer != nil {
			held.timer.Stop()
		}
		p.press = nil
		p.page.redraw()
	}
}

// cellOf returns the cell that an element is, if it is one. A cell's icon takes no events.
func cellOf(element app.Value) (c mines.Cell, ok bool) {
	if !element.Truthy() || !element.Get("matches").Truthy() || !element.Call("matches", `#minefield [role="gridcell"]`).Bool() {
		return c, false
	}
	return mines.Cell{Row: placeOf(element.Get("parentNode")), Column: placeOf(element)}, true
}

// placeOf returns an element's index among its siblings.
func placeOf(element app.Value) int {
	indexOf := browser.Global("Array").Get("prototype").Get("indexOf")
	return indexOf.Call("call", element.Get("parentNode").Get("children"), element).Int()
}

// distance is that between two events or touches, in CSS pixels.
func distance(a, b app.Value) float64 {
	return math.Hypot(a.Get("clientX").Float()-b.Get("clientX").Float(), a.Get("clientY").Float()-b.Get("clientY").Float())
}

// buzz tells the finger, which hides the cell, that its flag is set. Before a first tap, browsers refuse.
func buzz() {
	navigator := browser.Global("navigator")
	if activation := navigator.Get("userActivation"); navigator.Get("vibrate").Truthy() && activation.Truthy() && activation.Get("hasBeenActive").Truthy() {
		navigator.Call("vibrate", 20)
	}
}
