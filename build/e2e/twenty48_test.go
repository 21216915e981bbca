package e2e

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/build/drive"
	"quartet/rules/twenty48"
)

type twenty48State struct {
	Status       string
	Moves, Score int
	Grid         [][]int
	Last         *twenty48.Place
}

func twenty48Now(p *drive.Page) twenty48State {
	return drive.Eval[twenty48State](p, `quartet.twenty48.state()`)
}

func twenty48Start(p *drive.Page, grid ...[]int) {
	p.Do(`await quartet.twenty48.start({grid: $1, seed: "test"})`, grid)
}

// twenty48Shown checks that the page shows the state, and that the last inserted tile alone is red.
func twenty48Shown(t *testing.T, p *drive.Page) twenty48State {
	t.Helper()
	s := twenty48Now(p)
	var want, wantRed []string
	for i, value := range slices.Concat(s.Grid...) {
		want = append(want, strings.TrimPrefix(strconv.Itoa(value), "0"))
		if s.Last != nil && i == s.Last.Row*len(s.Grid)+s.Last.Column {
			wantRed = append(wantRed, strconv.Itoa(i))
		}
	}
	if got := drive.Eval[[]string](p, `[...document.querySelectorAll("[data-board] [role=cell]")].map((c) => c.textContent)`); !slices.Equal(got, want) {
		t.Errorf("the board shows %q, want %q", got, want)
	}
	red := drive.Eval[[]string](p, `[...document.querySelectorAll("[data-board] [role=cell]")].flatMap((box, i) => {
		const [r, g, b] = getComputedStyle(box.querySelector("span") ?? box).backgroundColor.match(/[\d.]+/g).map(Number);
		return r > 1.3 * g && r > 1.3 * b ? [String(i)] : [];
	})`)
	if !slices.Equal(red, wantRed) {
		t.Errorf("boxes %v are red, want %v", red, wantRed)
	}
	return s
}

func TestTwenty48StartsWithTwoTilesAndTakesOnlyArrows(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	start := twenty48Shown(t, p)
	tiles := slices.DeleteFunc(slices.Concat(start.Grid...), func(value int) bool { return value == 0 })
	if len(start.Grid) != 4 || len(tiles) != 2 || start.Status != "playing" {
		t.Fatalf("a first visit has %+v", start)
	}
	p.Press("w", "a", "s", "d", "h", "j", " ", "Enter", "Control+ArrowDown")
	if now := twenty48Now(p); !reflect.DeepEqual(now, start) {
		t.Errorf("other keys led to %+v", now)
	}

	clickInMenu(p, "#options")
	p.Click("#letters")
	p.Press("Escape")
	twenty48Start(p, []int{0, 0, 0}, []int{0, 8, 0}, []int{0, 0, 0})
	p.Press("W", "h")
	if now := twenty48Now(p); now.Moves != 2 || now.Grid[0][0] == 0 {
		t.Errorf("with letters on, W and h led to %+v", now)
	}

	twenty48Start(p, []int{0, 0, 0}, []int{0, 8, 0}, []int{0, 0, 0})
	p.Do(`for (const [key, code] of [["w", "KeyZ"], ["z", "KeyW"]]) document.body.dispatchEvent(new KeyboardEvent("keydown", {key, code, bubbles: true}))`)
	if now := twenty48Now(p); now.Moves != 1 || now.Grid[0][1] != 8 {
		t.Errorf("on AZERTY, w and z led to %+v", now)
	}
}

