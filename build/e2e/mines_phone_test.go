package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestMinesDailyFitsAPhone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines?daily&mode=classic-10x14-24-ng", drive.Device(390, 844, 1, true))
	fits := func(when string) {
		p.WaitStill()
		minesWaitInView(p, `[role="gridcell"]`)
		side := drive.Eval[int](p, `document.querySelector($1).offsetWidth`, minesCells)
		if over := drive.Eval[int](p, `document.documentElement.scrollHeight - innerHeight`); side < 32 || over > 0 {
			t.Errorf("%s, a cell has %d px, and the page is %d px too tall", when, side, over)
		}
	}
	fits("at the start")

	// A run's record has the layout, and leaves the page's game as it is.
	shown := drive.Eval[string](p, `quartet.run("mines", {daily: true, portrait: true}, ({rows, width}) => {
		const cell = rows.join("").indexOf(".");
		return "open " + Math.floor(cell / width) + " " + cell % width;
	}).then((run) => run.results[0].record.setup.layout.join(""))`)
	mine := strings.IndexByte(shown, '*')
	p.Tap(minesCell(mine/10, mine%10))
	p.WaitText("#dialog", "one mine ends today’s game")
	if s := minesNow(p); s.Moves != 0 {
		t.Fatalf("the first tap was played: %+v", s)
	}
	p.Focus("#open-anyway")
	p.Press("Enter")
	p.WaitText("#verdict", "The framed")
	fits("over the result")
	p.Focus("#easy-board")
	p.Press("Enter")
	p.WaitText("#caption", "Open any cell")
}

func TestMinesWideBoardStandsUprightAndHasAnOverview(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", minesPhone)
	p.Do(`await quartet.mines.start({width: 60, height: 20, mines: 250, seed: 1})`)
	p.WaitFor(".minefield.turns")
	first, next := p.Centre(minesCell(0, 0)), p.Centre(minesCell(0, 1))
	if next.X != first.X || next.Y <= first.Y {
		t.Errorf("the first row runs from %v to %v", first, next)
	}
	p.Focus(minesCell(0, 0))
	p.Press("ArrowDown", "ArrowDown", "ArrowRight", "f")
	p.WaitText("#announcer", "Flag on row 2, column 3")

	p.Tap("#overview")
	minesWaitInView(p, `[role="row"]`)
	p.Tap(minesCell(15, 50))
	p.WaitGone(".overview")
	minesWaitInView(p, minesCell(15, 50))
	if s := minesNow(p); s.Moves != 1 {
		t.Errorf("a tap on the overview was played: %d moves", s.Moves)
	}

	p.Set(drive.Device(1920, 900, 1, true))
	p.WaitGone("#overview")
}
