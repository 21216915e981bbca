package e2e

import (
	"bytes"
	"image/png"
	"math"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"quartet/build/drive"
)

// countSounds counts the notes and the vibrations in window.notes and window.buzzes.
var countSounds = drive.InitScript(`window.notes = window.buzzes = 0;
	navigator.vibrate = () => ++buzzes;
	const {start} = OscillatorNode.prototype;
	OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }`)

func TestControlsForgiveASlip(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word?daily", countSounds)
	row := func(want string) {
		t.Helper()
		p.Wait(`document.querySelector('[data-kind="current"]').textContent === $1`, want)
	}
	guessUnaided(p, "xylem")
	wordGuess(p, "xylem")
	p.WaitText("#caption", "You have tried XYLEM already")
	p.Press("Control+Backspace")
	row("")
	wordGuess(p, "q ff_")
	p.WaitText("#caption", "Fill in the blanks")
	p.Type("u")
	row("QUFF_")
	o := wordOpening
	o.awaitMoves(p, 1)

	clickInMenu(p, "#options")
	p.Click(`#word-rule [value="hard"]`)
	p.WaitText(".dialog-status", "keeps its rule")
	p.Press("Escape")
	p.Wait(`notes + buzzes === 0`)

	p.Click("#menu")
	p.Click("#sound")
	p.Press("Escape")
	goInside(p, "/rps")
	p.Do(`await quartet.rps.start({bestOf: 9}); notes = buzzes = 0`)
	p.DoubleClickAt(p.Centre("#throw-rock"))
	p.Wait(`notes === 1 && buzzes === 1`)
	rpsOpening.awaitMoves(p, 1)

	goInside(p, "/word")
	if rule := drive.Eval[string](p, `(await quartet.word.state()).rule`); rule != "normal" {
		t.Errorf("the rule that was refused has become %s", rule)
	}
}

func TestWordGameBearsLargeTypeAndForcedDarkMode(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings", drive.Device(360, 640, 1, true), drive.Stored("quartet.setting.theme", "light"), drive.ReducedMotion)
	drive.Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 24}})
	drive.Call(p, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	p.Do(`await quartet.word.start({lang: "en", answer: "pearl"}); await quartet.word.move("plant")`)
	p.WaitStill()
	p.Wait(`[...document.querySelectorAll("#keyboard :is(button, svg)")].every((key) => {
		const {left, right, bottom} = key.getBoundingClientRect();
		return left >= 0 && right <= innerWidth && bottom <= innerHeight;
	})`)

	shot, err := png.Decode(bytes.NewReader(p.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	centre, darkest, lightest := p.Centre(`.word-tile[data-look="misplaced"]`), 1.0, 0.0
	const reach = 12 // pixels, which take in the letter and stay within the tile
	for y := int(centre.Y) - reach; y <= int(centre.Y)+reach; y++ {
		for x := int(centre.X) - reach; x <= int(centre.X)+reach; x++ {
			r, g, b, _ := shot.At(x, y).RGBA()
			linear := func(c uint32) float64 { return math.Pow(float64(c)/0xffff, 2.2) }
			light := 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
			darkest, lightest = min(darkest, light), max(lightest, light)
		}
	}
	if contrast := (lightest + 0.05) / (darkest + 0.05); contrast < 3 {
		t.Errorf("a misplaced letter has a contrast of %.1f", contrast)
	}
}
