package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"quartet/build/drive"
)

// wordKeyDown sends a key that types nothing by itself.
func wordKeyDown(p *drive.Page, key string) {
	drive.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: key})
}

// wordTaken sends a keydown with the fields of init, and reports whether the page kept it from the browser.
func wordTaken(p *drive.Page, init map[string]any) bool {
	return drive.Eval[bool](p, `!document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {...$1, bubbles: true, cancelable: true}))`, init)
}

func wordPaste(p *drive.Page, text string) {
	p.Do(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", $1);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}))`, text)
}

func wordCompose(p *drive.Page, text string, steps ...string) {
	for _, step := range steps {
		drive.Call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: step, SelectionStart: 1, SelectionEnd: 1})
	}
	drive.Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func TestWordInputGivesTheLettersMeant(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	for _, c := range []struct {
		name, lang, want string
		input            func()
	}{
		{"capitals", "en", "AB", func() { p.Press("A", "Shift+b") }},
		{"keys outside the alphabet", "is", "AB", func() { p.Type("a1 z-çb") }},
		{"a full row", "en", "ABCD", func() { p.Type("abcdefg"); p.Press("Backspace") }},
		{"a dead key that the system joins", "is", "ÁA", func() { wordKeyDown(p, "Dead"); p.Type("áa") }},
		{"a dead key that it does not", "is", "ÁA", func() { wordKeyDown(p, "Dead"); wordKeyDown(p, "Shift"); p.Type("Aa") }},
		{"a dead key that composes", "is", "ÁA", func() { wordKeyDown(p, "Dead"); wordCompose(p, "á", "´"); p.Type("a") }},
		{"an input method", "sv", "HÅL", func() { wordCompose(p, "hål", "h", "ha", "hål") }},
		{"an accent after its letter", "sv", "HALLÅ", func() { p.Type("halla\u030a") }},
		{"French", "fr", "ECOE", func() { p.Type("éçœ") }},
		{"AltGr", "is", "Ð", func() {
			wordTaken(p, map[string]any{"key": "ð", "ctrlKey": true, "altKey": true, "modifierAltGraph": true})
		}},
		{"a pasted word", "sv", "HALLÅ", func() { p.Type("x"); wordPaste(p, " halla\u030a\n") }},
		{"pasted letters", "it", "CITTA", func() { p.Type("ci"); wordPaste(p, "ttà") }},
	} {
		wordStart(p, `{lang: "`+c.lang+`"}`)
		c.input()
		wordWant(t, c.name, wordNow(p).Draft, c.want)
	}
}

func TestWordLeavesShortcutsToTheBrowser(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	wordWant(t, "Ctrl+Shift+R is taken", wordTaken(p, map[string]any{"key": "R", "ctrlKey": true, "shiftKey": true}), false)
	wordWant(t, "F5 is taken", wordTaken(p, map[string]any{"key": "F5"}), false)
	wordWant(t, "a plain A is taken", wordTaken(p, map[string]any{"key": "a"}), true)
	wordWant(t, "the draft", wordNow(p).Draft, "A")
}

func TestWordTypingIsNeverLost(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	wordStart(p, `{answer: "pearl"}`) // so that the first guess has to wait for its list
	p.Do(`for (const key of [..."plant", "Enter", ..."relax", "Enter", ..."pex", "Backspace"])
		document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}))`)
	for _, when := range []string{"at once", "after a reload"} {
		if s := wordNow(p); s.Moves != 2 || s.Draft != "PE" {
			t.Errorf("%s the game is %+v", when, s)
		}
		wordWant(t, "the row", strings.Join(p.Texts(`[data-kind="current"] .word-tile`), ""), "PE")
		p.Reload()
	}
}

func TestWordEnterAfterAClickSubmits(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	wordStart(p, `{answer: "pearl"}`)
	p.Type("pizz")
	p.Click(wordKey("A"))
	p.Press("Enter")
	if s := wordNow(p); s.Moves != 1 || s.Draft != "" {
		t.Errorf("after a click on A and Enter, the game is %+v", s)
	}
	p.Type("pearl")
	p.Click("#hint")
	p.Press("Enter")
	wordWant(t, "after a click on Hint and Enter", wordNow(p).Status, "won")
}

func TestWordTakesTwoThumbs(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Phone)
	thumb := func(id float64, key string) *input.TouchPoint {
		at := p.Centre(wordKey(key))
		return &input.TouchPoint{X: at.X, Y: at.Y, ID: &id}
	}
	touch := func(kind input.DispatchTouchEventType, thumbs ...*input.TouchPoint) {
		drive.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: thumbs})
	}
	left, right := thumb(1, "A"), thumb(2, "L")
	touch(input.DispatchTouchEventTypeTouchStart, left)
	touch(input.DispatchTouchEventTypeTouchStart, left, right)
	touch(input.DispatchTouchEventTypeTouchEnd, left)
	touch(input.DispatchTouchEventTypeTouchEnd, right)
	p.Tap(wordKey("L"))
	wordWant(t, "the draft", wordNow(p).Draft, "ALL")
}

func TestWordKeyboardIsOneTabStop(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	p.Press("Tab", "Enter", "ArrowRight", " ", "ArrowDown", "Enter")
	wordWant(t, "the draft", wordNow(p).Draft, "QWS")
	p.Press("Tab")
	wordWant(t, "the next stop", p.Tree().Focused().Name, "Learn in 30 s")
	p.Press("Shift+Tab")
	wordWant(t, "the stop before it", p.Tree().Focused().Name, "S")
}

func TestWordIsFinishedByKeyboardAndAccessibilityTree(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	wordWant(t, "the focus", p.Tree().Focused().Name, "Guess 1 of 6, 5 letters")
	for row := range 6 {
		for p.Tree().Focused().Name != "Hint" {
			p.Press("Tab")
		}
		var guess string
		drive.Until(t, "the hint's last step", func() bool {
			_, hint, found := strings.Cut(p.Tree().Text(), "Try ")
			guess, _, _ = strings.Cut(hint, ":")
			if !found && p.Count(`#hint[aria-busy="true"]`) == 0 { // Enter would cancel it
				p.Press("Enter")
			}
			return found
		})
		wordGuess(p, guess)

		var cells []*drive.Node
		drive.Until(t, "the clues", func() bool {
			cells = p.Tree().All("row")[row].All("cell")
			return strings.HasPrefix(cells[0].Name, guess[:1]+", ")
		})
		if !slices.ContainsFunc(cells, func(cell *drive.Node) bool { return !strings.HasSuffix(cell.Name, ", correct") }) {
			break
		}
	}
	if text := p.Tree().Text(); !strings.Contains(text, "Got it!") && !strings.Contains(text, "The word was") {
		t.Errorf("the game has not ended:\n%s", text)
	}
}
