package word

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/word"
)

// details shows how a guess split the words, or at the end of the game what each one left.
func details(s *snapshot, _ *features.Env) app.UI {
	if len(s.Notes) == 0 {
		return app.Text("")
	}
	body := overview(s)
	if s.Note != nil {
		body = guessDetails(s.Note.Detail)
	}
	return ui.Block("word-finding", body, ui.When(s.Notes[0].Detail.Unusual, func() app.UI {
		return ui.Text("p.muted", i18n.T("word.review.unusual", "word", s.Last.Setup().Answer))
	}))
}

func overview(s *snapshot) app.UI {
	heading := func(name string) app.UI {
		return app.Elem("th").Attr("scope", "col").Text(i18n.T("word.review." + name))
	}
	var rows []app.UI
	for _, note := range s.Notes {
		d, after := note.Detail, i18n.Number(note.Detail.After)
		if d.Played.Word == s.Last.Setup().Answer {
			after = "✓"
		}
		rows = append(rows, ui.Element("tr",
			app.Elem("th").Attr("scope", "row").Attr("translate", "no").Text(d.Played.Word),
			ui.Text("td", i18n.Number(d.Before.Count)),
			ui.Text("td", after),
			app.Elem("td").Attr("translate", "no").Text(note.Better),
		))
	}
	return ui.Element("table#word-overview.word-table",
		ui.Element("thead", ui.Element("tr", ui.Each([]string{"guess", "before", "after", "best"}, heading)...)),
		ui.Element("tbody", rows...),
	)
}

func guessDetails(d *model.Detail) app.UI {
	return ui.Block("word-finding",
		ui.Element("details#word-before",
			ui.Text("summary", i18n.T("word.review.leftBefore", "count", d.Before.Count)),
			wordList(d.Before),
		),
		ui.When(d.Before.Count > 1, func() app.UI { return split("word-played", d.Played) }),
		ui.When(d.Before.Count > 1 && d.Better != nil, func() app.UI { return split("word-better", *d.Better) }),
	)
}

// split draws each group with the row that stands for it, its size and its words.
func split(id string, s model.Split) app.UI {
	hidden := s.Count - len(s.Groups)
	return app.Div().ID(id).Class("word-split").Body(
		ui.Text("h3", i18n.T("word.review.split", "word", s.Word, "count", s.Count)),
		ui.Element("ul", ui.Each(s.Groups, group)...),
		ui.When(hidden > 0, func() app.UI { return ui.Text("p.muted", i18n.T("word.review.more", "groups", hidden)) }),
	)
}

func group(g model.Group) app.UI {
	tiles := ui.Each(g.Row, func(clue word.Clue) app.UI { return tile(string(clue.Letter), string(clue.Result)) })
	size := i18n.Number(g.Count)
	if g.Came {
		size += " · " + i18n.T("word.review.came")
	}
	return app.Elem("li").DataSet("came", g.Came).Body(
		app.Div().Class("word-pattern").Role("img").Aria("label", rowName(g.Row)).Attr("translate", "no").Body(tiles...),
		ui.Text("strong", size),
		wordList(g.Words),
	)
}

func wordList(words model.Words) app.UI {
	text := strings.Join(words.First, " ")
	if len(words.First) < words.Count {
		text += "\u00a0…"
	}
	return app.Elem("p").Class("word-list").Attr("translate", "no").Text(text)
}
