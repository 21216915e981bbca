package ui

import (
	"slices"
	"strconv"
	"strings"

	"quartet/app/i18n"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Bar is one row of a bar chart.
type Bar struct {
	Label, Value string
	Share        float64 // of the full width, from 0 to 1
	Strong       bool    // it is the one to look at
}

// Bars draws a bar chart that reads as a table.
func Bars(caption string, bars []Bar) app.UI {
	rows := make([]app.UI, len(bars))
	for i, bar := range bars {
		rows[i] = app.Elem("tr").DataSet("strong", strconv.FormatBool(bar.Strong)).Body(
			app.Elem("th").Attr("scope", "row").Text(bar.Label),
			Element("td", Block("bar",
				SVG("svg", "aria-hidden", "true").Body(
					SVG("rect", "width", coordinate(max(bar.Share, 0.01))+"%", "height", "100%", "rx", "4"),
				),
				Text("span", bar.Value),
			)),
		)
	}
	return Element("table.bars", Text("caption", caption), Element("tbody", rows...))
}

// Distribution draws how often each number from 1 up has come, with the commonest standing out.
func Distribution(caption string, counts []int) app.UI {
	most := max(slices.Max(counts), 1)
	bars := make([]Bar, len(counts))
	for i, count := range counts {
		bars[i] = Bar{
			Label:  strconv.Itoa(i + 1),
			Value:  i18n.Number(count),
			Share:  float64(count) / float64(most),
			Strong: count == most,
		}
	}
	return Bars(caption, bars)
}

// Columns draws a small upright bar chart, as a picture with a label.
func Columns(label string, bars []Bar) app.UI {
	return app.Div().Class("columns").Role("img").Aria("label", label).Body(Each(bars, func(bar Bar) app.UI {
		height := max(bar.Share, 0.08)
		return app.Div().DataSet("strong", strconv.FormatBool(bar.Strong)).Body(
			SVG("svg").Body(SVG("rect", "y", coordinate(1-height)+"%", "width", "100%", "height", coordinate(height)+"%", "rx", "1")),
			app.Text(bar.Label),
		)
	})...)
}

// A Point is a place on a [Line] chart. Both coordinates run from 0 to 1, Y upwards.
type Point struct {
	X, Y float64
}

// maxPoints is as many points as a small chart can tell apart.
const maxPoints = 240

// Line draws a line through points, with more SVG over it, as a picture with a label.
func Line(label string, points []Point, over ...app.UI) app.UI {
	var path strings.Builder
	step := len(points)/maxPoints + 1
	for i, p := range points {
		if i%step == 0 || i == len(points)-1 {
			path.WriteString(" " + coordinate(p.X) + "," + coordinate(1-p.Y))
		}
	}
	line, area := path.String(), ""
	if len(points) > 0 {
		area = coordinate(points[0].X) + ",100" + line + " " + coordinate(points[len(points)-1].X) + ",100"
	}
	chart := SVG("svg", "class", "line-chart", "viewBox", "0 0 100 100", "preserveAspectRatio", "none")
	return chart.Attr("role", "img").Attr("aria-label", label).Body(
		SVG("polygon", "points", area),
		SVG("polyline", "points", line),
		SVG("g").Body(over...),
	)
}

// Axes are the words around a [Line] chart: its caption, and what each end of each axis stands for.
type Axes struct {
	Caption     string
	Top, Bottom string
	Left, Right string
}

// Around draws the axes around a chart. Screen readers skip their ends, since the chart has a label.
func (a Axes) Around(chart app.UI) app.UI {
	axis := func(class, from, to string) app.UI {
		return app.Div().Class("muted", class).Aria("hidden", "true").Body(Text("span", from), Text("span", to))
	}
	return Element("figure.axes",
		Text("figcaption", a.Caption),
		axis("y-axis", a.Top, a.Bottom),
		chart,
		axis("x-axis", a.Left, a.Right),
	)
}

// Rule draws an upright line across a [Line] chart.
func Rule(class string, x float64) app.UI {
	return SVG("path", "class", class, "d", "M"+coordinate(x)+" 0v100")
}

// Dot draws a dot on a [Line] chart. It is a line of no length, whose cap
// keeps its shape however the chart is stretched.
func Dot(class string, p Point) app.UI {
	return SVG("path", "class", "dot "+class, "d", "M"+coordinate(p.X)+" "+coordinate(1-p.Y)+"h0.001")
}

func coordinate(share float64) string {
	return strconv.FormatFloat(100*share, 'f', 1, 64)
}

// trendLength is how many values a trend shows.
const trendLength = 50

// Trend draws the latest values as a line between axes, if there are two or more. Its caption begins with name, which may be "".
func Trend(name string, values []float64, write func(float64) string) app.UI {
	if len(values) < 2 {
		return app.Text("")
	}
	values = values[max(len(values)-trendLength, 0):]
	caption := i18n.T("stats.trend", "count", len(values))
	if name != "" {
		caption = name + " · " + caption
	}
	low, high := slices.Min(values), slices.Max(values)
	if low == high { // a level line runs along the top
		low = 0
	}
	points := make([]Point, len(values))
	for i, value := range values {
		points[i].X = float64(i) / float64(len(values)-1)
		if high > low {
			points[i].Y = (value - low) / (high - low)
		}
	}
	last := write(values[len(values)-1])
	axes := Axes{Caption: caption, Bottom: write(low), Left: i18n.T("stats.earliest"), Right: i18n.T("stats.latest", "last", last)}
	if high > low {
		axes.Top = write(high)
	}
	label := i18n.T("stats.span", "first", write(values[0]), "last", last, "low", write(slices.Min(values)), "high", write(high))
	return axes.Around(Line(label, points, Dot("latest", points[len(points)-1])))
}
