package mines

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/stats"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A metric is a figure by which games are compared.
type metric struct {
	key   string // of its name
	of    func(store.Result) (value float64, ok bool)
	write func(float64) string
	best  func([]float64) float64
}

var (
	duration = metric{
		key:   "mines.time",
		of:    func(r store.Result) (float64, bool) { return float64(r.Millis), true },
		write: func(millis float64) string { return i18n.Seconds(int(millis)) },
		best:  slices.Min[[]float64],
	}
	speed = metric{
		key:   "mines.speed",
		of:    func(r store.Result) (float64, bool) { return ratio(1000*r.Effort.Work, r.Millis) },
		write: func(value float64) string { return i18n.Decimal(value, 2) },
		best:  slices.Max[[]float64],
	}
	efficiency = metric{
		key:   "mines.efficiency",
		of:    func(r store.Result) (float64, bool) { return ratio(r.Effort.Work, r.Effort.Clicks) },
		write: func(value float64) string { return i18n.Percent(value, 0) },
		best:  slices.Max[[]float64],
	}
)

func ratio(a, b int) (value float64, ok bool) { return float64(a) / float64(max(b, 1)), b > 0 }

func (m metric) figure(r store.Result) ui.Figure {
	figure := ui.Figure{Label: i18n.T(m.key), Value: noFigure}
	if value, ok := m.of(r); ok {
		figure.Value = m.write(value)
	}
	return figure
}

// values returns the figure of each result that has it.
func (m metric) values(results []*store.Result) (values []float64) {
	for _, r := range results {
		if value, ok := m.of(*r); ok {
			values = append(values, value)
		}
	}
	return values
}

func (m metric) record(results []*store.Result) string {
	if values := m.values(results); values != nil {
		return m.write(m.best(values))
	}
	return noFigure
}

// paceRecords draws the records and trends of the unaided wins whose clicks were counted, if there are any.
func paceRecords(results []*store.Result) app.UI {
	var wins, flagged, unflagged []*store.Result
	for _, r := range results {
		if !r.Counts() || r.Assisted || r.Status != game.Won || r.Effort.Clicks == 0 {
			continue
		}
		if wins = append(wins, r); r.Effort.Flags > 0 {
			flagged = append(flagged, r)
		} else {
			unflagged = append(unflagged, r)
		}
	}
	return ui.When(wins != nil, func() app.UI {
		heading := func(scope, text string) app.UI { return app.Th().Attr("scope", scope).Text(text) }
		rows := []app.UI{app.Tr().Body(
			heading("col", i18n.T("mines.best")), heading("col", i18n.T("mines.records.flags")), heading("col", i18n.T("mines.records.noFlags")),
		)}
		for _, m := range []metric{duration, speed, efficiency} {
			rows = append(rows, app.Tr().Body(heading("row", i18n.T(m.key)), app.Td().Text(m.record(flagged)), app.Td().Text(m.record(unflagged))))
		}
		return ui.Card(i18n.T("mines.records.title"),
			app.Table().Class("pace-records").Body(app.TBody().Body(rows...)),
			stats.Trend(i18n.T(speed.key), speed.values(wins), speed.write),
			stats.Trend(i18n.T(efficiency.key), efficiency.values(wins), efficiency.write),
		)
	})
}

// paceLine is a game's line of figures in the history, or "" if its clicks were not counted.
func paceLine(r store.Result) string {
	if r.Effort.Clicks == 0 {
		return ""
	}
	var parts []string
	for _, figure := range []ui.Figure{speed.figure(r), efficiency.figure(r)} {
		parts = append(parts, figure.Label+"\u00a0"+figure.Value)
	}
	if r.Effort.Flags == 0 && r.Status == game.Won {
		parts = append(parts, i18n.T("mines.records.noFlags"))
	}
	return strings.Join(parts, " · ")
}
