package mines

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

type snapshot = review.Snapshot[*model.Position, *model.Detail]

// reviewOddsSetting is "off" for a player who wants the review without its heat map.
const reviewOddsSetting = "mines-review-odds"

func mistakeName(kind string) string { return i18n.T("mines.mistake." + kind) }

func picture(s *snapshot, env *features.Env) app.UI {
	b := &reviewBoard{
		Move:     s.Move,
		Odds:     env.Store.Setting(reviewOddsSetting) != "off",
		Position: s.Position,
		Showing:  fmt.Sprint(s.At, s.Told, s.Exploring),
		env:      env.Env,
	}
	switch {
	case s.ClockRuns(): // the board is as the player saw it
		b.Odds = false
	case s.Remark != nil:
		b.Detail = s.Remark.Detail
	case s.Note != nil:
		b.Detail = s.Note.Detail
	case s.Position.Loss != nil && s.Summary != nil: // the diagnosis speaks of these marks
		b.Detail = s.Notes[len(s.Notes)-1].Detail
	}
	if !s.Exploring && b.Detail != nil && len(b.Detail.Clues) > 0 { // the odds would bury the proof that the sentence speaks of
		b.Odds = false
	}
	return b
}

// replayCounts are the 3BV solved and the clicks made, up to a step of the replay.
func replayCounts(s *snapshot) []ui.Figure {
	if s.Last.Campo() {
		return nil
	}
	figures := []ui.Figure{threeBV(s.Position)}
	if !s.Log.Counted {
		return figures
	}
	counts := model.Count(clicksMade(s))
	return append(figures,
		ui.Figure{Label: i18n.T("mines.clicks.left"), Value: i18n.Number(counts.Left)},
		ui.Figure{Label: i18n.T("mines.clicks.right"), Value: i18n.Number(counts.Right)},
		ui.Figure{Label: i18n.T("mines.clicks.chord"), Value: i18n.Number(counts.Chord)},
	)
}

// clicksMade returns the clicks up to a step of the replay, with the idle ones that its clock has reached.
func clicksMade(s *snapshot) []model.Click {
	clicks := s.Last.Clicks(s.Moves[:s.At], s.Log)
	return slices.DeleteFunc(clicks, func(c model.Click) bool { return c.Idle && c.Millis > s.Millis })
}

// oddsSwitch turns the review's heat map on and off.
func oddsSwitch(s *snapshot, env *features.Env) app.UI {
	return ui.When(!s.Last.Campo(), func() app.UI {
		set := func(on bool) { env.Store.Set(reviewOddsSetting, ui.OnOff(on)) }
		return ui.Switch("review-odds", i18n.T("mines.key.odds"), env.Store.Setting(reviewOddsSetting) != "off", set)
	})
}
