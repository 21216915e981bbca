package e2e

import (
	"testing"

	"quartet/build/drive"
)

func TestPositionsAreTappedAndTypedOnANarrowPhone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/practice", drive.Device(320, 568, 1, true), drive.ReducedMotion)
	askAbout := func(game string) {
		p.Click("#ask-" + game)
		p.WaitFor("#ask-paste:enabled")
	}
	answers := func(query, sentence string) {
		t.Helper()
		p.Wait(`location.search === $1`, query)
		p.Click("#ask-go")
		p.WaitText("#caption", sentence)
		if faults := drive.Eval[[]string](p, cutOff); len(faults) > 0 {
			t.Errorf("%s: %v", query, faults)
		}
	}

	askAbout("mines")
	p.Tap(minesCell(0, 0))
	p.Wait(`location.search.startsWith("?ask=1x")`)
	p.Focus(`#board [tabindex="0"]`)
	p.Press("ArrowRight", "0")
	for _, side := range []string{"#ask-width", "#ask-height", "#ask-total"} {
		p.Do(`document.querySelector($1).select()`, side)
		p.Focus(side)
		p.Type("3")
		p.Press("Tab")
	}
	answers("?ask=10x-xxx-xxx&mode=3", "contradict each other")
	if marked := p.Count("#minefield .proof"); marked != 2 {
		t.Errorf("%d cells are marked, want the 1 and the 0", marked)
	}
	p.Click("#ask-close")

	askAbout("word")
	p.Focus("#ask-guess")
	p.Type("crane")
	p.Click("#ask-go") // adds the guess that was typed
	p.Tap(".ask-cells button:nth-child(2)")
	p.Focus(".ask-cells button:nth-child(5)")
	p.Press("Enter", "Enter")
	answers("?ask=CRANE01002&mode=en", "Try ")
	p.WaitText("#ask-left", "HORSE")
	p.Click("#ask-close")

	askAbout("twenty48")
	p.Click("#ask-paste")
	p.Wait(`document.activeElement.id === "ask-text"`)
	p.Type("0 0 0 / 0 0 0 / 0 4 2")
	p.Click("#ask-go")
	p.Tap(`#ask-palette [value="6"]`)
	p.Tap(".ask-cells > :last-child button")
	answers("?ask=000-000-621", "Up is the only way")
	p.Click("#ask-go")
	p.Wait(`location.search.startsWith("?game=")`)
	p.Press("ArrowUp")
	p.Wait(`(await quartet.twenty48.state()).grid[0][0] === 64`)
}
