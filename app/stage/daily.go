package stage

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// openDaily shows today's game, the streaks, and a calendar of past days.
func (s *Seat) openDaily() {
	shown := s.Table.Today()
	ui.OpenDialog(i18n.T("daily.title"), func() app.UI {
		today, days := s.Table.Today(), s.Days()
		current, longest := days.Streaks(today)
		return app.Div().Class("stack").Body(
			app.P().Class("muted").Text(i18n.T("daily.about")),
			ui.Button{ID: "daily-today", Label: i18n.T("daily.play"), Look: ui.Primary, Do: func() { s.StartDaily(s.Table.Today()) }}.UI(),
			ui.Figures(
				ui.Figure{Label: i18n.T("daily.streak"), Value: i18n.Number(current)},
				ui.Figure{Label: i18n.T("daily.longest"), Value: i18n.Number(longest)},
			),
			s.calendar(&shown, today, days),
		)
	})
}

// calendar draws the month of the day shown, which its buttons change.
func (s *Seat) calendar(shown *day.Day, today day.Day, days Days) app.UI {
	first := *shown - day.Day(shown.Time().Day()-1)
	next := day.Of(first.Time().AddDate(0, 1, 0))

	var cells []app.UI
	for initial := range strings.FieldsSeq(i18n.T("daily.weekdays")) {
		cells = append(cells, app.Span().Aria("hidden", "true").Text(initial))
	}
	for range (first.Time().Weekday() + 7 - time.Monday) % 7 {
		cells = append(cells, app.Span())
	}
	for d := first; d < next; d++ {
		cells = append(cells, s.dayButton(d, today, days[d].Status))
	}
	turn := func(icon, label string, to day.Day, possible bool) app.UI {
		id := "month-" + to.String()
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !possible, Do: func() { *shown = to }}.UI()
	}
	return app.Div().Class("calendar").Body(
		app.Div().Class("calendar-head").Body(
			turn("left", i18n.T("daily.earlier"), first-1, first > day.First),
			app.H3().Aria("live", "polite").Text(i18n.Month(first.Time())),
			turn("right", i18n.T("daily.later"), next, next <= today),
		),
		app.Div().Class("calendar-days").Body(cells...),
	)
}

func (s *Seat) dayButton(d, today day.Day, status game.Status) app.UI {
	number := strconv.Itoa(d.Time().Day())
	if d > today {
		return app.Span().Aria("hidden", "true").Text(number)
	}
	label := i18n.Date(d.Time())
	if status != "" {
		label += ", " + i18n.T("status."+string(status))
	}
	button := ui.Button{ID: "day-" + d.String(), Label: number, Look: "day", Do: func() { s.StartDaily(d) }}.UI()
	if d == today {
		button.Aria("current", "date")
	}
	return button.Aria("label", label).DataSet("status", string(status))
}
