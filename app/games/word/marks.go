package word

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// mark marks those of a detail's tiles that are in some lines. The detail may be nil.
func mark(lines []line, d *model.Detail) {
	if d == nil {
		return
	}
	for _, t := range d.Tiles {
		if t.Row < len(lines) {
			lines[t.Row].marked = append(lines[t.Row].marked, t.Place)
		}
	}
}

// coachLine returns the line of the coach's guess, with the letters of a detail marked. The detail may be nil.
func coachLine(guess string, d *model.Detail) line {
	l := line{kind: "coach", typed: guess, label: i18n.T("word.review.better", "word", guess)}
	for place, letter := range []rune(guess) {
		if d != nil && strings.ContainsRune(d.Letters, letter) {
			l.marked = append(l.marked, place)
		}
	}
	return l
}

// wordsLeft draws the likely words of a detail, if it has any to show. The detail may be nil.
func wordsLeft(d *model.Detail) app.UI {
	if d == nil || len(d.Left) == 0 {
		return app.Text("")
	}
	body := []app.UI{ui.Text("span", i18n.T("word.review.likely"))}
	for _, w := range d.Left {
		body = append(body, app.Elem("span").Attr("translate", "no").DataSet("marked", slices.Contains(d.Alike, w)).Text(w))
	}
	return ui.Element("p#word-left.word-left", body...)
}
