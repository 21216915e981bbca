package word

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// view draws the game and puts it into words.
type view struct {
	lists *shelf
	coach *coach
}

func (v view) Page(props stage.Props) app.UI { return &page{Props: props, lists: v.lists} }

// Picture shows the rows up to the guess that the scene is about, each with
// how many answers it left. The line below them has the coach's better guess,
// or at the end of a lost game the answer.
func (v view) Picture(scene stage.Scene) app.UI {
	p := scene.Position.(position)
	if scene.Next != nil {
		p = scene.Next.(position)
	}
	lines := linesOf(p.Rows())
	for i, f := range v.coach.findingsOn(p) {
		if f.Played.Word != p.Setup().Answer {
			lines[i].left = len(f.Left)
		}
	}
	if scene.Next != nil {
		lines[p.Moves()-1].kind = "played"
	}
	below := func(l line) { lines = slices.Insert(lines, p.Moves(), l)[:max(word.MaxGuesses, p.Moves()+1)] }
	switch note := scene.Note; {
	case note != nil && note.Move != p.lastRow().Word():
		below(line{kind: "coach", typed: note.Move, label: i18n.T("word.review.better", "word", note.Move)})
	case scene.Next == nil && p.Status() == game.Lost:
		below(line{kind: "answer", typed: p.Setup().Answer, label: i18n.T("word.review.answer", "word", p.Setup().Answer)})
	}
	return drawBoard(lines, p.Length())
}

func (view) Help() app.UI {
	row, _ := word.Feedback(i18n.T("word.example.guess"), i18n.T("word.example.answer")) // a test holds that the two fit
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("word.help.goal")),
		example(row),
		app.P().Text(i18n.T("word.help.repeats")),
		app.P().Text(i18n.T("word.help.options")),
	)
}

func (view) Caption(at referee.Position, _ referee.Desk) string {
	p := at.(position)
	switch status := p.Status(); {
	case status == game.Won:
		return i18n.T("word.won", "word", p.Setup().Answer, "count", p.Moves())
	case status == game.Lost:
		return i18n.T("word.lost", "word", p.Setup().Answer)
	case p.Moves() == 0:
		return i18n.T("word.begin", "count", p.Length())
	}
	return i18n.T("word.left", "count", word.MaxGuesses-p.Moves())
}

func (view) Narrate(_ referee.Position, _ string, after referee.Position) string {
	p := after.(position)
	return i18n.T("word.said", "number", p.Moves(), "word", p.lastRow().Word(), "clues", rowName(p.lastRow()))
}

// rowName gives each letter of a row with its result, for screen readers.
func rowName(row word.Row) string {
	names := make([]string, len(row))
	for i, clue := range row {
		names[i] = clueName(clue)
	}
	return strings.Join(names, "; ")
}

func (view) Explain(err error) string {
	if e, ok := errors.AsType[*word.RuleError](err); ok {
		return explainRule(e)
	}
	if e, ok := errors.AsType[lengthError](err); ok {
		return i18n.T("word.refused.short", "count", e.want)
	}
	if e, ok := errors.AsType[unknownError](err); ok {
		return i18n.T("word.refused.unknown", "word", e.guess)
	}
	if e, ok := errors.AsType[foreignError](err); ok {
		return i18n.T("word.refused.foreign", "character", string(e.character), "language", e.language)
	}
	switch {
	case errors.Is(err, errNoList):
		return i18n.T("word.noList")
	case errors.Is(err, solver.ErrNothingFits):
		return i18n.T("word.hint.none")
	}
	return ""
}

func explainRule(e *word.RuleError) string {
	letter := string(e.Letter)
	switch {
	case e.Fault == word.Moved:
		return i18n.T("word.refused.moved", "letter", letter, "place", e.Position+1)
	case e.Fault == word.NotHere:
		return i18n.T("word.refused.notHere", "letter", letter, "place", e.Position+1)
	case e.Fault == word.TooFew:
		return i18n.T("word.refused.tooFew", "letter", letter, "count", e.Count)
	case e.Count == 0:
		return i18n.T("word.refused.absent", "letter", letter)
	}
	return i18n.T("word.refused.tooMany", "letter", letter, "count", e.Count)
}

func (view) MoveName(move string) string { return word.Normalize(move) }

func (view) ModeName(mode string) string {
	code, digits, _ := strings.Cut(mode, "-")
	language, known := lexicon.Find(code)
	length, err := strconv.Atoi(digits)
	if !known || err != nil {
		return mode
	}
	return modeName(language, length)
}

func modeName(language lexicon.Language, length int) string {
	return i18n.T("word.mode", "language", language.Name, "count", length)
}

func (view) Measure(string) stage.Measure { return stage.FewMoves }

// Brag shows each result in the shape that it has on the board.
func (view) Brag(at referee.Position, _ referee.Desk) (squares, sentence string) {
	p := at.(position)
	shapes := map[word.Result]string{word.Correct: "🟩", word.Misplaced: "🟠", word.Incorrect: "⬜"}
	var placed []string
	for _, row := range p.Rows() {
		correct := 0
		for _, clue := range row {
			squares += shapes[clue.Result]
			if clue.Result == word.Correct {
				correct++
			}
		}
		squares += "\n"
		placed = append(placed, strconv.Itoa(correct))
	}
	result := i18n.T("word.brag.lost")
	if p.Status() == game.Won {
		result = i18n.T("word.brag.won", "count", p.Moves())
	}
	if rule := p.Setup().Rule; rule != word.Normal {
		result += " " + i18n.T("word.plate."+string(rule)) + "."
	}
	return squares + result, result + " " + i18n.T("word.brag.placed", "numbers", strings.Join(placed, ", "))
}
