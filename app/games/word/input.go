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

	blankKeys = " _-.?"

	// composingCode is the keyCode of a key that an input method has taken.
	composingCode = 229
)

// An editor is a component with a row to type in: the game's page, or an exercise's.
type editor interface {
	language() lexicon.Language
	// edit changes the draft. With aloud, screen readers hear what it has become.
	edit(aloud bool, change func(at *model.Position, draft string) string)
	submit()
	refuse(err error)
}

// input turns keys, taps on the on-screen keyboard and pasted text into an editor's commands.
type input struct {
	editor

	ctx      app.Context
	accented bool      // a dead key is waiting for its letter
	clicked  app.Value // the control that has the focus from a pointer, not from the keyboard
	tabStop  string    // the on-screen key that Tab leads to
}

// listen listens on the window rather than through go-app, whose handlers run
// a frame late: taps and keys must keep their order.
func (in *input) listen(ctx app.Context, to editor) (stops []func()) {
	listen := func(event string, handle func(app.Event)) func() { return browser.Listen(app.Window(), event, handle) }
	in.editor, in.ctx, in.clicked = to, ctx, app.Null()
	return []func(){
		ui.OnKey(in.onKey),
		ui.OnEraseKey(func() { in.edit(true, func(*model.Position, string) string { return "" }) }),
		listen("input", in.onInput),
		listen("compositionend", in.onInput),
		listen("paste", in.onPaste),
		listen("pointerdown", func(e app.Event) { in.clicked = browser.Closest(e, controls) }),
		listen("click", in.onClick),
		listen("touchend", in.onTouchEnd),
	}
}

// focusField acts at once, so that the very next key goes to the field.
func focusField() {
	if field := browser.Element(fieldID); field.Truthy() {
		field.Call("focus", map[string]any{"preventScroll": true})
	}
}

func (in *input) onKey(key string, e app.Event) bool {
	switch {
	case key == "Dead" || key == "´":
		in.accented = true
		focusField()
		return false
	case e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(app.ValueOf(composingCode)):
		focusField()
		return false
	case key == "Tab":
		in.clicked = app.Null()
		return false
	case key == enterKey:
		// It presses a control that the keyboard led to, but not one that was last clicked.
		if control := browser.Closest(e, controls); control.Truthy() && !control.Equal(in.clicked) {
			return false
		}
		if !e.Get("repeat").Truthy() {
			in.press(enterKey)
		}
	case key == eraseKey && in.accented:
		in.accented = false
	case key == eraseKey:
		in.press(eraseKey)
	case strings.Contains(blankKeys, key) && key != "" && !browser.Closest(e, controls).Truthy():
		in.write(blank, false)
	case isCharacter(key):
		if in.accented {
			key, in.accented = withAccent(in.language(), key), false
		}
		if in.language().Fold(key) == "" && !strings.ContainsFunc(key, unicode.IsMark) {
			in.refuseLetter(key)
			return false
		}
		in.write(key, false)
	default:
		return in.moveAmongKeys(key, e)
	}
	focusField()
	return true
}

// refuseLetter says so if key is a letter, which the game's alphabet lacks.
func (in *input) refuseLetter(key string) {
	if letter, _ := utf8.DecodeRuneInString(key); unicode.IsLetter(letter) {
		in.refuse(model.ForeignLetter(unicode.ToUpper(letter), in.language()))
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
func (in *input) moveAmongKeys(press string, e app.Event) bool {
	from := keyAt(e)
	to := keyboardOf(in.language()).neighbour(from, press)
	if from == "" || to == "" {
		return false
	}
	in.tabStop = to
	browser.Element("keyboard").Call("querySelector", `[data-key="`+to+`"]`).Call("focus")
	in.ctx.Dispatch(nil)
	return true
}

// onInput takes what reaches the field other than by a plain key, such as an input method's text.
func (in *input) onInput(e app.Event) {
	field := browser.Closest(e, "#"+fieldID)
	if !field.Truthy() || e.Get("isComposing").Truthy() {
		return
	}
	text := field.Get("textContent").String()
	field.Set("textContent", "")
	if text != "´" {
		in.accented = false
		in.write(text, false)
	}
}

func (in *input) onPaste(e app.Event) {
	if data := e.Get("clipboardData"); data.Truthy() && !ui.DialogOpen() {
		e.PreventDefault()
		in.paste(data.Call("getData", "text").String())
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

func (in *input) onClick(e app.Event) {
	if key := keyAt(e); key != "" {
		in.tabStop = key
		in.press(key)
	}
}

// onTouchEnd presses a key without waiting for the click, which never comes
// when two thumbs overlap. A touch that scrolls or zooms is not cancelable.
func (in *input) onTouchEnd(e app.Event) {
	if key := keyAt(e); key != "" && e.Get("cancelable").Truthy() {
		e.PreventDefault()
		focusField()
		in.press(key)
	}
}

// press does what a key of the on-screen keyboard stands for.
func (in *input) press(key string) {
	in.accented = false
	switch key {
	case enterKey:
		in.submit()
	case eraseKey:
		in.erase()
	default:
		in.write(key, true)
	}
}

// write adds text to the draft. An accent on its own joins the last letter.
func (in *input) write(text string, aloud bool) {
	in.edit(aloud, func(_ *model.Position, draft string) string { return draft + text })
}

// paste is like write, but a whole word takes the place of the draft.
func (in *input) paste(text string) {
	in.edit(true, func(at *model.Position, draft string) string {
		if len([]rune(at.Language.Fold(text))) == at.Length() {
			return text
		}
		return draft + text
	})
}

func (in *input) erase() {
	in.edit(true, func(_ *model.Position, draft string) string {
		letters := []rune(draft)
		return string(letters[:max(len(letters)-1, 0)])
	})
}
