package mines

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A pace is how quickly a game was played.
type pace struct {
	millis int
	model.Effort
}

func paceOf(r saved.Result) pace { return pace{r.Millis, model.EffortOf(r)} }

// A metric is a figure by which games are compared.
type metric struct {
	key   string // of its name
	of    func(pace) (value float64, ok bool)
	write func(float64) string
	low   bool // the lowest value is the best
}

var (
	duration = metric{
		key:   "mines.time",
		of:    func(p pace) (float64, bool) { return float64(p.millis), true },
		write: func(millis float64) string { return i18n.ExactSeconds(int(millis)) },
		low:   true,
	}
	speed = metric{
		key:   "mines.speed",
		of:    func(p pace) (float64, bool) { return ratio(1000*p.Work, p.millis) },
		write: func(value float64) string { return i18n.Decimal(value, 2) },
	}
	efficiency = metric{
		key:   "mines.efficiency",
		of:    func(p pace) (float64, bool) { return ratio(p.Work, p.Clicks) },
		write: func(value float64) string { return i18n.Percent(value, 0) },
	}
	metrics = []metric{duration, speed, efficiency}
)

func ratio(a, b int) (value float64, ok bool) { return float64(a) / float64(max(b, 1)), b > 0 }

func (m metric) figure(p pace) ui.Figure {
	figure := ui.Figure{Label: i18n.T(m.key), Value: ui.NoFigure}
	if value, ok := m.of(p); ok {
		figure.Value = m.write(value)
	}
	return figure
}

// The wins that a metric has a series for.
const (
	allWins       = "all"
	flaggedWins   = "flags"
	unflaggedWins = "no-flags"
)

// series names the metric's values in a tally. Stored tallies have these names.
func (m metric) series(wins string) saved.Measure { return saved.Measure(m.key + " " + wins) }

// records names the series that the table of records shows.
func (m metric) records() []saved.Measure {
	return []saved.Measure{m.series(flaggedWins), m.series(unflaggedWins)}
}

// paceFigures gives the metrics of an unaided win whose clicks were counted.
func paceFigures(r saved.Result) map[saved.Measure]float64 {
	p := paceOf(r)
	if r.Assisted || r.Status != game.Won || p.Clicks == 0 {
		return nil
	}
	kind := unflaggedWins
	if p.Flags > 0 {
		kind = flaggedWins
	}
	figures := map[saved.Measure]float64{}
	for _, m := range metrics {
		if value, ok := m.of(p); ok {
			figures[m.series(allWins)], figures[m.series(kind)] = value, value
		}
	}
	return figures
}

func (m metric) record(t saved.Tally, wins string) string {
	switch s, ok := t.Series[m.series(wins)]; {
	case !ok:
		return ui.NoFigure
	case m.low:
		return m.write(s.Low)
	default:
		return m.write(s.High)
	}
}

func (m metric) trend(t saved.Tally) app.UI {
	return ui.Trend(i18n.T(m.key), t.Series[m.series(allWins)].Latest, m.write)
}

// paceDetails names the setting that shows a mode's speed and efficiency. Campo Minato has none.
func paceDetails(mode string) string {
	if measure(mode) != saved.LowTime {
		return ""
	}
	return figuresSetting
}

// paceRecords draws the records and trends of the unaided wins whose clicks were counted, if there are any.
func paceRecords(t saved.Tally) app.UI {
	_, anyWins := t.Series[duration.series(allWins)]
	return ui.When(anyWins, func() app.UI {
		heading := func(scope, text string) app.UI { return app.Elem("th").Attr("scope", scope).Text(text) }
		rows := []app.UI{ui.Element("tr",
			heading("col", i18n.T("mines.best")),
			heading("col", i18n.T("mines.records.flags")),
			heading("col", i18n.T("mines.records.noFlags")),
		)}
		for _, m := range metrics {
			rows = append(rows, ui.Element("tr",
				heading("row", i18n.T(m.key)),
				ui.Text("td", m.record(t, flaggedWins)),
				ui.Text("td", m.record(t, unflaggedWins)),
			))
		}
		return ui.Card(i18n.T("mines.records.title"),
			ui.Element("table.pace-records", ui.Element("tbody", rows...)),
			speed.trend(t),
			efficiency.trend(t),
		)
	})
}

// paceLine is a game's line of figures in the history, or "" if its clicks were not counted.
func paceLine(r saved.Result) string {
	p := paceOf(r)
	if p.Clicks == 0 {
		return ""
	}
	var words []string
	for _, figure := range []ui.Figure{speed.figure(p), efficiency.figure(p)} {
		words = append(words, figure.Label+"\u00a0"+figure.Value)
	}
	if p.Flags == 0 && r.Status == game.Won {
		words = append(words, i18n.T("mines.records.noFlags"))
	}
	return strings.Join(words, " · ")
}
