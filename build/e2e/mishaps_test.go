package e2e

import (
	"net/http"
	"strings"
	"testing"

	"quartet/build/drive"
)

// translatePage does to the page what a browser's translator does.
const translatePage = `const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
	while (walker.nextNode()) nodes.push(walker.currentNode);
	for (const node of nodes) {
		if (!node.data.trim() || !node.parentElement.translate && $1) continue;
		const font = document.createElement("font");
		font.textContent = node.data;
		node.replaceWith(font);
	}`

func TestPlayGoesOnInATranslatedPage(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	for _, o := range openings {
		o.play(p, 0)
		for i := range o.moves {
			p.Do(translatePage, i == 0) // some extensions ignore translate="no"
			o.move(p, i)
		}
		const text = `document.querySelector("#board").textContent + document.querySelector(".stage-status dd")?.textContent`
		translated := drive.Eval[string](p, text)
		p.Reload()
		p.Wait(text+` === $1`, translated)
		if o.name == "word" && drive.Eval[bool](p, `document.querySelector(".word-tile").translate`) {
			t.Error("the letters on the tiles are translated")
		}
	}
}

// doubleTap taps twice where an element is, 200 ms apart by the events' own clock.
func doubleTap(p *drive.Page, selector string, revealed string) {
	at := p.Centre(selector)
	p.Do(`window.clock = 0; Object.defineProperty(Event.prototype, "timeStamp", {configurable: true, get: () => clock})`)
	p.Hold(at, 0)
	p.WaitFor(revealed)
	p.Do(`clock = 200; window.heard = [];
		for (const type of ["pointerdown", "touchend", "click"]) document.addEventListener(type, () => heard.push(type), true)`)
	p.Hold(at, 0)
	p.Wait(`heard.length === 0`)
}

func TestSecondTapNeverActsOnWhatTheFirstRevealed(t *testing.T) {
	for _, c := range []struct{ path, control, revealed string }{
		{"/settings", "#erase", "#erase-confirm"},
		{"/", `main a[href^="/mines"]`, `[role="gridcell"]`},
		{"/word", "#word-plate", "#word-lang"},
	} {
		p := drive.Open(t, c.path, drive.Phone)
		doubleTap(p, c.control, c.revealed)
		p.WaitFor(c.revealed)
		p.Close()
	}
}

func TestKeysOfOtherAlphabets(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	press := func(key, code string) {
		p.Do(`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: $1, code: $2, bubbles: true}))`, key, code)
	}
	press("ф", "KeyA")
	press("z", "KeyY") // a German keyboard
	p.Wait(`(await quartet.word.state()).draft === "AZ"`)

	p.Do(`await quartet.word.start({lang: "is"})`)
	press("c", "KeyC")
	p.WaitText("#caption", "“C” is not a letter")
}

func TestFlagModeAndZoomAreKept(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.Phone)
	p.Do(`await quartet.mines.start({mode: "classic", width: 30, height: 16, mines: 99, seed: 1}); await quartet.mines.move("open 0 0")`)
	const cellWidth = `document.querySelector('[role="gridcell"]')?.offsetWidth`
	before := drive.Eval[int](p, cellWidth)
	p.Click("#flagging")
	clickInMenu(p, "#zoom-in")
	p.Press("Escape")
	p.Wait(cellWidth+` > $1`, before)
	zoomed := drive.Eval[int](p, cellWidth)

	goInside(p, "/stats")
	p.Do(`history.back()`)
	for range 2 {
		p.WaitFor(`#flagging[aria-pressed="true"]`)
		p.Wait(cellWidth+` === $1`, zoomed)
		p.Reload()
	}
}

func TestPlayGoesOnWhileFilesHangOrFail(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch {
		case strings.Contains(r.URL.Path, "sv-5"):
			<-r.Context().Done()
		case strings.Contains(r.URL.Path, "/engine."):
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			return false
		}
		return true
	})
	p := server.NewPage()
	p.AllowErrors("503", "WebAssembly")
	p.Open("/word")
	p.Click("#word-plate")
	p.Click(`#word-lang label:has([value="sv"])`)
	p.WaitFor("#retry")
	p.WaitFor(`#word-lang [value="en"]:checked`)
	p.Press("Escape")
	guessUnaided(p, "crane")

	twenty48Opening.play(p, 1)
	p.Click("#hint")
	p.WaitText("#caption", "coach")
	twenty48Opening.move(p, 1)
}
