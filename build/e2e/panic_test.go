package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

// breakDrawing makes the next page that is drawn panic: an exception in a call from Go is a panic there.
const breakDrawing = `document.createTextNode = () => { delete document.createTextNode; throw new Error("broken on purpose") }`

func allowPanic(p *drive.Page) {
	p.AllowErrors("the Go program has stopped", "Go program has already exited")
}

func TestPanicOffersTheSamePositionAndABugReport(t *testing.T) {
	p := drive.Open(t, "/2048", drive.Clipboard)
	game := playSome2048(p)
	link := drive.Eval[string](p, `quartet.twenty48.link()`)
	p.Do(`await quartet.twenty48.start({seed: "another"})`)
	p.Open("/")
	p.Open(link)
	address := drive.Eval[string](p, `location.href`)

	allowPanic(p)
	p.Do(breakDrawing)
	p.Click("#help")
	p.WaitText(bootNotice, bootText("en", "crashed"))
	p.Press("Escape", "Escape")
	p.Click(bootNotice + " summary")
	p.Click("text=" + bootText("en", "copy"))
	p.WaitText(bootNotice, bootText("en", "copied"))
	report := drive.Eval[string](p, `navigator.clipboard.readText()`)
	for _, want := range []string{p.Attr("html", "data-version"), "Chrome/", address, "panic: JavaScript error: broken on purpose", "goroutine "} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	if faults := p.Axe(); len(faults) > 0 {
		t.Errorf("axe finds %q", faults)
	}

	p.Reloads(func() { p.Click("text=" + bootText("en", "resume")) })
	if got := drive.Eval[string](p, `location.href`); got != address {
		t.Errorf("the address is %s, want %s", got, address)
	}
	if got := stateOf2048(p); got != game {
		t.Errorf("the game is %s, want %s", got, game)
	}
}

func TestAddressThatPanicsIsNoTrap(t *testing.T) {
	t.Parallel()
	p := drive.Serve(t).NewPage(drive.InitScript(`if (location.hash) ` + breakDrawing))
	allowPanic(p)
	p.Visit("/2048#a-link-that-breaks")
	p.Reloads(func() { p.Click("text=" + bootText("en", "home")) })
	p.Click(`main a[href="/2048"]`)
	p.WaitFor("[data-board]")
}
