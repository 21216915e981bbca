package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/build/drive"
)

const minesCells = `[role="grid"] [role="gridcell"]`

// minesCorners has an opening in the middle, and two cells at each side that it leaves shut.
var minesCorners = []string{
	"*...*",
	".....",
	".....",
	"*...*",
}

type minesState struct {
	Status, Mode                       string
	Width, Height, Mines, Score, Moves int
	Seconds                            float64
	Rows                               []string
}

func minesNow(p *drive.Page) minesState { return drive.Eval[minesState](p, `quartet.mines.state()`) }

// minesGiven starts Minesweeper on a layout, and plays moves by script.
func minesGiven(p *drive.Page, layout []string, moves ...string) {
	p.Do(`await quartet.mines.start({mode: "classic", layout: $1});
		for (const move of $2 ?? []) await quartet.mines.move(move)`, layout, moves)
}

func minesCell(row, column int) string {
	return fmt.Sprintf(`[role="grid"] > :nth-child(%d) > :nth-child(%d)`, row+1, column+1)
}

func minesWantRows(t *testing.T, p *drive.Page, when string, want ...string) {
	t.Helper()
	if got := minesNow(p).Rows; !slices.Equal(got, want) {
		t.Fatalf("%s: the board is %q, want %q", when, got, want)
	}
}

func minesAssisted(p *drive.Page) bool {
	minesNow(p)
	return strings.Contains(p.Text(".top-title"), "Assisted")
}

// minesBombs starts a level of Campo Minato on a seed, and returns its rows with the bombs shown.
func minesBombs(p *drive.Page, level int) string {
	return drive.Eval[string](p, `(async () => {
		const options = {mode: "campo", level: $1, seed: "bombs"};
		let s = await quartet.mines.start(options);
		for (let i = 0; s.status === "playing"; i++) s = await quartet.mines.move("open " + Math.floor(i / s.width) + " " + i % s.width);
		await quartet.mines.start(options);
		return s.rows.join("");
	})()`, level)
}

func TestCampoLevels(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	if got := drive.Eval[int](p, `document.querySelector("select:has(+ #new-game)").length`); got != 3 {
		t.Fatalf("the select beside the button offers %d levels", got)
	}
	for level, side := range []int{10, 9, 7} {
		if level > 0 {
			p.Select("#level", strconv.Itoa(level+1))
			p.Click("#new-game")
		}
		if s := minesNow(p); s.Mode != "campo" || s.Width != side || s.Height != side || s.Mines != 16 {
			t.Errorf("level %d is %+v", level+1, s)
		}
		var want []string
		for n := range side * side {
			want = append(want, strconv.Itoa(n+1))
		}
		if got := p.Texts(minesCells); !slices.Equal(got, want) {
			t.Errorf("level %d shows %q", level+1, got)
		}
	}
}

func TestCampoIsPrerendered(t *testing.T) {
	t.Parallel()
	const place = `JSON.stringify([".cells", "#level", "#caption", ".stage-tools"].map((s) => document.querySelector(s).getBoundingClientRect()))`
	live := drive.Open(t, "/mines", drive.Phone)
	still := live.Server.NewPage(drive.Phone, drive.InitScript(`WebAssembly.instantiateStreaming = WebAssembly.instantiate = WebAssembly.compileStreaming = () => new Promise(() => {})`))
	still.Visit("/mines")
	still.Wait(`document.readyState === "complete" && document.querySelectorAll($1).length === 100`, minesCells)
	if before, after := drive.Eval[string](still, place), drive.Eval[string](live, place); before != after {
		t.Errorf("the page shifts from\n%s to\n%s", before, after)
	}
}

func TestCampoLost(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	bombs := minesBombs(p, 1)
	cell := func(i int) string { return minesCell(i/10, i%10) }
	safe, bomb := strings.IndexAny(bombs, ".o"), strings.IndexByte(bombs, '*')

	p.Click(cell(safe))
	p.Click(cell(safe))
	p.ClickAt(p.Centre(cell(bomb)), drive.Right)
	if s := minesNow(p); s.Score != 1 || s.Moves != 1 || strings.Count(strings.Join(s.Rows, ""), ".") != 99 {
		t.Errorf("two clicks on a safe cell and a right click give %+v", s)
	}
	if got := p.Style(cell(safe), "background-color"); got != "rgb(159, 216, 245)" {
		t.Errorf("a safe cell is %s, not light blue", got)
	}
	if p.Count("#undo") > 0 || !strings.Contains(p.Rejects(`quartet.mines.undo()`), "no undo") {
		t.Error("there is undo")
	}

	p.DoubleClickAt(p.Centre(cell(bomb)))
	p.WaitText("#caption", "score is 1 safe cell")
	if got := p.Style(cell(bomb), "background-color"); got != "rgb(212, 42, 42)" {
		t.Errorf("the bomb is %s, not red", got)
	}
	p.Click(cell(strings.LastIndexByte(bombs, '.')))
	p.Press("Enter", " ")
	if s := minesNow(p); s.Status != "lost" || s.Moves != 2 || p.Count(minesCells+" .icon-mine") != 16 || minesAssisted(p) {
		t.Errorf("after the bomb: %+v, with %d bombs shown", s, p.Count(minesCells+" .icon-mine"))
	}
}

