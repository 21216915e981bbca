package rps

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

type snapshot = review.Snapshot[*model.Position, *model.Detail]

func mistakeName(kind string) string { return i18n.T("rps.mistake." + kind) }

// picture shows the round that the step's move plays.
func picture(s *snapshot, _ *features.Env) app.UI {
	played, _ := model.ThrowOf(s.Move)
	cards := ui.Each(model.Throws, func(throw rps.Throw) app.UI {
		var mark, label string
		switch {
		case throw == played:
			mark, label = "played", i18n.T("rps.mark.played")
		case s.Note != nil && s.Note.Better == model.MoveOf(throw):
			mark, label = "advised", i18n.T("rps.mark.better")
		}
		return app.Div().Class("rps-throw").DataSet("mark", mark).Body(throwFace(throw, label)...)
	})
	return ui.Block("rps-board", &arena{Position: cmp.Or(s.Next, s.Position)}, ui.Block("rps-throws", cards...))
}

// roundsBefore draws the earlier rounds, if the computer foresaw the throw from them.
func roundsBefore(s *snapshot) app.UI {
	return ui.When(s.Note.Loss() > 0, func() app.UI {
		return ui.Block("rps-before", ui.Text("p.muted", i18n.T("rps.rounds.before")), &history{Position: s.Position})
	})
}

// habits draws the player's habits over the whole match.
func habits(s *snapshot, _ *features.Env) app.UI {
	section := app.Div().ID("habits").Class("rps-habits stack")
	if s.Summary == nil {
		return section
	}
	return section.Body(ui.Each(s.Summary.Detail.Habits, func(h predict.Habit) app.UI {
		return ui.Bars(model.DescribeHabit(h), barsOf(h))
	})...)
}

func barsOf(h predict.Habit) []ui.Bar {
	bars := make([]ui.Bar, len(h.Acts))
	for i, act := range h.Acts {
		share := float64(h.Counts[i]) / float64(h.Of)
		bars[i] = ui.Bar{Label: i18n.T("rps.act." + string(act)), Value: i18n.Percent(share, 0), Share: share, Strong: act == h.Act}
	}
	return bars
}