func TestTwenty48Move(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	none := []int{0, 0, 0, 0}
	twenty48Start(p, []int{8, 8, 16, 0}, none, none, none)
	p.Press("ArrowUp")
	p.WaitText("#announcer", "Up: nothing can move.")
	if s := twenty48Shown(t, p); s.Moves != 0 || s.Last != nil {
		t.Errorf("a move that shifts nothing led to %+v", s)
	}
	p.Press("ArrowLeft")
	s := twenty48Shown(t, p)
	if s.Grid[0][0] != 16 || s.Grid[0][1] != 16 || s.Score != 16 || s.Moves != 1 {
		t.Errorf("8 8 16 0 to the left led to %+v", s)
	}
	p.WaitText("#announcer", fmt.Sprintf("Left, merged into 16; new %d in row %d, column %d.", s.Grid[s.Last.Row][s.Last.Column], s.Last.Row+1, s.Last.Column+1))

	// The animation follows the rules' report: a merge in the first box, and a slide into the second.
	half := drive.Eval[string](p, `getComputedStyle(document.querySelector(".merged i"), "::after").content`)
	if far := p.Attr(".slid > span", "data-rank"); half != `"8"` || far != "4" || p.Count(".slid.far-1") != 1 {
		t.Errorf("halves of %s merge, and a tile of rank %s slides", half, far)
	}
	for _, tile := range []string{".merged > span", ".last > span"} {
		if fill := p.Style(tile, "animation-fill-mode"); fill != "backwards" {
			t.Errorf("%s has the fill mode %q, and so shows before the slide is over", tile, fill)
		}
	}
}

func TestTwenty48PlaysKeysAtAnySpeedInOrder(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	p.Do(`await quartet.twenty48.start({seed: "fast", size: 5})`)
	want, err := twenty48.New(twenty48.Setup{Size: 5}, "fast")
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	for i := range 150 {
		key := []string{"Left", "Down", "Right", "Down", "Up"}[i%5]
		if want, err = want.Play(key); err != nil {
			t.Fatal(err)
		}
		keys = append(keys, "Arrow"+key)
	}
	p.Press(keys[:30]...)
	p.Do(`for (const key of $1) document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}))`, keys[30:])
	if got := twenty48Shown(t, p); !reflect.DeepEqual(got.Grid, want.Grid().Rows()) || got.Moves != want.Moves() {
		t.Errorf("got %+v, want %v", got, want.Grid().Rows())
	}
	p.Reload()
	p.WaitText(".figures > :last-child dd", p.Text(".figures > :first-child dd"))
}

func TestTwenty48SwipesAndButtons(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Phone)
	const inView = `document.querySelector(".arrows").offsetHeight > 1`
	if drive.Eval[bool](p, inView) || !strings.Contains(p.Tree().String(), "Left") {
		t.Error("unasked, the arrow buttons should be there for a screen reader alone")
	}
	clickInMenu(p, "#options")
	p.Click("#arrow-buttons")
	p.Press("Escape")
	p.Wait(inView)
	for move, c := range map[string]struct {
		dx, dy      float64
		row, column int
	}{"down": {10, 150, 2, 1}, "up": {0, -90, 0, 1}, "left": {-90, 20, 1, 0}, "right": {90, 0, 1, 2}} {
		for how, input := range map[string]func(){
			"swipe":  func() { p.Swipe(p.Centre("[data-board]"), c.dx, c.dy) },
			"button": func() { p.Click("#move-" + move) },
		} {
			twenty48Start(p, []int{0, 0, 0}, []int{0, 64, 0}, []int{0, 0, 0})
			input()
			p.Wait(`(await quartet.twenty48.state()).moves > 0`)
			if s := twenty48Now(p); s.Moves != 1 || s.Grid[c.row][c.column] != 64 {
				t.Errorf("%s %s led to %+v", how, move, s)
			}
		}
	}
	if !drive.Eval[bool](p, `scrollY === 0 && performance.getEntriesByType("navigation")[0].type === "navigate"`) {
		t.Error("a swipe scrolled or reloaded the page")
	}
}

