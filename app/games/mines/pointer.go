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
	tapSlop  = 12  // CSS pixels that a finger may slide and still tap
	coasting = 100 // milliseconds since it last moved, within which a board counts as gliding
)

// A surface is a board that takes input: the game's, or an exercise's.
type surface interface {
	position() *model.Position
	play(input, mines.Cell)
	setCursor(mines.Cell)
	redraw()
	Setting(name string) string
}

// pointer turns the mouse and fingers into moves, for the whole board.
type pointer struct {
	surface surface
	press   *press // nil unless something is held that may yet play
	inUse   bool   // the mouse has moved since the last key or touch

	panned   bool    // the last touch became a pan
	glided   float64 // when the board last moved after that, as an event's timeStamp
	released float64 // when a pointer was last lifted
}

// A press is a button or a finger that is held on the board.
type press struct {
	first, cell mines.Cell // where it began, and where it is
	outside     bool       // the mouse has left the cells

	buttons int
	chord   bool
	spent   bool // it has played, and plays again only as a chord

	finger app.Value   // its pointerdown, or nil for a mouse
	timer  *time.Timer // for its long press
	long   bool
}

// pending returns the input that letting go would be, if any. held may be nil.
func (held *press) pending() (in input, c mines.Cell, ok bool) {
	switch {
	case held == nil, held.spent && !held.chord:
		return in, c, false
	case held.chord:
		return bothButtons, held.cell, !held.outside
	case held.long, held.buttons == rightButton:
		return rightClick, held.first, true
	case held.finger != nil:
		return tap, held.cell, true
	}
	return leftClick, held.cell, held.buttons == leftButton && !held.outside
}

// hold notes the mouse's buttons. Once they have made a chord, it lasts until one is let go.
func (held *press) hold(buttons int) {
	held.buttons = buttons
	held.chord = held.chord || buttons&middleButton != 0 || buttons == leftButton|rightButton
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
		browser.Listen(frame, "contextmenu", app.Event.PreventDefault),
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
	p.panned, p.inUse = false, !finger
	target := e.Get("target")
	if finger && browser.Closest(e, "#minefield").Truthy() { // browsers bend a touch towards the cell that has the tab stop
		target = browser.Global("document").Call("elementFromPoint", e.Get("clientX"), e.Get("clientY"))
	}
	cell, ok := cellOf(target)
	if !ok || finger && (stopsGlide || !e.Get("isPrimary").Truthy()) {
		return
	}

	held := &press{first: cell, cell: cell}
	held.hold(e.Get("buttons").Int())
	switch {
	case held.buttons == leftButton && hasModifier(e): // with Ctrl, it is a Mac's right click
		p.surface.play(rightClick, cell)
		return
	case held.buttons == rightButton:
		// On an open cell it may be half of a chord, and is a click of its own only if it is let go alone.
		held.spent = !p.isOpen(cell)
		if held.spent {
			p.surface.play(rightClick, cell)
		}
	case finger:
		wait := time.Duration(longPressSetting.read(p.surface.Setting(longPressSetting.name))) * time.Millisecond
		held.finger, held.timer = e.Value, time.AfterFunc(wait, p.onLongPress)
	}
	p.press = held
	if !held.spent { // or else the cursor follows as the button is let go, and the flag comes sooner
		p.surface.setCursor(cell)
		p.surface.redraw()
	}
}

func (p *pointer) isOpen(c mines.Cell) bool {
	at := p.surface.position()
	return at.Nearest(c) == c && at.Square(c).Open
}

func (p *pointer) onMove(e app.Event) {
	p.inUse = e.Get("pointerType").String() == "mouse"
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
		p.letGo()
	}
}

// followMouse keeps the press under the mouse, and plays it when a button is
// let go. A second button comes and goes as a pointermove.
func (p *pointer) followMouse(e app.Event) {
	held, was, buttons := p.press, *p.press, e.Get("buttons").Int()
	cell, inside := cellOf(e.Get("target"))
	held.cell, held.outside = cell, !inside
	if held.buttons&^buttons != 0 {
		p.letGo()
		if buttons != 0 { // the button that is still held can make another chord
			p.press = &press{cell: cell, outside: !inside, buttons: buttons, spent: true}
		}
		return
	}
	held.hold(buttons)
	if held.cell != was.cell || held.outside != was.outside || held.chord != was.chord {
		p.surface.redraw()
	}
}

// letGo ends the press, and plays it.
func (p *pointer) letGo() {
	in, cell, ok := p.press.pending()
	if p.press.spent && !p.press.outside {
		p.surface.setCursor(p.press.cell)
	}
	p.release()
	if ok {
		p.surface.play(in, cell)
	}
}

// onLongPress turns a tap into a flag, where one can stand. The flag is set
// only when the finger lifts, since a finger that rests may yet pan.
func (p *pointer) onLongPress() {
	held, at := p.press, p.surface.position()
	if held == nil || held.finger == nil {
		return
	}
	if _, ok := at.MoveFor(mines.Flag, held.cell); ok && !p.isOpen(held.cell) {
		held.long = true
		p.surface.redraw()
		buzz()
	}
}

// hovered returns the cell of Minesweeper that the mouse is over, or nil. A mouse that is not in use is over none.
func (p *pointer) hovered() *mines.Cell {
	if !p.inUse || p.surface.position().Campo() {
		return nil
	}
	if cell, ok := cellOf(browser.Global("document").Call("querySelector", `#minefield [role="gridcell"]:hover`)); ok {
		return &cell
	}
	return nil
}

// onClick serves assistive technology that clicks with no pointer.
func (p *pointer) onClick(e app.Event) {
	const sameGesture = 50 // milliseconds
	if cell, ok := cellOf(e.Get("target")); ok && e.Get("detail").Int() == 0 && e.Get("timeStamp").Float()-p.released > sameGesture {
		p.surface.setCursor(cell)
		p.surface.redraw()
		p.surface.play(tap, cell)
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
		p.surface.redraw()
	}
}

// cellOf returns the cell that an element is, if it is one. A cell's icon takes no events.
func cellOf(element app.Value) (c mines.Cell, ok bool) {
	if !element.Truthy() || !element.Get("matches").Truthy() || !element.Call("matches", `#minefield [role="gridcell"]`).Bool() {
		return c, false
	}
	row := element.Get("parentNode")
	indexOf := browser.Global("Array").Get("prototype").Get("indexOf")
	place := func(parent, child app.Value) int { return indexOf.Call("call", parent.Get("children"), child).Int() }
	return mines.Cell{Row: place(row.Get("parentNode"), row), Column: place(row, element)}, true
}

// distance is that between two events or touches, in CSS pixels.
func distance(a, b app.Value) float64 {
	return math.Hypot(a.Get("clientX").Float()-b.Get("clientX").Float(), a.Get("clientY").Float()-b.Get("clientY").Float())
}

// buzz tells the finger, which hides the cell, that its press is a long one. Before a first tap, browsers refuse.
func buzz() {
	navigator := browser.Global("navigator")
	activation := navigator.Get("userActivation")
	if navigator.Get("vibrate").Truthy() && activation.Truthy() && activation.Get("hasBeenActive").Truthy() {
		navigator.Call("vibrate", 20)
	}
}
