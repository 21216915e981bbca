package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"quartet/build/drive"
)

func minesMouse(p *drive.Page, kind input.DispatchMouseEventType, at drive.Point, held drive.Button) {
	drive.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, Buttons: int64(held), ClickCount: 1,
	})
}

func minesTouch(p *drive.Page, kind input.DispatchTouchEventType, fingers ...drive.Point) {
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	drive.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func TestMinesFlagsAndFlood(t *testing.T) {
	p := drive.Open(t, "/mines")
	minesGiven(p, minesCorners)
	p.ClickAt(p.Centre(minesCell(3, 1)), drive.Right)
	p.Click(minesCell(3, 1))
	p.Click(minesCell(0, 2))
	minesWantRows(t, p, "a flood around a flag", ".101.", ".101.", ".101.", ".F01.")
	if got := p.Text(".mines-controls dd"); got != "3" {
		t.Errorf("the counter shows %s", got)
	}
	p.ClickAt(p.Centre(minesCell(3, 1)), drive.Right)
	p.Do(`await new Promise((done) => setTimeout(done, 100)); document.querySelector($1).click()`, minesCell(3, 1))
	minesWantRows(t, p, "a click with no pointer", ".101.", ".101.", ".101.", ".101.")
}

func TestMinesChords(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	for name, buttons := range map[string]drive.Button{"left": drive.Left, "middle": drive.Middle, "both": drive.Left | drive.Right} {
		minesGiven(p, minesCorners, "open 0 2")
		clue := p.Centre(minesCell(1, 1))
		p.ClickAt(clue, buttons)
		minesWantRows(t, p, name+", with no flag", ".101.", ".101.", ".101.", ".101.")
		p.ClickAt(p.Centre(minesCell(0, 0)), drive.Right)
		p.ClickAt(clue, buttons)
		minesWantRows(t, p, name+", with its flag", "F101.", "1101.", "1101.", ".101.")
	}
}

func TestMinesCellIsPressedUntilRelease(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	minesGiven(p, minesCorners)
	mine, safe, outside := p.Centre(minesCell(0, 0)), p.Centre(minesCell(1, 0)), p.Centre("#caption")
	for _, end := range []drive.Point{outside, safe} {
		minesMouse(p, input.DispatchMouseEventTypeMousePressed, mine, drive.Left)
		p.WaitFor(minesCell(0, 0) + ".pressed")
		minesWantRows(t, p, "while pressed", ".....", ".....", ".....", ".....")
		minesMouse(p, input.DispatchMouseEventTypeMouseMoved, end, drive.Left)
		p.WaitGone(minesCell(0, 0) + ".pressed")
		minesMouse(p, input.DispatchMouseEventTypeMouseReleased, end, 0)
		p.WaitGone(".pressed")
	}
	minesWantRows(t, p, "after the release", ".....", "1....", ".....", ".....")
}

func TestMinesLongPress(t *testing.T) {
	const menu = `document.querySelector($1).dispatchEvent(new MouseEvent("contextmenu", {bubbles: true, cancelable: true}));`
	const wait = `await new Promise((done) => setTimeout(done, 450));`
	p := drive.Open(t, "/mines", drive.Phone)
	for name, meanwhile := range map[string]string{"no contextmenu": wait, "an early one": menu + wait, "a late one": wait + menu} {
		minesGiven(p, minesCorners)
		minesTouch(p, input.DispatchTouchEventTypeTouchStart, p.Centre(minesCell(1, 0)))
		p.Do(meanwhile, minesCell(1, 0))
		minesTouch(p, input.DispatchTouchEventTypeTouchEnd)
		if s := minesNow(p); s.Moves != 1 || s.Rows[1] != "F...." {
			t.Errorf("with %s: %+v", name, s)
		}
	}

	p.Do(`await quartet.mines.start({width: 30, height: 30})`)
	p.WaitFor(".minefield.large")
	finger := p.Centre(minesCell(8, 8))
	minesTouch(p, input.DispatchTouchEventTypeTouchStart, finger)
	p.WaitFor(minesCell(8, 8) + ".flag")
	for range 4 {
		finger.X -= 20
		minesTouch(p, input.DispatchTouchEventTypeTouchMove, finger)
	}
	minesTouch(p, input.DispatchTouchEventTypeTouchEnd)
	p.Wait(`document.querySelector("#minefield").scrollLeft > 0`)
	p.WaitGone(".cells .flag")
	if s := minesNow(p); s.Moves != 0 {
		t.Errorf("a finger that rested and then panned made %d moves", s.Moves)
	}
}

func TestMinesHabitsOfTheHand(t *testing.T) {
	const alt, meta, shift = 1, 4, 8
	p := drive.Open(t, "/mines")
	minesGiven(p, minesCorners, "open 0 2")
	const down, up = input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased
	mouse := func(kind input.DispatchMouseEventType, at drive.Point, button input.MouseButton, held drive.Button, modifiers int64) {
		drive.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: at.X, Y: at.Y, Button: button, Buttons: int64(held), ClickCount: 1, Modifiers: modifiers,
		})
	}
	mine, clue := p.Centre(minesCell(0, 0)), p.Centre(minesCell(2, 1))
	for _, modifier := range []int64{shift, alt, meta} {
		mouse(down, mine, input.MouseButtonLeft, drive.Left, modifier)
		mouse(up, mine, input.MouseButtonLeft, 0, modifier)
	}
	minesWantRows(t, p, "three clicks with a modifier", "F101.", ".101.", ".101.", ".101.")

	p.Focus("#size")
	for _, cell := range [][2]int{{0, 4}, {1, 3}} {
		mouse(input.DispatchMouseEventTypeMouseMoved, p.Centre(minesCell(cell[0], cell[1])), input.MouseButtonNone, 0, 0)
		p.Press(" ")
	}
	minesWantRows(t, p, "Space over a covered cell and a number", "F101F", ".1011", ".1011", ".101.")

	// A right click on a number counts, but not the right button's part in two chords.
	p.ClickAt(clue, drive.Right)
	mouse(down, clue, input.MouseButtonRight, drive.Right, 0)
	for range 2 {
		mouse(down, clue, input.MouseButtonLeft, drive.Left|drive.Right, 0)
		mouse(up, clue, input.MouseButtonLeft, drive.Right, 0)
	}
	mouse(up, clue, input.MouseButtonRight, 0, 0)
	p.Click(minesCell(1, 1))
	p.WaitText("#caption", "You won")
	clickInMenu(p, "#figures")
	p.WaitFor(".mines-controls dd")
	if got := p.Texts(".mines-controls dd")[3:]; !slices.Equal(got, []string{"10", "50%"}) {
		t.Errorf("the clicks and the efficiency are %q, want 10 and 50%%", got)
	}

	p.Focus("#size")
	p.Press("F2")
	p.WaitGone("#result")
	minesWantRows(t, p, "after F2", ".....", ".....", ".....", ".....")
}

