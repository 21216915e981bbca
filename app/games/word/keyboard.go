package word

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/word"
)

// The keys that are not letters, named as a browser names them.
const (
	enterKey = "Enter"
	eraseKey = "Backspace"
)

// A keyboard is the on-screen keys, in rows from the top.
type keyboard [][]string

func keyboardOf(language lexicon.Language) keyboard {
	k := make(keyboard, len(language.Keyboard))
	for i, letters := range language.Keyboard {
		k[i] = strings.Split(letters, "")
	}
	last := len(k) - 1
	k[last] = slices.Concat([]string{enterKey}, k[last], []string{eraseKey})
	return k
}

// find returns the place of a key, or of the first one if there is no such key.
func (k keyboard) find(key string) (row, column int) {
	for row, keys := range k {
		if column := slices.Index(keys, key); column >= 0 {
			return row, column
		}
	}
	return 0, 0
}

// neighbour returns the key that an arrow, Home or End leads to, or "" for any other press.
func (k keyboard) neighbour(from, press string) string {
	row, column := k.find(from)
	all := slices.Concat(k...)
	at := slices.Index(all, k[row][column])
	inRow := func(to int) string {
		keys := k[min(max(to, 0), len(k)-1)]
		return keys[min(max(column+(len(keys)-len(k[row]))/2, 0), len(keys)-1)] // rows are centred
	}
	switch press {
	case "ArrowLeft":
		return all[(at+len(all)-1)%len(all)]
	case "ArrowRight":
		return all[(at+1)%len(all)]
	case "ArrowUp":
		return inRow(row - 1)
	case "ArrowDown":
		return inRow(row + 1)
	case "Home":
		return all[0]
	case "End":
		return all[len(all)-1]
	}
	return ""
}

// onScreenKeys shows what is known of each letter.
type onScreenKeys struct {
	app.Compo
	Keyboard keyboard
	Known    map[rune]word.Result
	Marked   string // the letters that a hint points to
	TabStop  string // the key that Tab leads to
}

func (o *onScreenKeys) Render() app.UI {
	k := o.Keyboard
	stopRow, stopColumn := k.find(o.TabStop)
	rows := make([]app.UI, len(k))
	for i, keys := range k {
		buttons := make([]app.UI, len(keys))
		for j, key := range keys {
			button := drawKey(key, o.Known).TabIndex(-1).DataSet("marked", strings.Contains(o.Marked, key))
			if i == stopRow && j == stopColumn {
				button.TabIndex(0)
			}
			buttons[j] = button
		}
		rows[i] = ui.Element("div", buttons...)
	}
	return app.Div().ID("keyboard").Class("word-keys").DataSet("across", len(slices.MaxFunc(k, byLength))).Attr("translate", "no").
		Role("toolbar").Aria("label", i18n.T("word.keyboard")).Body(rows...)
}

func byLength(a, b []string) int { return len(a) - len(b) }

func drawKey(key string, known map[rune]word.Result) app.HTMLButton {
	button := app.Button().Type("button").DataSet("key", key)
	switch key {
	case enterKey:
		return button.Aria("label", i18n.T("word.enter")).Title(i18n.T("word.enter")).Body(ui.Element("span", ui.Icon("word-enter")))
	case eraseKey:
		return button.Aria("label", i18n.T("word.erase")).Title(i18n.T("word.erase")).Body(ui.Element("span", ui.Icon("word-erase")))
	}
	letter := []rune(key)[0]
	result := known[letter]
	if result != "" {
		button.Aria("label", clueName(word.Clue{Letter: letter, Result: result}))
	}
	return button.Body(app.Elem("span").DataSet("look", string(result)).Text(key))
}
