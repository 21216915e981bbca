package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/build/drive"
)

var minesPhone = drive.Device(360, 640, 1, true)

// minesExpert returns an empty layout of the expert's size, whose rows end as given, from the last row up.
func minesExpert(ends ...string) []string {
	layout := slices.Repeat([]string{strings.Repeat(".", 30)}, 16)
	for i, end := range ends {
		layout[15-i] = strings.Repeat(".", 30-len(end)) + end
	}
	return layout
}

// minesWaitInView waits until some cells match a selector, and all of those lie within the board's frame.
func minesWaitInView(p *drive.Page, selector string) {
	p.Wait(`(() => {
		const frame = document.getElementById("minefield"), view = frame.getBoundingClientRect();
		const boxes = [...frame.querySelectorAll($1)].map((cell) => cell.getBoundingClientRect());
		return boxes.length > 0 && boxes.every((box) =>
			box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom);
	})()`, selector)
}

// minesFrame returns the place and the size of the board's frame.
func minesFrame(p *drive.Page) string {
	p.WaitStill()
	return drive.Eval[string](p, `JSON.stringify(document.getElementById("minefield").getBoundingClientRect())`)
}

func TestMinesHintIsMarkedAtOnceAndLeavesTheBoardInPlace(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", minesPhone)
	minesGiven(p, minesExpert("*.*", "*.."), "open 0 0")
	p.Tap("#hint")
	p.WaitText("#caption", "No cell is safe")
	minesWaitInView(p, ".advised")

	minesGiven(p, minesExpert("*...*", ".*.*."), "open 0 0")
	before := minesFrame(p)
	for _, step := range []string{"Look at", "safe", "Open the circled cell"} {
		p.Tap("#hint")
		p.WaitText("#caption", step)
		minesWaitInView(p, ".proof, .advised")
		if now := minesFrame(p); now != before {
			t.Errorf("at %q the board moves from %s to %s", step, before, now)
		}
	}
}

func TestMinesReviewShowsAGuessAndTheSafeCellFarFromIt(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", minesPhone)
	layout := minesExpert("*...*", ".*.*.")
	layout[0], layout[1], layout[2] = "*.*"+layout[0][3:], "..*"+layout[1][3:], "***"+layout[2][3:]
	minesGiven(p, layout, "open 8 15", "open 0 0")
	p.WaitText("#verdict", "You lost on a guess")
	p.Tap("#review")
	p.WaitFor("#board .played")
	minesWaitInView(p, ".played, .proof, .advised")
}

func TestMinesLossWithTheOddsOnShowsTheMines(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	minesGiven(p, []string{"..*", "..."}, "open 0 0")
	clickInMenu(p, "#odds:not([aria-disabled])")
	p.WaitFor(".heat")
	p.Click(minesCell(0, 2))
	p.WaitText("#verdict", "Bad luck")
	if p.Count(".mine.fatal") != 1 || p.Count(".heat") > 0 {
		t.Errorf("%d mines and %d odds are shown", p.Count(".mine"), p.Count(".heat"))
	}
}

func TestMinesDrillHasTheCountAndTheGamesControls(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines?drill=count&seed=1", minesPhone)
	p.WaitFor("#board .advised")
	p.WaitText("#board .mines-left", "Mines left")

	p.Visit("/mines?drill=satisfied&seed=1&show=6")
	const covered = `[role="gridcell"].shut:not(.flag)`
	p.WaitFor(covered)
	task := p.Text("#caption")
	p.Hold(p.Centre(covered), 600*time.Millisecond)
	p.Wait(`document.querySelectorAll("#minefield .flag").length === 1`)
	p.Tap("#flagging")
	p.WaitFor(`#flagging[aria-pressed="true"]`)
	p.Tap(covered)
	p.Wait(`document.querySelectorAll("#minefield .flag").length === 2`)
	if got := p.Text("#caption"); got != task {
		t.Errorf("a flag was taken for a try: %q", got)
	}
	p.Tap("#flagging")
	p.WaitFor(`#flagging[aria-pressed="false"]`)
	p.Tap(covered)
	p.WaitFor("#minefield .played")
}

// A move changes the cells that are there, and a reload draws them all anew.
func TestMinesCellsThatMovesChangeAreAsIfDrawnAnew(t *testing.T) {
	t.Parallel()
	const cells = `[...document.querySelectorAll("#minefield [role=gridcell]")].map((cell) =>
		[cell.className.replace(/ wave w\d/, ""), cell.ariaLabel, cell.getAttribute("tabindex"), cell.innerHTML].join("|"))`
	p := drive.Open(t, "/mines")
	minesGiven(p, []string{"....*", "*....", ".....", "..*.*"})
	for _, moves := range [][]string{{"flag 0 0", "open 0 2", "flag 0 4", "flag 2 2"}, {"flag 0 0", "flag 2 2", "open 2 2", "open 3 3"}} {
		p.Do(`for (const move of $1) await quartet.mines.move(move)`, moves)
		changed := drive.Eval[[]string](p, cells)
		p.Reload()
		p.WaitFor(".flag")
		if anew := drive.Eval[[]string](p, cells); len(anew) != 20 || !slices.Equal(changed, anew) {
			t.Errorf("after %q the cells are\n%q, and after a reload\n%q", moves, changed, anew)
		}
	}
}
