package drive

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// settle lets the page draw what the last input did. The timer that go-app sets
// for its frame is due before this one.
func (p *Page) settle() {
	_ = p.evaluate(`new Promise((done) => setTimeout(done, 3))`, nil, nil) // The input may have left the page.
}

// A Button is a button of the mouse. Left|Right is both at once.
type Button int64

// The buttons, with the values of MouseEvent.buttons.
const (
	Left Button = 1 << iota
	Right
	Middle
)

var buttonNames = map[Button]input.MouseButton{
	Left: input.MouseButtonLeft, Right: input.MouseButtonRight, Middle: input.MouseButtonMiddle,
}

// Click waits for an element, and clicks its centre with the left button.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Centre(selector), Left)
}

// ClickAt presses the buttons at a point and releases them.
func (p *Page) ClickAt(at Point, buttons Button) {
	p.t.Helper()
	p.click(at, buttons, 1)
}

// SlowClickAt clicks with the left button, and holds it down for a time.
func (p *Page) SlowClickAt(at Point, held time.Duration) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventTypeMouseMoved, at, 0, 0, 0)
	p.mouse(input.DispatchMouseEventTypeMousePressed, at, Left, Left, 1)
	time.Sleep(held)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, at, Left, 0, 1)
	p.settle()
}

// DoubleClickAt clicks twice with the left button.
func (p *Page) DoubleClickAt(at Point) {
	p.t.Helper()
	p.click(at, Left, 1)
	p.click(at, Left, 2)
}

func (p *Page) click(at Point, buttons Button, count int64) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventTypeMouseMoved, at, 0, 0, 0)
	var held Button
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		for _, button := range []Button{Left, Right, Middle} {
			if buttons&button != 0 {
				held ^= button
				p.mouse(kind, at, button, held, count)
			}
		}
	}
	p.settle()
}

// Drag moves the mouse from one point to another with the left button down.
func (p *Page) Drag(from, to Point) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventTypeMouseMoved, from, 0, 0, 0)
	p.mouse(input.DispatchMouseEventTypeMousePressed, from, Left, Left, 1)
	for _, at := range line(from, to) {
		p.mouse(input.DispatchMouseEventTypeMouseMoved, at, Left, Left, 0)
	}
	p.mouse(input.DispatchMouseEventTypeMouseReleased, to, Left, 0, 1)
	p.settle()
}

func (p *Page) mouse(kind input.DispatchMouseEventType, at Point, button, held Button, count int64) {
	p.t.Helper()
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: at.X, Y: at.Y, Button: buttonNames[button], Buttons: int64(held), ClickCount: count,
	})
}

// line returns the points that a hand passes after from, ending with to.
func line(from, to Point) []Point {
	const steps = 4
	var points []Point
	for i := 1.0; i <= steps; i++ {
		points = append(points, Point{from.X + (to.X-from.X)*i/steps, from.Y + (to.Y-from.Y)*i/steps})
	}
	return points
}

// Tap waits for an element and taps its centre. Touch needs a [Device] that has it.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.Hold(p.Centre(selector), 0)
}

// Hold keeps a finger on a point for a time: a tap, or a long press.
func (p *Page) Hold(at Point, duration time.Duration) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, at)
	if duration > 0 {
		// By the page's clock, so that its own timers come first however slow it runs.
		p.Do(`await new Promise((done) => setTimeout(done, $1))`, duration.Milliseconds())
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	p.settle()
}

// Swipe moves a finger from a point by dx and dy.
func (p *Page) Swipe(from Point, dx, dy float64) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, from)
	for _, at := range line(from, Point{from.X + dx, from.Y + dy}) {
		p.touch(input.DispatchTouchEventTypeTouchMove, at)
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	p.settle()
}

func (p *Page) touch(kind input.DispatchTouchEventType, fingers ...Point) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for _, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y})
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// Type presses the key of each character in turn.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.Press(strings.Split(text, "")...)
}

// Press presses keys in turn. They are named as in KeyboardEvent.key, after any
// modifiers: "å", " ", "Enter", "ArrowLeft", "Shift+Tab", "Control+z".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, name := range keys {
		event, ok := keyDown(name)
		if !ok {
			p.fail("there is no key named %q", name)
		}
		Call(p, input.DispatchKeyEvent, event)
		event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
		Call(p, input.DispatchKeyEvent, event)
		p.settle()
	}
}

var modifiers = map[string]kb.Modifier{
	"Alt": kb.ModifierAlt, "Control": kb.ModifierCtrl, "Meta": kb.ModifierMeta, "Shift": kb.ModifierShift,
}

func keyDown(name string) (event input.DispatchKeyEventParams, ok bool) {
	for {
		prefix, rest, _ := strings.Cut(name, "+")
		modifier, found := modifiers[prefix]
		if !found || rest == "" {
			break
		}
		event.Modifiers |= int64(modifier)
		name = rest
	}
	event.Type, event.Key = input.DispatchKeyEventTypeKeyDown, name
	if ok = utf8.RuneCountInString(name) == 1; ok {
		event.Text = name
	}
	for _, key := range kb.Keys {
		if key.Key == name {
			event.Code, event.WindowsVirtualKeyCode, ok = key.Code, key.Windows, true
		}
	}
	if name == "Enter" {
		event.Text = "\r"
	}
	if event.Modifiers&^int64(kb.ModifierShift) != 0 {
		event.Text = "" // A shortcut types nothing.
	}
	return event, ok
}
