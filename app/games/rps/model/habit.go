package model

import (
	"quartet/app/i18n"
	"quartet/rules/rps/predict"
)

// DescribeHabit puts a habit into one sentence.
func DescribeHabit(h predict.Habit) string {
	key := "rps.habits.often"
	if h.Times == 0 {
		key = "rps.habits.never"
	} else if h.Seldom {
		key = "rps.habits.seldom"
	}
	howOften := i18n.T(key, "share", i18n.Percent(float64(h.Times)/float64(h.Of), 0), "times", h.Times, "of", h.Of)
	return i18n.T("rps.habit."+string(h.Act), "when", i18n.T("rps.cue."+string(h.Cue)), "howOften", howOften)
}