func TestMinesFlagSwitch(t *testing.T) {
	p := drive.Open(t, "/mines", drive.Phone)
	minesGiven(p, minesCorners, "open 0 2")
	p.Tap("#flagging")
	p.WaitFor(`#flagging[aria-pressed="true"]`)
	p.Tap(minesCell(0, 0))
	p.Tap(minesCell(1, 1))
	minesWantRows(t, p, "a flag and a chord", "F101.", "1101.", "1101.", ".101.")
	p.Tap("#flagging")
	p.WaitFor(`#flagging[aria-pressed="false"]`)
	p.Tap(minesCell(1, 4))
	minesWantRows(t, p, "digging again", "F101.", "11011", "1101.", ".101.")
}

func TestMinesPansAndZoomsWithoutStrayMoves(t *testing.T) {
	const width = `document.querySelector(".cells").offsetWidth`
	p := drive.Open(t, "/mines", drive.Phone)
	p.Do(`await quartet.mines.start({width: 30, height: 30})`)
	middle := p.Centre("#minefield")
	p.Swipe(middle, -120, 0)
	p.Wait(`document.querySelector("#minefield").scrollLeft > 0`)

	natural := drive.Eval[int](p, width)
	apart := func(d float64) []drive.Point {
		return []drive.Point{{X: middle.X - d, Y: middle.Y}, {X: middle.X + d, Y: middle.Y}}
	}
	minesTouch(p, input.DispatchTouchEventTypeTouchStart, apart(30)...)
	for d := 40.0; d <= 90; d += 10 {
		minesTouch(p, input.DispatchTouchEventTypeTouchMove, apart(d)...)
	}
	minesTouch(p, input.DispatchTouchEventTypeTouchEnd)
	p.Wait(width+` > $1`, natural)

	p.Tap("#menu")
	for range 9 {
		p.Tap("#zoom-out")
	}
	p.Wait(width + ` <= innerWidth`)
	p.Tap("#zoom-in")
	p.Wait(width + ` > innerWidth`)
	time.Sleep(400 * time.Millisecond) // longer than a long press
	if s := minesNow(p); s.Moves != 0 || drive.Eval[bool](p, `scrollX + scrollY > 0 || visualViewport.scale !== 1`) {
		t.Errorf("%d moves were played, or the page itself moved", s.Moves)
	}
}

