package stats

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// averageTimes returns the mean times of the last five and the last twelve wins, once there are so many.
func averageTimes(t saved.Tally) (figures []ui.Figure) {
	times := t.Series[saved.LowTime].Latest
	for _, wins := range []int{5, 12} {
		if len(times) >= wins {
			mean := runningMeans(times, wins)[len(times)-1]
			figures = append(figures, ui.Figure{Label: i18n.T("stats.averageOf", "number", wins), Value: i18n.Seconds(int(mean))})
		}
	}
	return figures
}

// bestTimes draws how the record has fallen, as steps along the calendar. It needs two records at least.
func bestTimes(bests []saved.BestTime, zone *time.Location) app.UI {
	first, last := bests[0], bests[len(bests)-1]
	var steps []ui.Point
	var dots []app.UI
	for i, best := range bests {
		at := ui.Point{
			X: float64(best.Ended-first.Ended) / float64(max(last.Ended-first.Ended, 1)),
			Y: float64(best.Millis) / float64(first.Millis),
		}
		if i > 0 {
			steps = append(steps, ui.Point{X: at.X, Y: steps[len(steps)-1].Y})
		}
		steps = append(steps, at)
		dots = append(dots, ui.Dot("record", at))
	}

	date := func(b saved.BestTime) string { return i18n.Date(time.UnixMilli(b.Ended).In(zone)) }
	axes := ui.Axes{
		Caption: i18n.T("stats.bestTimes"),
		Top:     i18n.Seconds(first.Millis),
		Bottom:  i18n.Seconds(0),
		Left:    date(first),
		Right:   date(last),
	}
	record := i18n.Seconds(last.Millis)
	label := i18n.T("stats.bestTimesAbout", "first", axes.Top, "from", axes.Left, "best", record, "to", axes.Right)
	return axes.Around(ui.Line(label, steps, dots...))
}
