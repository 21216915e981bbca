package word

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/review"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

type snapshot = review.Snapshot[*model.Position, *model.Detail]

// picture shows the rows up to the guess that the step is about, each with
// how many answers it left. The line below them has the coach's better guess,
// or at the end of a lost game the answer.
func picture(s *snapshot, _ *session.Env) app.UI {
	p := cmp.Or(s.Next, s.Position)
	lines := linesOf(p.Rows())
	for i, note := range s.Notes[:min(len(s.Notes), p.Moves())] {
		if note.Detail.Played.Word != p.Setup().Answer {
			lines[i].left = len(note.Detail.After)
		}
	}
	if s.Next != nil {
		lines[p.Moves()-1].kind = "played"
	}
	below := func(l line) { lines = slices.Insert(lines, p.Moves(), l)[:max(word.MaxGuesses, p.Moves()+1)] }
	switch note := s.Note; {
	case note != nil && note.Better != p.LastRow().Word():
		below(line{kind: "coach", typed: note.Better, label: i18n.T("word.review.better", "word", note.Better)})
	case s.Next == nil && p.Status() == game.Lost:
		below(line{kind: "answer", typed: p.Setup().Answer, label: i18n.T("word.review.answer", "word", p.Setup().Answer)})
	}
	return &board{Lines: lines, Length: p.Length()}
}

// details shows what a guess did, or at the end of the game what each one did.
func details(s *snapshot, _ *session.Env) app.UI {
	if s.Note != nil {
		return guessDetails(s.Note.Detail)
	}
	return ui.When(s.Next == nil && len(s.Notes) > 0, func() app.UI { return overview(s.Notes) })
}

func overview(notes []*engine.Note[*model.Detail]) app.UI {
	var rows []app.UI
	for _, note := range notes {
		d := note.Detail
		rows = append(rows, tableRow(d.Played.Word, i18n.Number(len(d.Before)), i18n.Number(len(d.After)), d.Best.Word))
	}
	return table("word-overview", rows,
		i18n.T("word.review.guess"), i18n.T("word.review.before"), i18n.T("word.review.after"), i18n.T("word.review.best"))
}

func guessDetails(d *model.Detail) app.UI {
	return app.Div().Class("word-finding").Body(
		wordList("word-after", i18n.T("word.review.leftAfter", "count", len(d.After), "before", len(d.Before)), d.After),
		ui.When(d.Unlisted, func() app.UI { return app.P().Text(i18n.T("word.review.unlisted")) }),
		ui.When(len(d.Before) > 0, func() app.UI { return comparison(d) }),
		wordList("word-before", i18n.T("word.review.leftBefore", "count", len(d.Before)), d.Before),
	)
}

// comparison sets what the player's guess promised beside what the best one did.
func comparison(d *model.Detail) app.UI {
	row := func(g model.Guess) app.UI {
		return tableRow(g.Word, i18n.Decimal(g.MeanLeft, 1), i18n.Number(g.MostLeft), i18n.Decimal(g.Guesses, 2))
	}
	rows := []app.UI{row(d.Played)}
	if d.Best.Word != d.Played.Word {
		rows = append(rows, row(d.Best))
	}
	return table("word-comparison", rows,
		i18n.T("word.review.guess"), i18n.T("word.review.mean"), i18n.T("word.review.most"), i18n.T("word.review.toGo"))
}

// shortList is how many words are shown without being asked for.
const shortList = 12

func wordList(id, title string, words []string) app.UI {
	list := app.P().Class("word-list").Attr("translate", "no").Text(strings.Join(words, " "))
	if len(words) <= shortList {
		return app.Div().ID(id).Body(app.P().Body(app.Strong().Text(title)), list)
	}
	return app.Details().ID(id).Body(app.Summary().Text(title), list)
}

func table(id string, rows []app.UI, headings ...string) app.UI {
	var cells []app.UI
	for _, heading := range headings {
		cells = append(cells, app.Th().Scope("col").Text(heading))
	}
	return app.Table().ID(id).Class("word-table").Body(app.THead().Body(app.Tr().Body(cells...)), app.TBody().Body(rows...))
}

func tableRow(guess string, values ...string) app.UI {
	cells := []app.UI{app.Th().Scope("row").Text(guess)}
	for _, value := range values {
		cells = append(cells, app.Td().Text(value))
	}
	return app.Tr().Body(cells...)
}
