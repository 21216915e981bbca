package word

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

func help() app.UI {
	row, _ := word.Feedback(i18n.T("word.example.guess"), i18n.T("word.example.answer")) // a test holds that the two fit
	return ui.Block("stack",
		ui.Text("p", i18n.T("word.help.goal")),
		example(row),
		ui.Text("p", i18n.T("word.help.repeats")),
		ui.Text("p", i18n.T("word.help.options")),
	)
}

func caption(p *model.Position, _ int) string {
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

func narrate(_ *model.Position, _ string, p *model.Position) string {
	return i18n.T("word.said", "number", p.Moves(), "word", p.LastRow().Word(), "clues", rowName(p.LastRow()))
}

// rowName gives each letter of a row with its result, for screen readers.
func rowName(row word.Row) string {
	names := make([]string, len(row))
	for i, clue := range row {
		names[i] = clueName(clue)
	}
	return strings.Join(names, "; ")
}

func modeName(mode string) string {
	language, length, ok := model.ParseMode(mode)
	if !ok {
		return mode
	}
	return i18n.T("word.mode", "language", language.Name, "count", length)
}

// score writes the guesses that a game took, or X if it was lost, out of those allowed.
func score(r saved.Result) string {
	guesses := "X"
	if r.Status == game.Won {
		guesses = strconv.Itoa(r.Played)
	}
	return guesses + "/" + strconv.Itoa(word.MaxGuesses)
}

// ruleMarks follow the score of a game with a harder rule.
var ruleMarks = map[word.Rule]string{word.Hard: "*", word.Strict: "**"}

// shareText shows the results without their letters.
func shareText(p *model.Position, r saved.Result, colourBlind bool) parts.ShareText {
	shapes := map[word.Result]string{word.Correct: "🟩", word.Misplaced: "🟨", word.Incorrect: "⬜"}
	if colourBlind {
		shapes[word.Correct], shapes[word.Misplaced] = "🟧", "🟦"
	}
	var squares strings.Builder
	for _, row := range p.Rows() {
		for _, clue := range row {
			squares.WriteString(shapes[clue.Result])
		}
		squares.WriteString("\n")
	}
	result := i18n.T("word.shareText.lost")
	if p.Status() == game.Won {
		result = i18n.T("word.shareText.won", "count", p.Moves())
	}
	if rule := p.Setup().Rule; rule != word.Normal {
		result += " " + i18n.T("word.plate."+string(rule)) + "."
	}
	return parts.ShareText{
		Score:    score(r) + ruleMarks[p.Setup().Rule],
		Squares:  strings.TrimSpace(squares.String()),
		Sentence: result,
	}
}

// lookUp links the answer to Wiktionary in its language.
func lookUp(p *model.Position) app.UI {
	answer := p.Setup().Answer
	entry := "https://" + p.Language.Code + ".wiktionary.org/w/index.php?search=" + url.QueryEscape(strings.ToLower(answer))
	return app.A().ID("look-up").Class("inline word-look-up").
		Href(entry).Target("_blank").Rel("noreferrer").
		Text(i18n.T("word.lookUp", "word", answer))
}

// guesses draws the rows of a finished game, as wide as their place.
func guesses(p *model.Position) app.UI {
	return ui.Block("word-guesses", &board{Lines: linesOf(p.Rows())[:p.Moves()], Length: p.Length()})
}