func TestCampoWon(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.Phone)
	for i, mark := range minesBombs(p, 3) {
		if mark != '*' {
			p.Tap(minesCell(i/7, i%7))
		}
	}
	p.WaitText("#caption", "You won! Your score is 33")
}

func TestMinesModesAndBoards(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	clickInMenu(p, "#classic")
	p.WaitFor("#size")
	if got := p.Text("h1") + ", " + drive.Eval[string](p, `document.title`); got != "Minesweeper, Minesweeper · Quartet" {
		t.Errorf("the titles are %s", got)
	}
	p.Select("#size", "10x14-24")
	p.Wait(`document.querySelectorAll($1).length === 140`, minesCells)
	clickInMenu(p, "#options")
	p.Focus("#other-boards summary")
	p.Press("Enter")
	p.Click("#board-7x7-16")
	p.WaitGone("#dialog")
	p.WaitText("#caption", "Logic alone")
	p.Click(minesCell(3, 3))
	played := minesNow(p)
	if played.Rows[3][3] != '0' {
		t.Errorf("the first click opens no zero: %q", played.Rows)
	}
	p.Reload()
	minesWantRows(t, p, "after a reload", played.Rows...)

	p.Click("#undo")
	p.WaitFor(minesCell(3, 3) + ".start")
	p.Click(minesCell(3, 3))
	minesWantRows(t, p, "after undo and the same click", played.Rows...)
}

func TestMinesCustomBoard(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines?mode=classic")
	start := func(width, height, mines string) {
		p.Select("#custom-width", width)
		p.Select("#custom-height", height)
		p.Select("#custom-mines", mines)
		p.Click("#custom-start")
	}
	clickInMenu(p, "#options")
	for _, bad := range [][4]string{
		{"101", "5", "5", "width must be from 1 to 100"}, {"5", "", "5", "height must be from 1 to 100"}, {"3", "3", "9", "from 1 to 8"},
		{"9", "9", "75", "too many mines for a board without guessing"},
	} {
		start(bad[0], bad[1], bad[2])
		p.WaitText(".custom-size:has([aria-invalid]:focus) + #custom-fault", bad[3])
	}
	start("3", "3", "8")
	p.WaitGone("#dialog")
	p.Click(minesCell(1, 2))
	p.WaitText("#caption", "You won")

	clickInMenu(p, "#options")
	start("100", "100", "1500")
	p.WaitGone("#dialog")
	p.Press("End", "PageDown", "Enter")
	if s := minesNow(p); len(s.Rows) != 100 || s.Rows[10][99] != '0' {
		t.Errorf("the largest board has %d rows, and no zero under the first click", len(s.Rows))
	}
}

