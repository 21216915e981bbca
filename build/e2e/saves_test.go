package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"quartet/app/link"
	"quartet/build/drive"
	"quartet/rules/game"
)

// An opening is the start of a game, which its moves do not end.
type opening struct {
	name, path, options string
	moves               []string
}

var (
	rpsOpening      = opening{"rps", "/rps", `{seed: 1, bestOf: 9, opponent: "adaptive"}`, []string{"1", "3", "2"}}
	wordOpening     = opening{"word", "/word", `{lang: "en", answer: "books"}`, []string{"risks", "crane", "moody"}}
	minesOpening    = opening{"mines", "/mines", `{mode: "classic", layout: ["*...", "..*.", "*...", "...*"]}`, []string{"open 0 1", "flag 0 0", "open 1 1"}}
	twenty48Opening = opening{"twenty48", "/2048", `{seed: 1}`, []string{"left", "up", "right"}}
	openings        = []opening{rpsOpening, wordOpening, minesOpening, twenty48Opening}
)

// play starts the game, plays its first n moves, and returns its position.
func (o opening) play(p *drive.Page, n int) string {
	p.Do(`await quartet[$1].start(`+o.options+`); for (const move of $2) await quartet[$1].move(move)`, o.name, o.moves[:n])
	return o.position(p)
}

// move plays the move at index i, and returns the position.
func (o opening) move(p *drive.Page, i int) string {
	p.Do(`await quartet[$1].move($2)`, o.name, o.moves[i])
	return o.position(p)
}

const positionScript = `JSON.stringify({...await quartet[$1].state(), seconds: undefined})`

// position returns the current game's state, less its clock.
func (o opening) position(p *drive.Page) string { return drive.Eval[string](p, positionScript, o.name) }

func (o opening) awaitPosition(p *drive.Page, want string) {
	p.Wait(positionScript+` === $2`, o.name, want)
}

func (o opening) awaitMoves(p *drive.Page, n int) {
	p.Wait(`(await quartet[$1].state()).moves === $2`, o.name, n)
}

func (o opening) link(p *drive.Page) string {
	return drive.Eval[string](p, `quartet[$1].link()`, o.name)
}

// hiddenWord returns the answer of the current word game.
func hiddenWord(t *testing.T, p *drive.Page) string {
	t.Helper()
	var setup struct{ Answer string }
	if err := json.Unmarshal(recordIn(t, wordOpening.link(p)).Setup, &setup); err != nil {
		t.Fatal(err)
	}
	return setup.Answer
}

func recordIn(t *testing.T, url string) game.Record {
	t.Helper()
	_, fragment, _ := strings.Cut(url, "#")
	record, err := link.Decode(fragment)
	if err != nil {
		t.Fatalf("%s: %v", url, err)
	}
	return record
}

// guessUnaided types guesses into the word game, and waits until each is played.
func guessUnaided(p *drive.Page, guesses ...string) {
	for _, guess := range guesses {
		moves := drive.Eval[int](p, `(await quartet.word.state()).moves`)
		p.Type(guess)
		p.Press("Enter")
		wordOpening.awaitMoves(p, moves+1)
	}
}

// winWordUnaided wins a new word game, after some wrong guesses.
func winWordUnaided(t *testing.T, p *drive.Page, wrong ...string) {
	t.Helper()
	p.Do(`await quartet.word.start({lang: "en", seed: 1})`)
	guessUnaided(p, append(wrong, hiddenWord(t, p))...)
}

// goInside opens a page by its link, with no reload. Of the two games at /mines it opens Minesweeper.
func goInside(p *drive.Page, path string) {
	p.Click(`header a:is([href="` + path + `"], [href="` + path + `?mode=classic"])`)
	p.Wait(`location.pathname === $1`, path)
}

