package word

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

type snapshot = review.Snapshot[*model.Position, *model.Detail]

func mistakeName(kind string) string { return i18n.T("word.mistake." + kind) }

// picture shows the player's game and, once that is known, the coach's own beside it.
func picture(s *snapshot, _ *features.Env) app.UI {
	return &games{Player: playerLines(s), Coach: coachLines(s), Length: s.Last.Length()}
}

// playerLines returns the guesses, each with how many words it left. Below the one that
// the step is about stands the coach's better guess, and at the end of a lost game the answer.
func playerLines(s *snapshot) []line {
	answer := s.Last.Setup().Answer
	lines := linesOf(s.Last.Rows())[:s.Last.Moves()]
	for i, note := range s.Notes {
		if note.Detail.Played.Word != answer {
			lines[i].left = note.Detail.After
		}
	}
	if s.Next != nil {
		lines[s.At].kind = "played"
	}
	if s.Note != nil {
		mark(lines, s.Note.Detail)
	}
	switch {
	case s.Note != nil && s.Note.Better != "":
		return slices.Insert(lines, s.At+1, coachLine(s.Note.Better, s.Note.Detail))
	case s.Last.Status() == game.Lost && s.Next == nil:
		return append(lines, line{kind: "answer", typed: answer, label: i18n.T("word.review.answer", "word", answer)})
	}
	return lines
}

// coachLines returns the rows of the coach's own game.
func coachLines(s *snapshot) (lines []line) {
	if s.Summary == nil {
		return nil
	}
	for _, guess := range s.Summary.Coach {
		row, _ := word.Feedback(guess, s.Last.Setup().Answer) // the coach has played it
		lines = append(lines, line{clues: row})
	}
	return lines
}

// games is the component of two boards side by side.
type games struct {
	app.Compo
	Player, Coach []line
	Length        int
}

func (g *games) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate leaves room for the line of a better guess, so that no step changes the size of the tiles.
func (g *games) OnUpdate(app.Context) {
	ui.SetProperties(g, "--length", g.Length, "--lines", word.MaxGuesses+1)
}

func (g *games) Render() app.UI {
	var coach []app.UI
	if g.Coach != nil {
		coach = []app.UI{ui.Text("p", i18n.T("word.review.coachGame")), &board{Lines: g.Coach, Length: g.Length}}
	}
	return ui.Block("word-games",
		ui.Element("div#word-player", ui.Text("p", i18n.T("word.review.margin")), &board{Lines: g.Player, Length: g.Length}),
		ui.Element("div#word-coach", coach...),
	)
}

// scores gives the guesses that the player and the coach took, or X for a word that was not found.
func scores(s *snapshot, player string) []ui.Figure {
	own := s.Summary.Coach
	if own == nil {
		return nil
	}
	taken := func(guesses int, last string) string {
		if last != s.Last.Setup().Answer {
			return "X"
		}
		return i18n.Number(guesses)
	}
	return []ui.Figure{
		{Label: player, Value: taken(s.Last.Moves(), s.Last.LastRow().Word())},
		{Label: i18n.T("word.review.coach"), Value: taken(len(own), own[len(own)-1])},
	}
}

func evidence(s *snapshot) app.UI {
	if s.Note == nil {
		return app.Text("")
	}
	return wordsLeft(s.Note.Detail)
}