func TestTwenty48WinsAndPlaysOnPast65536(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Phone)
	twenty48Start(p, []int{1024, 1024, 0}, []int{0, 0, 0}, []int{0, 0, 0})
	p.Press("ArrowLeft")
	p.WaitText("#caption", "You made 2048")
	p.WaitText(`.moment[data-goal="true"]`, "2048")
	if p.Style(".moment", "pointer-events") != "none" {
		t.Error("the celebration would take a swipe")
	}
	p.Press("ArrowDown")
	if s := twenty48Now(p); s.Status != "won" || s.Moves != 2 {
		t.Errorf("after the win: %+v", s)
	}

	grid := make([][]int, 6)
	for i := range 36 {
		grid[i/6] = append(grid[i/6], 1<<(i+1))
	}
	grid[0][0], grid[0][1] = 65536, 65536
	twenty48Start(p, grid...)
	p.Press("ArrowLeft")
	if s := twenty48Shown(t, p); s.Grid[0][0] != 131072 {
		t.Errorf("65536 and 65536 made %d", s.Grid[0][0])
	}
	p.WaitStill()
	spilt := drive.Eval[[]string](p, `[...document.querySelectorAll("[data-board] span[data-rank]")].filter((tile) => {
		const text = new Range();
		text.selectNodeContents(tile);
		return text.getBoundingClientRect().width > tile.offsetWidth;
	}).map((tile) => tile.textContent)`)
	if len(spilt) > 0 {
		t.Errorf("%v do not fit their tiles", spilt)
	}
}

func TestTwenty48ByKeyboardAndAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	tabTo := func(role, name string) {
		t.Helper()
		for range 30 {
			if n := p.Tree().Focused(); n != nil && n.Role == role && n.Name == name {
				return
			}
			p.Press("Tab")
		}
		t.Fatalf("Tab never reaches the %s %q", role, name)
	}
	tabTo("button", "Menu")
	p.Press("Enter")
	drive.Until(t, "the dialog opens", func() bool { return len(p.Tree().All("dialog")) == 1 })
	tabTo("button", "Options")
	p.Press("Enter")
	tabTo("radio", "4×4")
	p.Press("ArrowLeft", "Escape")
	drive.Until(t, "the board has three rows", func() bool { return len(p.Tree().All("row")) == 3 })
	if focused := p.Tree().Focused(); focused == nil || focused.Name != "Menu" {
		t.Errorf("the dialog gave the focus to %v", focused)
	}

	drive.Until(t, "the game ends", func() bool {
		p.Press(slices.Repeat([]string{"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"}, 4)...)
		return strings.Contains(p.Tree().Text(), "No move is left")
	})
	cells := p.Tree().All("cell")
	if len(cells) != 9 || slices.ContainsFunc(cells, func(n *drive.Node) bool { return n.Name == "empty" || n.Name == "" }) {
		t.Errorf("the last board reads as %v", cells)
	}
}