// awaitHistory opens a game's statistics, and waits until its history has so many games.
func awaitHistory(p *drive.Page, name string, games int) {
	goInside(p, "/stats")
	p.Click(`#stats-game label:has([value="` + name + `"])`)
	p.WaitFor(`#stats[data-page="` + name + `"]`)
	p.Wait(`document.querySelectorAll(".history li").length === $1`, games)
}

// awaitFigure waits until the figure with a label shows a value.
func awaitFigure(p *drive.Page, label, value string) {
	p.Wait(`[...document.querySelectorAll(".figures dt")].some((dt) => dt.textContent === $1 && dt.nextSibling.textContent === $2)`, label, value)
}

func TestEveryGameResumes(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	if n := p.Count(`[data-under-way="true"]`); n != 0 {
		t.Errorf("a first visit has %d games under way", n)
	}
	var positions []string
	for _, o := range openings {
		positions = append(positions, o.play(p, 3))
	}
	p.Open("/")
	for i, o := range openings {
		p.WaitText(`.cards [data-page="`+o.name+`"][data-under-way="true"]`, "3 moves")
		goInside(p, o.path)
		o.awaitPosition(p, positions[i])
		goInside(p, "/")
	}
}

func TestNewGameByMistakeIsTakenBack(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	for _, o := range openings {
		position := o.play(p, 3)
		p.Click("#new-game")
		o.awaitMoves(p, 0)
		p.Click("#take-back")
		o.awaitPosition(p, position)
	}

	position := twenty48Opening.position(p)
	p.Click("#new-game")
	p.Click("#new-game")
	p.Press("ArrowLeft", "ArrowRight")
	p.Wait(`(await quartet.twenty48.state()).moves > 0`)
	p.Reload()
	clickInMenu(p, "#options")
	p.Click("#options-back")
	twenty48Opening.awaitPosition(p, position)
}

func TestUndoAndRedoOutliveAReload(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	for _, o := range []opening{minesOpening, twenty48Opening} {
		positions := []string{o.play(p, 0), o.move(p, 0), o.move(p, 1), o.move(p, 2)}
		for _, want := range slices.Backward(positions[:3]) {
			p.Click("#undo")
			o.awaitPosition(p, want)
		}
		p.Reload()
		clickInMenu(p, "#redo")
		o.awaitPosition(p, positions[1])
		if got := o.move(p, 1); got != positions[2] {
			t.Errorf("%s: the same move now gives %s, not %s", o.name, got, positions[2])
		}
		p.Click("#menu")
		p.WaitFor(`#redo[aria-disabled="true"]`)
		p.Press("Escape")
		p.Do(`await quartet[$1].undo()`, o.name)
		o.awaitPosition(p, positions[1])
	}
}

func TestTwoTabsShareOneGame(t *testing.T) {
	t.Parallel()
	o := twenty48Opening
	first := drive.Open(t, o.path)
	o.play(first, 1)
	second := first.NewTab()
	second.Open(o.path)
	o.move(second, 1)
	first.Wait(`document.querySelector("[data-board]").textContent === $1`, drive.Eval[string](second, `document.querySelector("[data-board]").textContent`))
	o.awaitPosition(second, o.move(first, 2))
}

func TestTwoTabsFinishingAtOnceKeepEveryResult(t *testing.T) {
	t.Parallel()
	const each = 12
	first := drive.Open(t, "/")
	second := first.NewTab()
	second.Open("/")
	for answer, p := range map[string]*drive.Page{"books": first, "crane": second} {
		p.Do(`await quartet.word.start({lang: "en", answer: $1});
			window.finished = new Promise((go) => (window.channel = new BroadcastChannel("go")).onmessage = go).then(async () => {
				for (let i = 0; i < $2; i++) await Promise.all([quartet.word.start({lang: "en", answer: $1}), quartet.word.move($1)]);
			})`, answer, each/2)
	}
	first.Do(`new BroadcastChannel("go").postMessage(""); await finished`)
	second.Do(`await finished`)

	awaitHistory(second, "word", each)
	second.Reload()
	awaitHistory(second, "word", each)
}