func TestMinesNeverFallsBackSilently(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({width: 4, height: 4, mines: 13, noGuess: true})`)
	if got := p.Rejects(`quartet.mines.move("open 1 1")`); !strings.Contains(got, "needs a guess") {
		t.Errorf("the console says %q", got)
	}
	p.Click(minesCell(1, 1))
	p.WaitText("#caption", "needs a guess")
	minesWantRows(t, p, "with no board", "....", "....", "....", "....")
	p.Click("#ordinary")
	p.WaitText("#caption", "the first is safe")
	p.Click(minesCell(1, 1))
	if s := minesNow(p); s.Score != 1 || s.Mines != 13 {
		t.Errorf("the ordinary board is %+v", s)
	}
}

func TestMinesClockStopsWhileHidden(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.InitScript(`{
		const now = performance.now.bind(performance);
		window.skipped = 0;
		performance.now = () => now() + skipped;
		window.setHidden = (value) => {
			Object.defineProperty(document, "hidden", {value, configurable: true});
			document.dispatchEvent(new Event("visibilitychange"));
		};
	}`))
	minesGiven(p, minesCorners, "open 0 2")
	p.Wait(`Number(document.querySelectorAll(".mines-controls dd")[1].textContent) >= 1`)
	p.Do(`setHidden(true)`)
	p.WaitFor(".pause-cover")
	if got := p.Style(".cells", "opacity"); got != "0" {
		t.Errorf("the hidden board has opacity %s", got)
	}
	before := minesNow(p).Seconds
	p.Do(`skipped += 10_000`)
	if after := minesNow(p).Seconds; after != before {
		t.Errorf("the clock went from %g to %g", before, after)
	}
	p.Do(`setHidden(false)`)
	p.WaitGone(".pause-cover")
	p.Do(`skipped += 100_000`)
	if after := minesNow(p).Seconds; after < before+100 || after >= before+110 {
		t.Errorf("100 s in view took the clock from %g to %g", before, after)
	}
}

func TestMinesResult(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.Phone)
	minesGiven(p, minesCorners, "open 0 2", "flag 0 0", "flag 2 0")
	p.Tap(minesCell(3, 4))
	p.WaitText("#caption", "with 75% cleared")
	for cell, want := range map[string]string{
		minesCell(0, 0): "flag", minesCell(2, 0): "wrong flag", minesCell(0, 4): "mine", minesCell(3, 4): "exploded mine",
	} {
		if got := p.Attr(cell, "aria-label"); !strings.HasPrefix(got, want) {
			t.Errorf("%s is %q, want %q", cell, got, want)
		}
	}
	clickInMenu(p, "#figures")
	p.WaitFor(".mines-controls dd")
	figures := p.Texts(".mines-controls dd")
	if want := fmt.Sprintf("%.3f s", minesNow(p).Seconds); len(figures) != 5 || figures[0] != want || figures[1] != "1/5" || figures[3] != "4" || figures[4] != "25%" {
		t.Errorf("the figures are %q, want %s, 1/5, a speed, 4 and 25%%", figures, want)
	}
	p.WaitStill() // The result slides in from below.
	if over := drive.Eval[float64](p, `document.querySelector('[role="grid"]').getBoundingClientRect().bottom - document.getElementById("result").getBoundingClientRect().top`); over > 0 {
		t.Errorf("the result covers %g px of the board", over)
	}
	if over := drive.Eval[int](p, `document.documentElement.scrollHeight - innerHeight`); over > 0 {
		t.Errorf("the page is %d px too tall", over)
	}
}

func TestMinesSameBoardAgain(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({mode: "classic", seed: 1})`)
	p.Click(minesCell(3, 3))
	opening := minesNow(p).Rows
	mine := drive.Eval[int](p, `quartet.mines.odds($1, 10).then((rows) => rows.flat().indexOf(1))`, opening)
	p.Click(minesCell(mine/9, mine%9))
	p.WaitText("#verdict", "showed a mine")
	p.WaitFor(".proof")
	if minesAssisted(p) {
		t.Error("the game is assisted")
	}
	clickInMenu(p, "#same-board")
	p.WaitText(".top-title", "Assisted")
	minesWantRows(t, p, "the second time", opening...)
}

func TestMinesFiles(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines?mode=classic")
	openFiles := func() {
		clickInMenu(p, "#options")
		p.Focus("#file-options summary")
		p.Press("Enter")
	}
	openFiles()
	p.Upload("cut.mbf", []byte{3, 2, 0, 2, 2, 0}, func() { p.Click("#open-file") })
	p.WaitText("#file-report", "cut short")
	if minesAssisted(p) {
		t.Error("the game is assisted after a refused file")
	}

	board := []byte{3, 2, 0, 2, 2, 0, 0, 1}
	p.Upload("board.mbf", board, func() { p.Click("#open-file") })
	p.WaitGone("#dialog")
	p.WaitText("#caption", "may be a mine")
	p.Click(minesCell(0, 2))
	minesWantRows(t, p, "the file's board", "..*", "*..")
	openFiles()
	p.WaitFor(`#no-guess[aria-checked="true"]`)
	if name, saved := p.Download(func() { p.Click("#save-mbf") }); !slices.Equal(saved, board) || !strings.HasSuffix(name, ".mbf") {
		t.Errorf("saved %s as %v, want %v", name, saved, board)
	}
	openFiles()
	_, replay := p.Download(func() { p.Click("#save-evf") })

	const bytes = `Uint8Array.from(atob($1), (c) => c.charCodeAt(0))`
	const drop = `const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + bytes + `], "any name"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`
	p.Wait(`quartet.mines.read(`+bytes+`).then((r) => r.status === "lost" && r.link.startsWith(location.origin))`, replay)
	p.Do(drop, replay)
	p.WaitText("#file-report", "with help")
	p.Click("#open-replay")
	p.WaitText(".top-title", "Played elsewhere")
	p.Do(drop, replay[:30])
	p.WaitText("#file-report", "cut short")
}
