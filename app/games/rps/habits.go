package rps

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// fewRounds is the length below which a match without a habit says little about the player.
const fewRounds = 30

// A study is the worker's search for the habits in a match.
type study struct {
	match  rps.Game
	done   bool
	habits []predict.Habit
	err    error
}

func newStudy(match rps.Game) *study {
	s := &study{match: match}
	go func() {
		s.habits, s.err = habitsJob.Call(context.Background(), match.Rounds())
		s.done = true
		ui.Redraw()
	}()
	return s
}

// Observations draws the player's habits over the whole match.
func (c *coach) Observations(_ stage.Scene, last referee.Position) app.UI {
	if match := gameAt(last); c.study == nil || c.study.match != match {
		c.study = newStudy(match)
	}
	return app.Div().ID("habits").Class("rps-habits stack").Body(c.study.findings()...)
}

func (s *study) findings() []app.UI {
	var text string
	switch {
	case !s.done:
		return nil
	case s.err != nil:
		text = i18n.T("coach.dead")
	case len(s.habits) > 0:
		charts := make([]app.UI, len(s.habits))
		for i, habit := range s.habits {
			charts[i] = ui.Bars(describeHabit(habit), barsOf(habit))
		}
		return charts
	case roundCount(s.match) < fewRounds:
		text = i18n.T("rps.habits.tooFew")
	default:
		text = i18n.T("rps.habits.none")
	}
	return []app.UI{app.P().Text(text)}
}

func describeHabit(h predict.Habit) string {
	key := "rps.habits.often"
	if h.Times == 0 {
		key = "rps.habits.never"
	} else if h.Seldom {
		key = "rps.habits.seldom"
	}
	howOften := i18n.T(key, "share", i18n.Percent(float64(h.Times)/float64(h.Of), 0), "times", h.Times, "of", h.Of)
	return i18n.T("rps.habit."+string(h.Act), "when", i18n.T("rps.cue."+string(h.Cue)), "howOften", howOften)
}

func barsOf(h predict.Habit) []ui.Bar {
	bars := make([]ui.Bar, len(h.Acts))
	for i, act := range h.Acts {
		share := float64(h.Counts[i]) / float64(h.Of)
		bars[i] = ui.Bar{Label: i18n.T("rps.act." + string(act)), Value: i18n.Percent(share, 0), Share: share, Strong: act == h.Act}
	}
	return bars
}
