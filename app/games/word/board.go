package word

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/word"
)

// A line is one row of tiles as it is to be drawn.
type line struct {
	clues  word.Row // a guess that was played
	typed  string   // or else the letters so far,
	ghost  string   // and a word that shows through where there are none
	kind   string   // "current", "played", "coach" or "answer", if it is set apart
	motion string   // the style sheet's name for how it moves
	left   int      // words after the guess, once a review has counted them
	marked []int    // the places of the tiles that the coach speaks of
	label  string   // for screen readers, where the tiles don't say enough
}

// linesOf returns a line for each guess that a game allows.
func linesOf(rows []word.Row) []line {
	lines := make([]line, word.MaxGuesses)
	for i, row := range rows {
		lines[i].clues = row
	}
	return lines
}

// A board is a table with a row for each line.
type board struct {
	app.Compo
	Lines  []line
	Length int
	Field  string // the label of the unseen text box; "" in a board that takes no input

	style ui.Properties
}

func (b *board) OnMount(ctx app.Context) { b.OnUpdate(ctx) }
func (b *board) OnUpdate(app.Context) {
	b.style.Set(b, "--length", b.Length, "--lines", len(b.Lines))
}

func (b *board) Render() app.UI {
	rows := ui.Each(b.Lines, func(l line) app.UI { return &row{Line: l, Length: b.Length} })
	return app.Div().Class("word-board").Attr("translate", "no").Body(
		app.Div().Role("table").Aria("label", i18n.T("word.board")).Body(rows...),
		ui.When(b.Field != "", b.field),
	)
}

// field draws the unseen text box that has the focus during play. It lets an
// input method compose, and tells a screen reader to pass the letters on.
func (b *board) field() app.UI {
	return app.Div().ID(fieldID).Class("word-field").Role("textbox").Aria("label", b.Field).TabIndex(0).
		ContentEditable(true).Attr("inputmode", "none").Attr("autocorrect", "off").Spellcheck(false)
}

// A row is the component of one line.
type row struct {
	app.Compo
	Line   line
	Length int
}

func (r *row) Render() app.UI { return r.Line.draw(r.Length) }

func (l line) draw(length int) app.UI {
	typed, ghost := []rune(l.typed), []rune(l.ghost)
	tiles := make([]app.UI, length)
	for i := range tiles {
		letter, look, label := "", "empty", i18n.T("word.empty")
		switch {
		case i < len(l.clues):
			letter, look, label = string(l.clues[i].Letter), string(l.clues[i].Result), clueName(l.clues[i])
		case i < len(typed):
			letter, look, label = string(typed[i]), "typed", string(typed[i])
		case i < len(ghost):
			letter, look = string(ghost[i]), "ghost"
		}
		tiles[i] = tile(letter, look).Role("cell").Aria("label", label).DataSet("marked", slices.Contains(l.marked, i))
	}
	row := app.Div().Role("row").DataSet("kind", l.kind).DataSet("motion", l.motion)
	if l.label != "" {
		row.Aria("label", l.label)
	}
	return row.Body(append(tiles, l.margin())...)
}

// margin draws what a review has to say beside a line.
func (l line) margin() app.UI {
	switch {
	case l.kind == "coach":
		return app.Div().Class("word-margin").Aria("hidden", "true").Body(ui.Icon("hint"))
	case l.left > 0:
		label := i18n.T("word.review.left", "count", l.left)
		return app.Div().Class("word-margin").Role("cell").Aria("label", label).Title(label).Text(i18n.Number(l.left))
	}
	return app.Text("")
}

func tile(letter, look string) app.HTMLDiv {
	return app.Div().Class("word-tile").DataSet("look", look).Text(letter)
}

// clueName gives a letter with its result, for screen readers.
func clueName(clue word.Clue) string {
	return i18n.T("word.clue."+string(clue.Result), "letter", string(clue.Letter))
}

// shake names the motion of a refused row. The style sheet has it twice, since
// only a change of name starts it again.
func shake(refusals int) string { return "shake-" + strconv.Itoa(refusals%2) }

// example draws a guess with its feedback, and says what each look of a tile means.
func example(row word.Row) app.UI {
	var tiles, legend []app.UI
	letters := map[word.Result]string{}
	for _, clue := range row {
		letters[clue.Result] = string(clue.Letter)
		tiles = append(tiles, tile(string(clue.Letter), string(clue.Result)))
	}
	for _, result := range []word.Result{word.Correct, word.Misplaced, word.Incorrect} {
		legend = append(legend, ui.Element("li",
			tile(letters[result], string(result)).Aria("hidden", "true"),
			ui.Text("span", i18n.T("word.legend."+string(result), "letter", letters[result])),
		))
	}
	return app.Div().Class("stack word-example").Attr("translate", "no").Body(
		app.Div().Class("help-picture").Role("img").Aria("label", rowName(row)).Body(tiles...),
		ui.Element("ul", legend...),
	)
}