func TestTwenty48Console(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	if !drive.Eval[bool](p, `await quartet.twenty48.state() === null`) {
		t.Error("there is a game before any began")
	}
	slid := drive.Eval[string](p, `JSON.stringify(await quartet.twenty48.slide([[2, 2, 2], [0, 0, 4], [0, 0, 0]], " Left "))`)
	if want := `{"gained":4,"grid":[[4,2,0],[4,0,0],[0,0,0]],"moved":true}`; slid != want {
		t.Errorf("slide gave %s, want %s", slid, want)
	}
	if got := drive.Eval[[]any](p, `[await quartet.twenty48.best([[2, 4, 2], [4, 2, 4], [2, 4, 2]]),
		await quartet.twenty48.best([[2, 4, 2], [4, 2, 4], [0, 0, 0]], {ms: 5})]`); got[0] != nil || got[1] != "down" {
		t.Errorf("best gave %v, want null and down", got)
	}

	p.Do(`window.samePage = true; await quartet.twenty48.start({seed: 42})`)
	first := twenty48Shown(t, p)
	for call, cause := range map[string]string{
		`move("sideways")`: "not a direction", `move()`: "missing", `move({})`: "expected a string", `undo()`: "no move to undo",
		`start({size: 7})`: "from 3 to 6", `start({size: 0})`: "from 3 to 6", `start({size: "4"})`: "size: expected a whole number",
		`start({sise: 4})`: `unknown option "sise"`, `start({seed: 1.5})`: "seed", `start({size: NaN})`: "NaN", `start(1n)`: "plain data",
		`start({grid: [[3, 0, 0], [0, 0, 0], [0, 0, 0]]})`: "power of two", `slide([[2]], "up")`: "from 3 to 6",
		`best([[2, 0, 0], [0, 0, 0], [0, 0, 0]], {ms: -1})`: "ms must be",
	} {
		if got := p.Rejects("quartet.twenty48." + call); !strings.Contains(got, cause) {
			t.Errorf("%s rejects with %q, want %q in it", call, got, cause)
		}
	}
	if !reflect.DeepEqual(twenty48Now(p), first) {
		t.Error("a call that was rejected changed the game")
	}
	if again := drive.Eval[twenty48State](p, `quartet.twenty48.start({seed: "42"})`); !reflect.DeepEqual(again, first) {
		t.Errorf("one seed gave %v and %v", first, again)
	}
	if !drive.Eval[bool](p, `window.samePage && location.pathname === "/2048"`) {
		t.Error("start did not open the page without a reload")
	}
}

func TestTwenty48Coach(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	twenty48Start(p, []int{512, 64, 16, 4}, []int{8, 4, 2, 0}, []int{0, 2, 0, 0}, []int{0, 0, 0, 0})
	for _, step := range []string{"Look at", "Keep your largest tile"} {
		p.Click("#hint")
		p.WaitText("#caption", step)
		p.WaitFor(".tiles .marked")
	}
	p.Click("#hint")
	p.WaitFor(".edge.advised")
	p.WaitText(".arrows .primary", "%")
	p.Do(`await quartet.twenty48.move((await quartet.twenty48.hint()).move)`)
	p.WaitGone(".edge")

	p.Do(`localStorage.setItem("quartet.setting.twenty48-speed", "full")`)
	p.Reload()
	clickInMenu(p, "#autoplay")
	p.Wait(`(await quartet.twenty48.state()).moves > 10`)
	p.Press("x")
	p.WaitGone("#autoplay-stop")
	stopped := twenty48Now(p)
	p.Do(`await quartet.twenty48.best($1, {ms: 50})`, stopped.Grid) // The worker has then done all that came before.
	if now := twenty48Now(p); now.Moves != stopped.Moves {
		t.Errorf("autoplay went on from move %d to %d", stopped.Moves, now.Moves)
	}

	p.Do(`let s = await quartet.twenty48.start({seed: "careless", grid: [[1024, 256, 64, 4], [8, 128, 32, 0], [16, 2, 8, 0], [0, 4, 0, 0]]});
		for (let i = 0; s.status !== "lost"; i++) s = await quartet.twenty48.move(["down", "right", "up", "left"][i % 4])`)
	p.Click("#review")
	p.WaitText("#announcer", "The review is done")
	p.WaitFor(`.way[data-role="better"] meter`)
	if p.Count(".way-grid") != 4 {
		t.Errorf("%d directions are drawn", p.Count(".way-grid"))
	}
	if played, advised := p.Attr(".edge.played", "data-side"), p.Attr(".edge.advised", "data-side"); played == advised {
		t.Errorf("at a mistake the coach advises %s, which was played", advised)
	}

	p.Set(drive.Device(667, 375, 1, true))
	p.WaitStill()
	cut := drive.Eval[[]string](p, `[...document.querySelectorAll("[data-board], .edge, .way, .verdict, .story-actions")].filter((part) => {
		const {left, top, right, bottom} = part.getBoundingClientRect();
		return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
	}).map((part) => part.className || "board")`)
	if len(cut) > 0 {
		t.Errorf("on a phone held sideways, %v are cut", cut)
	}
}

