package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/build/drive"
)

// flawedGames are scripts that finish a game with mistakes in it.
var flawedGames = []struct{ name, script string }{
	{"rps", `await quartet.rps.start({endless: true, opponent: "adaptive", seed: 1});
		for (let i = 0; i < 30; i++) await quartet.rps.move("3");
		await quartet.rps.move("stop")`},
	{"word", `await quartet.word.start({lang: "en", answer: "light", rule: "normal"});
		for (const guess of ["adieu", "night", "might", "sight", "right", "light"]) await quartet.word.move(guess)`},
	{"mines", `let s = await quartet.mines.start({mode: "classic", width: 30, height: 16, mines: 99, seed: 1});
		for (let i = 0; i < 20 && s.status === "playing"; i++) s = await quartet.mines.move((await quartet.mines.hint()).move);
		for (let i = 0; s.status === "playing"; i++) s = await quartet.mines.move("open 15 " + i)`},
	{"2048", `let s = await quartet.twenty48.start({seed: 1});
		for (let i = 0; s.status !== "lost"; i++) s = await quartet.twenty48.move(["left", "down", "right", "up"][i % 4])`},
}

// outOfView lists the parts of a review's story that are empty, or not wholly in the window.
const outOfView = `[".scores .figures", "#board", "#board > *", "#finding", ".story-actions"].filter((selector) => {
	const {top, bottom, left, right} = document.querySelector(selector).getBoundingClientRect();
	return bottom === top || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
})`

func TestReviewHasItsScoreBoardAndFindingInViewOnASmallPhone(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "fr"} { // the latter has the longest sentences
		p := drive.Open(t, "/", drive.Locale(language), drive.Device(360, 640, 1, true), drive.ReducedMotion)
		for _, g := range flawedGames {
			p.Do(g.script)
			p.Tap("#review")
			p.WaitFor("#finding")
			for number := 1; ; number++ {
				p.WaitStill()
				if folder := os.Getenv("QUARTET_SHOTS"); folder != "" {
					p.SaveScreenshot(filepath.Join(folder, fmt.Sprintf("%s-360.%s-finding-%d.png", language, g.name, number)))
				}
				if hidden := drive.Eval[[]string](p, outOfView); len(hidden) > 0 {
					t.Errorf("%s, %s, finding %d: %v out of view", language, g.name, number, hidden)
				}
				if height := drive.Eval[int](p, `document.getElementById("board").offsetHeight`); height < 240 {
					t.Errorf("%s, %s, finding %d: the board has only %d px", language, g.name, number, height)
				}
				if p.Count("#finding-next:not([aria-disabled])") == 0 {
					break
				}
				p.Focus("#finding-next") // a tap so soon after one in the same place would be taken for a double tap
				p.Press("Enter")
				p.WaitText(".pager span", fmt.Sprint(number+1, " "))
			}
		}
	}
}

func TestReviewKeepsItsStepAndItsFocus(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	p.Do(flawedGames[0].script)
	p.Click("#review")
	p.WaitFor("#finding")
	finding := p.Text("#finding")

	p.Click("#review-moves")
	p.Wait(`document.activeElement.id === "review-findings"`)
	p.Select("#scrubber", "20")
	p.Wait(`location.search.endsWith("show=21")`)
	p.Reload()
	p.WaitText("#verdict", "21 of 30")

	p.Click("#review-findings:not([aria-disabled])")
	p.WaitText("#finding", finding)
	p.Wait(`document.activeElement.id === "review-moves"`)
}

func TestDailyGameAsksNothingBeforeAHintThatIsFree(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", movableClock)
	setDate(p, "2026-03-01T12:00")
	p.Do(`goappNav("/2048?daily")`)
	p.WaitFor(".tiles .last")
	p.Click("#hint") // on that day's first grid, all directions are alike
	p.WaitText("#caption", "Any move is about as good here")
	if p.Count("#dialog[open]") > 0 || strings.Contains(p.Text(".top-title p"), "Assisted") {
		t.Errorf("the hint %q had a price", p.Text("#caption"))
	}
}

func TestDailyGameAsksBeforeAHintThatTellsSomething(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	startDailyWord(p)
	p.Click("#hint")
	p.Click("#help-decline")
	p.WaitGone("#dialog[open]")
	if p.Count(`#caption[data-tone="advice"]`) > 0 || strings.Contains(p.Text(".top-title p"), "Assisted") {
		t.Errorf("the hint was declined, but the page says %q", p.Text("#caption"))
	}
	p.Click("#hint")
	p.Click("#help-accept")
	p.WaitFor(`#caption[data-tone="advice"]`)
	p.WaitText(".top-title p", "Assisted")
}

func TestPuzzleIsDroppedAfterAQuestion(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	clearLosses[1].lose(p)
	p.Open("/practice")
	p.Click("#next-step")
	p.Click("#drop-puzzle")
	p.Click("#drop-confirm")
	p.WaitText("#puzzles-state", "None yet")
}
