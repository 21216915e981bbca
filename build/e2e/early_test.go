package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestEarlyLinkLettersAndButtonAreKept(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t)
	release := holdWasm(t, server)
	p := server.NewPage(drive.Phone, drive.Locale("sv"))
	p.Visit("/")
	p.WaitFor(bootProgress)
	p.Do(`window.sameDocument = true`)
	p.Click("#free-word")
	p.Click(`[data-key="H"]`)
	p.Press("a", "x", "Backspace", "l", "l", "å")
	if row := strings.Join(p.Texts(`[data-kind="current"] .word-tile`), ""); row != "HALLÅ" {
		t.Errorf("while the page loads its row shows %q, want HALLÅ", row)
	}
	p.Press("Enter", "b", "Enter")
	p.Click("#help")

	release()
	p.WaitFor("dialog[open]")
	p.Wait(`quartet.word.state().then((s) => s.moves === 1 && (s.draft === "B" || s.status === "won"))`)
	if !drive.Eval[bool](p, `window.sameDocument`) {
		t.Error("the link started the download again")
	}
}

func TestFriendsLinkShowsNoOtherBoardAndTakesNoBlindMove(t *testing.T) {
	t.Parallel()
	sender := drive.Open(t, "/rps")
	link := drive.Eval[string](sender, `quartet.rps.start({bestOf: 9}).then(() => quartet.rps.link())`)
	release := holdWasm(t, sender.Server)
	p := sender.Server.NewPage(drive.Phone)
	p.Visit(link)
	p.WaitText("#boot-cover", bootText("en", "opening"))
	if drive.Eval[bool](p, `document.getElementById("board").checkVisibility({visibilityProperty: true})`) {
		t.Error("a match of best of 3 is shown before the friend's")
	}
	p.Press("1")

	release()
	p.WaitReady()
	p.WaitGone("#boot-cover")
	if got := drive.Eval[[]int](p, `quartet.rps.state().then((s) => [s.bestOf, s.moves])`); got[0] != 9 || got[1] != 0 {
		t.Errorf("the match is best of %d with %d moves, want the friend's with none", got[0], got[1])
	}
}
