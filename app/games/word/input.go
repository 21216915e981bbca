package word

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/ui"
	"quartet/rules/word"
)

const (
	fieldID  = "guess"
	controls = "button, a"
	keys     = "#keyboard [data-key]"

	// composingCode is the keyCode of a key that an input method has taken.
	composingCode = 229
)

// OnMount listens on the window rather than through go-app, whose handlers run
// a frame late: taps and keys must keep their order.
func (p *page) OnMount(ctx app.Context) {
	listen := func(event string, handle func(app.Event)) func() { return browser.Listen(app.Window(), event, handle) }
	p.ctx, p.clicked = ctx, app.Null()
	p.cleanup.Add(
		ui.OnKey(p.onKey),
		listen("input", p.onInput),
		listen("compositionend", p.onInput),
		listen("paste", p.onPaste),
		listen("pointerdown", func(e app.Event) { p.clicked = browser.Closest(e, controls) }),
		listen("click", p.onClick),
		listen("touchend", p.onTouchEnd),
	)
	ui.AfterDraw(ctx, func() {
		if document := browser.Global("document"); document.Get("activeElement").Equal(document.Get("body")) {
			focusField()
		}
	})
}

func (p *page) OnDismount() { p.cleanup.Run() }

// focusField acts at once, so that the very next key goes to the field.
func focusField() {
	if field := browser.Element(fieldID); field.Truthy() {
		field.Call("focus", map[string]any{"preventScroll": true})
	}
}

func (p *page) onKey(key string, e app.Event) bool {
	switch {
	case key == "Dead" || key == "´":
		p.accented = true
		focusField()
		return false
	case e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(app.ValueOf(composingCode)):
		focusField()
		return false
	case key == "Tab":
		p.clicked = app.Null()
		return false
	case key == enterKey:
		// It presses a control that the keyboard led to, but not one that was last clicked.
		if control := browser.Closest(e, controls); control.Truthy() && !control.Equal(p.clicked) {
			return false
		}
		if !e.Get("repeat").Truthy() {
			p.press(enterKey)
		}
	case key == eraseKey && p.accented:
		p.accented = false
	case key == eraseKey:
		p.press(eraseKey)
	case isCharacter(key):
		if p.accented {
			key, p.accented = withAccent(p.language(), key), false
		}
		if p.language().Fold(key) == "" && !strings.ContainsFunc(key, unicode.IsMark) {
			p.refuseLetter(key)
			return false
		}
		p.write(key, false)
	default:
		return p.moveAmongKeys(key, e)
	}
	focusField()
	return true
}

// refuseLetter says so if key is a letter, which the game's alphabet lacks.
func (p *page) refuseLetter(key string) {
	if letter, _ := utf8.DecodeRuneInString(key); unicode.IsLetter(letter) && !p.Game.Over {
		p.Session().Refuse(model.ForeignLetter(unicode.ToUpper(letter), p.language()))
	}
}

// isCharacter tells what a key types, with any accent, from the name of a key such as "F5".
func isCharacter(key string) bool {
	_, first := utf8.DecodeRuneInString(key)
	return !strings.ContainsFunc(key[first:], func(r rune) bool { return !unicode.IsMark(r) })
}

// withAccent returns the letter that a dead key and then key stand for. Most
// systems join the two themselves. The others don't say which dead key it was,
// so it is taken for the one that makes a letter of the alphabet.
func withAccent(language lexicon.Language, key string) string {
	for _, accent := range []string{"\u0301", "\u0308"} {
		if joined := word.Normalize(key + accent); strings.Contains(language.Alphabet, joined) {
			return joined
		}
	}
	return key
}

// moveAmongKeys lets the arrows move the focus within the on-screen keyboard.
func (p *page) moveAmongKeys(press string, e app.Event) bool {
	from := keyAt(e)
	to := keyboardOf(p.language()).neighbour(from, press)
	if from == "" || to == "" {
		return false
	}
	p.tabStop = to
	browser.Element("keyboard").Call("querySelector", `[data-key="`+to+`"]`).Call("focus")
	p.ctx.Dispatch(nil)
	return true
}

// onInput takes what reaches the field other than by a plain key, such as an input method's text.
func (p *page) onInput(e app.Event) {
	field := browser.Closest(e, "#"+fieldID)
	if !field.Truthy() || e.Get("isComposing").Truthy() {
		return
	}
	text := field.Get("textContent").String()
	field.Set("textContent", "")
	if text != "´" {
		p.accented = false
		p.write(text, false)
	}
}

func (p *page) onPaste(e app.Event) {
	if data := e.Get("clipboardData"); data.Truthy() && !ui.DialogOpen() {
		e.PreventDefault()
		p.paste(data.Call("getData", "text").String())
		focusField()
	}
}

// keyAt returns the on-screen key that an event is for, or "".
func keyAt(e app.Event) string {
	if button := browser.Closest(e, keys); button.Truthy() {
		return button.Get("dataset").Get("key").String()
	}
	return ""
}

func (p *page) onClick(e app.Event) {
	if key := keyAt(e); key != "" {
		p.tabStop = key
		p.press(key)
	}
}

// onTouchEnd presses a key without waiting for the click, which never comes
// when two thumbs overlap. A touch that scrolls or zooms is not cancelable.
func (p *page) onTouchEnd(e app.Event) {
	if key := keyAt(e); key != "" && e.Get("cancelable").Truthy() {
		e.PreventDefault()
		focusField()
		p.press(key)
	}
}

// press does what a key of the on-screen keyboard stands for.
func (p *page) press(key string) {
	p.accented = false
	switch key {
	case enterKey:
		p.submit()
	case eraseKey:
		p.erase()
	default:
		p.write(key, true)
	}
}