// The player hears the cells' names, and knows one rule: a clue that has all
// its mines makes the rest safe, and one that has no cell to spare makes them mines.
func TestMinesByKeyboardAndAccessibilityTree(t *testing.T) {
	t.Parallel()
	const width, height = 5, 4
	p := drive.Open(t, "/mines")
	minesGiven(p, []string{".....", "....*", "*....", "....."})
	for presses := 0; ; presses++ {
		if focused := p.Tree().Focused(); focused != nil && focused.Role == "gridcell" {
			break
		}
		if presses > 30 {
			t.Fatal("Tab never reaches the grid")
		}
		p.Press("Tab")
	}
	at := 0
	press := func(cell int, key string) {
		p.Press(slices.Concat(
			slices.Repeat([]string{"ArrowDown"}, max(cell/width-at/width, 0)), slices.Repeat([]string{"ArrowUp"}, max(at/width-cell/width, 0)),
			[]string{"Home"}, slices.Repeat([]string{"ArrowRight"}, cell%width), []string{key},
		)...)
		at = cell
	}
	heard := func() (names []string) {
		for _, cell := range p.Tree().All("gridcell") {
			names = append(names, cell.Name)
		}
		return names
	}
	cell, key := 0, "Enter"
	for {
		before := heard()
		press(cell, key)
		drive.Until(t, "the board changes", func() bool { return !slices.Equal(heard(), before) })
		if !slices.Contains(heard(), "covered") {
			break
		}
		if cell, key = minesDeduce(heard(), width, height); key == "" {
			t.Fatalf("stuck at %q", heard())
		}
	}
	drive.Until(t, "the win is announced", func() bool { return strings.Contains(p.Tree().Text(), "You won") })
	p.Press("Enter", " ", "Tab")
	if tree := p.Tree(); tree.Focused().Role == "gridcell" || !strings.Contains(tree.Text(), "You won") {
		t.Errorf("the grid has a second tab stop, or a stray key dismissed the result:\n%s", tree)
	}
}

// minesDeduce returns a cell and the key to press on it, or no key if no one clue decides anything.
func minesDeduce(names []string, width, height int) (cell int, key string) {
	for i, name := range names {
		clue, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		around := map[string][]int{}
		for row := max(i/width-1, 0); row <= min(i/width+1, height-1); row++ {
			for column := max(i%width-1, 0); column <= min(i%width+1, width-1); column++ {
				n := row*width + column
				around[names[n]] = append(around[names[n]], n)
			}
		}
		switch covered, flags := around["covered"], len(around["flag"]); {
		case len(covered) == 0:
		case flags == clue:
			return i, " "
		case flags+len(covered) == clue:
			return covered[0], "f"
		}
	}
	return 0, ""
}

func TestMinesLargeBoardShowsItsLastMove(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.Phone)
	p.Do(`await quartet.mines.start({mode: "classic", width: 40, height: 40, mines: 300}); await quartet.mines.move("open 35 35")`)
	const inView = `(() => {
		const cell = document.querySelectorAll("[role=gridcell]")[35 * 40 + 35], {x, y} = cell.getBoundingClientRect();
		return document.elementFromPoint(x + 9, y + 9) === cell;
	})()`
	p.Wait(inView)
	p.Reload()
	p.Wait(inView)
}
