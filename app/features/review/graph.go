package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// graph draws the outlook through the game, with the slider that scrubs it.
func (p *page[P, D]) graph(s *Snapshot[P, D]) app.UI {
	x := func(move int) float64 { return float64(move) / float64(max(len(s.Moves), 1)) }
	var points []ui.Point
	for i, note := range s.Notes {
		if note != nil {
			points = append(points, ui.Point{X: x(i), Y: note.Outlook})
		}
	}
	if n := len(points); n > 0 {
		points = append(points, ui.Point{X: x(len(s.Notes)), Y: points[n-1].Y})
	}
	marks := []app.UI{ui.Rule("cursor", x(s.At))}
	for _, i := range s.keyMoments(markedMoments) {
		marks = append(marks, ui.Dot(string(s.Notes[i].Grade), ui.Point{X: x(i), Y: s.Notes[i].Outlook}))
	}
	axes := ui.Axes{
		Caption: i18n.T("review.graph"),
		Top:     i18n.T("review.well"),
		Bottom:  i18n.T("review.badly"),
		Left:    i18n.T("review.number", "number", 1),
		Right:   i18n.T("review.number", "number", max(len(s.Moves), 1)),
	}
	return axes.Around(ui.Block("graph",
		ui.Line(axes.Caption, points, marks...),
		&scrubber{Last: len(s.Moves), At: s.At, Text: p.stepName(s), goTo: p.goTo, leave: p.review.Leave},
	))
}

// scrubber is the slider. It sets its value last: go-app sets attributes in no
// fixed order, and a value above the maximum of the moment would be cut down.
type scrubber struct {
	app.Compo
	Last, At int
	Text     string

	goTo  func(at int)
	leave func()
}

func (s *scrubber) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *scrubber) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { s.JSValue().Set("value", s.At) })
}

func (s *scrubber) Render() app.UI {
	return app.Input().ID("scrubber").Type("range").Min(0).Max(s.Last).
		Aria("label", i18n.T("review.scrub")).Aria("valuetext", s.Text).OnInput(s.onInput).OnKeyDown(s.onKey)
}

func (s *scrubber) onInput(ctx app.Context, _ app.Event) {
	s.goTo(ctx.JSSrc().Get("valueAsNumber").Int())
}

func (s *scrubber) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Escape" {
		s.leave()
	}
}