func TestTwenty48HelpCostsNothingUnasked(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	p.Do(`await quartet.twenty48.start({seed: 42})`)
	p.Click("#hint")
	p.WaitText("#caption", "hint is free")
	clickInMenu(p, "#autoplay")
	p.Click("#help-decline")
	p.WaitGone("#dialog[open]")
	if twenty48Now(p).Moves > 0 || strings.Contains(p.Text(".top-title"), "Assisted") {
		t.Fatal("the game was helped")
	}

	clickInMenu(p, "#autoplay")
	p.Click("#help-accept")
	p.WaitText(".top-title", "Assisted")
	p.Press("x")
	p.WaitGone("#autoplay-stop")
	clickInMenu(p, "#autoplay") // which asks no more
	p.Click("#autoplay-stop")
	p.WaitGone("#autoplay-stop")
}

func TestDeadWorkerIsStartedAgain(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.InitScript(`window.workers = [];
		window.Worker = class extends Worker { constructor(url) { super(url); workers.push(this); } }`))
	p.Do(`await quartet.twenty48.hint(); workers[0].terminate(); await quartet.twenty48.hint()`)
	if n := drive.Eval[int](p, `workers.length`); n != 2 {
		t.Errorf("%d workers were started, want 2", n)
	}
}

func TestDoubleClickOnCloseStartsNoGame(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Viewport(360, 640))
	twenty48Start(p, []int{2, 4, 2}, []int{4, 2, 4}, []int{2, 4, 2})
	p.Click("#review")
	// Both clicks are made first, so that they are as close in time on a slow machine.
	p.WaitFor("#review-close")
	p.Do(`const close = document.getElementById("review-close"), {x, y} = close.getBoundingClientRect();
		const [first, second] = [1, 2].map((detail) => new MouseEvent("click", {bubbles: true, detail, clientX: x, clientY: y}));
		close.dispatchEvent(first);
		while (close.isConnected) await quartet.twenty48.state();
		document.getElementById("new-game").dispatchEvent(second)`)
	if s := twenty48Now(p); s.Status != "lost" {
		t.Errorf("the second click led to %+v", s)
	}
}

func TestCoachStaysOutOfTheNextGame(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	p.Do(`const game = quartet.twenty48, hints = [game.hint(), game.hint()];
		await hints[0];
		await game.start();
		await Promise.allSettled(hints)`)
	if p.Count(".edge") > 0 || strings.Contains(p.Text(".top-title"), "Assisted") {
		t.Error("a hint for one game landed on the next")
	}

	clickInMenu(p, "#autoplay")
	p.Click("#help-accept")
	p.Wait(`(await quartet.twenty48.state()).moves > 0`)
	p.Do(`await quartet.twenty48.start()`)
	p.WaitGone("#autoplay-stop")
	if s := twenty48Now(p); s.Moves > 0 {
		t.Errorf("autoplay went on into the next game: %+v", s)
	}
}

func TestLateStartWarnsOfABlunderAndKeepsItsRateOffline(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.Phone, drive.OfflineCopy, drive.ReducedMotion)
	p.WaitCached()
	p.GoOffline()
	p.Visit("/practice")
	p.Tap("#late-16384")
	p.WaitText("#caption", "make 16384")

	warned := false
	keys := []string{"ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"}
	for i := 0; p.Count("#late-another") == 0; i++ {
		p.Press(keys[i%len(keys)])
		p.Do(`await quartet.twenty48.best([[2, 0, 0], [0, 0, 0], [0, 0, 0]])`) // the coach answers in turn
		warned = warned || drive.Eval[bool](p, `document.body.innerText.includes("was a blunder")`)
	}
	if !warned {
		t.Error("circling the keys lost the game without a warning")
	}
	awaitStored(p, "entry/late-starts/", `"over":true`)
	p.Visit("/practice")
	p.WaitText("#late-16384", "Won 0 of 1")
}
