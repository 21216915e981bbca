package word

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/word/solver"
)

// Observations shows what a guess did, or at the end of the game what each one did.
func (c *coach) Observations(scene stage.Scene, last referee.Position) app.UI {
	if scene.Note != nil {
		return scene.Note.Detail.(finding).draw()
	}
	findings := c.findingsOn(last.(position))
	return ui.When(scene.Next == nil && len(findings) > 0, func() app.UI { return overview(findings) })
}

// findingsOn returns the findings that there are so far on a game's guesses.
func (c *coach) findingsOn(p position) []finding {
	if c.reviewed != p.Setup() {
		return nil
	}
	n := 0
	for rows := p.Rows(); n < min(len(rows), len(c.findings)) && c.findings[n].Played.Word == rows[n].Word(); {
		n++
	}
	return c.findings[:n]
}

func overview(findings []finding) app.UI {
	var rows []app.UI
	for _, f := range findings {
		rows = append(rows, tableRow(f.Played.Word, i18n.Number(f.Before), i18n.Number(len(f.Left)), f.Best.Word))
	}
	return table("word-overview", rows,
		i18n.T("word.review.guess"), i18n.T("word.review.before"), i18n.T("word.review.after"), i18n.T("word.review.best"))
}

func (f finding) draw() app.UI {
	return app.Div().Class("word-finding").Body(
		wordList("word-after", i18n.T("word.review.leftAfter", "count", len(f.Left), "before", f.Before), f.Left),
		ui.When(f.Unlisted, func() app.UI { return app.P().Text(i18n.T("word.review.unlisted")) }),
		ui.When(f.Before > 0, f.comparison),
		wordList("word-before", i18n.T("word.review.leftBefore", "count", f.Before), f.Earlier),
	)
}

// comparison sets what the player's guess promised beside what the best one did.
func (f finding) comparison() app.UI {
	row := func(g solver.Guess) app.UI {
		return tableRow(g.Word, i18n.Decimal(g.MeanLeft, 1), i18n.Number(g.MostLeft), i18n.Decimal(g.Guesses, 2))
	}
	rows := []app.UI{row(f.Played)}
	if f.Best.Word != f.Played.Word {
		rows = append(rows, row(f.Best))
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
