package word

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/practice"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/word"
)

// exercise is the game's component in practice. A wrong try shows no clues, so the position stays the same.
type exercise struct {
	app.Compo
	practice.Props[*model.Position, *model.Detail]

	draft   string
	tries   int // that the draft has followed
	input   input
	cleanup ui.Cleanup
}

func newExercise(p practice.Props[*model.Position, *model.Detail]) app.UI { return &exercise{Props: p} }

func prompt(*model.Position) string { return i18n.T("word.task") }

func (e *exercise) OnMount(ctx app.Context) { e.cleanup.Add(e.input.listen(ctx, e)...) }
func (e *exercise) OnDismount()             { e.cleanup.Run() }

// OnUpdate empties the row after a try that was judged. One that was refused stays, to be corrected.
func (e *exercise) OnUpdate(ctx app.Context) {
	if e.Tries != e.tries && e.Err == nil {
		e.draft = ""
		ctx.Dispatch(nil)
	}
	e.tries = e.Tries
}

func (e *exercise) language() lexicon.Language { return e.Position.Language }
func (e *exercise) submit()                    { e.Try(e.draft) }

func (e *exercise) refuse(err error) {
	if e.Phase == practice.Asking {
		e.Refuse(err)
	}
}

func (e *exercise) edit(aloud bool, change func(at *model.Position, draft string) string) {
	if e.Phase != practice.Asking {
		return
	}
	e.draft = e.Position.Fit(change(e.Position, e.draft))
	if e.Err != nil {
		e.Refuse(nil) // so that the task, with any words that it names, is back in view
	}
	if aloud {
		ui.Announce(draftName(e.draft))
	}
	e.input.ctx.Dispatch(nil)
}

func (e *exercise) Render() app.UI {
	at := e.Position
	b := &board{Lines: linesOf(at.Rows()), Length: at.Length()}
	switch {
	case e.Phase == practice.Asking:
		b.Field = i18n.T("word.field", "number", at.Moves()+1, "total", word.MaxGuesses, "count", at.Length())
		b.Lines[at.Moves()] = line{kind: "current", typed: e.draft}
		if e.Tries > 0 {
			b.Lines[at.Moves()].motion = shake(e.Tries)
		}
	case e.Phase == practice.Solved:
		b.Lines[at.Moves()] = line{clues: e.After.LastRow(), motion: "turn"}
	case e.Move != "":
		b.Lines[at.Moves()] = coachLine(e.Move, e.Detail)
	}
	mark(b.Lines[:at.Moves()], e.Detail)
	b.Lines = b.Lines[:min(at.Moves()+1, word.MaxGuesses)] // the empty rows would only make the others smaller
	shown := app.Div().Class("word-exercise").Body(ui.Element("div", b), wordsLeft(e.Detail))
	return e.Layout(shown, &onScreenKeys{Keyboard: keyboardOf(at.Language), Known: at.Known(), TabStop: e.input.tabStop})
}
