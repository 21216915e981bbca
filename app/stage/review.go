package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// How many of a game's mistakes get a mark on the graph, and a button.
const (
	markedMistakes = 40
	listedMistakes = 5
)

// replayPage is the review screen, which is the same for every game.
type replayPage struct {
	app.Compo
	Props

	stopKeys func()
}

func (p *replayPage) OnMount(app.Context) { p.stopKeys = ui.OnKey(p.onKey) }

func (p *replayPage) OnDismount() {
	if p.stopKeys != nil {
		p.stopKeys()
	}
}

func (p *replayPage) onKey(key string, e app.Event) bool {
	r := p.Seat.replay
	switch {
	case r == nil || ui.Within(e, `#board [tabindex="0"]`).Truthy() && key != "Escape": // there the arrows pan
		return false
	case key == "ArrowLeft":
		p.step(-1)
	case key == "ArrowRight":
		p.step(1)
	case key == "Escape":
		p.close()
	default:
		return false
	}
	ui.Redraw()
	return true
}

func (p *replayPage) step(by int) { p.goTo(p.Seat.replay.at + by) }

func (p *replayPage) goTo(at int) {
	r := p.Seat.replay
	r.pause()
	r.show(at)
	ui.Announce(p.heading(r) + " " + p.comment(r))
}

func (p *replayPage) onScrub(ctx app.Context, _ app.Event) {
	if at, err := strconv.Atoi(ctx.JSSrc().Get("value").String()); err == nil && p.Seat.replay != nil {
		p.goTo(at)
	}
}

func (p *replayPage) close() {
	p.Seat.closeReplay()
	ui.Focus("#review", "#board")
}

func (p *replayPage) playOn() {
	record := p.Seat.replay.game.Record
	record.Moves = record.Moves[:p.Seat.replay.at]
	p.Seat.closeReplay()
	p.Seat.Open(record)
}

func (p *replayPage) Render() app.UI {
	r := p.Seat.replay
	if r == nil { // closed since the frame last drew; the frame is about to replace this page
		return app.Div()
	}
	scene := r.current()
	observer, observes := p.Seat.Coach.(Observer)
	grade := ""
	if scene.Note != nil {
		grade = string(scene.Note.Grade)
	}
	return app.Div().Class("stage replay").Body(
		app.Div().Class("stage-status").Body(
			p.totals(r),
			ui.Button{ID: "review-method", Label: i18n.T("help.coach"), Icon: "help", Look: ui.Bare, Do: func() {
				ui.OpenDialog(i18n.T("help.coach"), p.Seat.method)
			}}.UI(),
			ui.Button{ID: "review-close", Label: i18n.T("action.close"), Do: p.close}.UI(),
		),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(p.Seat.View.Picture(scene)),
		app.Div().ID("verdict").Class("verdict").DataSet("grade", grade).Body(
			app.H2().Body(
				app.Span().Text(p.heading(r)),
				ui.When(grade != "", func() app.UI { return gradeBadge(scene.Note.Grade, i18n.T("grade."+grade)) }),
			),
			app.P().Text(p.comment(r)),
		),
		app.Div().Class("stage-controls").Body(p.graph(r), p.transport(r)),
		app.Div().Class("replay-more stack").TabIndex(0).Role("group").Aria("label", i18n.T("review.more")).Body(
			p.mistakes(r),
			ui.When(observes, func() app.UI { return observer.Observations(scene, r.last) }),
		),
	)
}

func (p *replayPage) totals(r *replay) app.UI {
	skillText, luckText := "–", "–"
	if skill, luck, ok := r.totals(); ok {
		skillText, luckText = i18n.Percent(skill, 0), i18n.Percent(luck, 0)
	}
	return ui.Figures(
		ui.Figure{Label: i18n.T("review.skill"), Value: skillText},
		ui.Figure{Label: i18n.T("review.luck"), Value: luckText},
	)
}

func (p *replayPage) heading(r *replay) string {
	if r.at == r.line.Len() {
		return i18n.T("review.end", "count", r.at)
	}
	return i18n.T("review.move", "number", r.at+1, "total", r.line.Len(), "move", p.Seat.View.MoveName(r.scene.Move))
}

// comment is what the coach says of the scene.
func (p *replayPage) comment(r *replay) string {
	scene := r.current()
	switch done := len(r.notes); {
	case scene.Note != nil:
		return scene.Note.Reason
	case r.at < done:
		return ""
	case r.failure != "":
		return r.failure
	case done < r.line.Len():
		return i18n.T("review.working", "done", done, "total", r.line.Len())
	}
	return summary(r)
}

// summary tells skill from luck in a sentence or two.
func summary(r *replay) string {
	_, luck, ok := r.totals()
	if !ok {
		return i18n.T("review.nothing")
	}
	play := i18n.T("review.faultless")
	if faults := len(r.costliest(len(r.notes))); faults > 0 {
		play = i18n.T("review.faults", "count", faults)
	}
	switch {
	case luck < 0.25:
		return play + " " + i18n.T("review.unlucky")
	case luck > 0.75:
		return play + " " + i18n.T("review.lucky")
	}
	return play + " " + i18n.T("review.evenLuck")
}

func gradeBadge(grade game.Grade, label string) app.UI {
	return app.Span().Class("grade").DataSet("grade", string(grade)).Body(ui.Icon(string(grade)), app.Span().Text(label))
}

// graph draws the outlook through the game, with the slider that scrubs it.
func (p *replayPage) graph(r *replay) app.UI {
	x := func(move int) float64 { return float64(move) / float64(max(r.line.Len(), 1)) }
	var points []ui.Point
	for i, note := range r.notes {
		if note != nil {
			points = append(points, ui.Point{X: x(i), Y: note.Outlook})
		}
	}
	if n := len(points); n > 0 {
		points = append(points, ui.Point{X: x(len(r.notes)), Y: points[n-1].Y})
	}
	marks := []app.UI{ui.Rule("cursor", x(r.at))}
	for _, i := range r.costliest(markedMistakes) {
		marks = append(marks, ui.Dot(string(r.notes[i].Grade), ui.Point{X: x(i), Y: r.notes[i].Outlook}))
	}
	working := len(r.notes) < r.line.Len() && r.failure == ""
	return app.Div().Class("graph").Body(
		ui.Line(i18n.T("review.graph"), points, marks...),
		&scrubber{Last: r.line.Len(), At: r.at, Text: p.heading(r), page: p},
		ui.When(working, func() app.UI {
			return app.Progress().Max(r.line.Len()).Attr("value", len(r.notes)).Aria("label", i18n.T("action.review"))
		}),
	)
}

// scrubber is the slider. It sets its value last: go-app sets attributes in no
// fixed order, and a value above the maximum of the moment would be cut down.
type scrubber struct {
	app.Compo
	Last, At int
	Text     string

	page *replayPage
}

func (s *scrubber) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *scrubber) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { s.JSValue().Set("value", s.At) })
}

func (s *scrubber) Render() app.UI {
	return app.Input().ID("scrubber").Type("range").Min(0).Max(s.Last).
		Aria("label", i18n.T("review.scrub")).Aria("valuetext", s.Text).OnInput(s.page.onScrub).OnKeyDown(s.onKey)
}

func (s *scrubber) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Escape" {
		s.page.close()
	}
}

func (p *replayPage) transport(r *replay) app.UI {
	button := func(id, icon, label string, enabled bool, do func()) app.UI {
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !enabled, Do: do}.UI()
	}
	play := button("replay-play", "play", i18n.T("review.play"), r.line.Len() > 0, func() { p.Seat.replay.play() })
	if r.timer != nil {
		play = button("replay-play", "pause", i18n.T("review.pause"), true, func() { p.Seat.replay.pause() })
	}
	return app.Div().Class("transport").Body(
		button("replay-first", "first", i18n.T("review.first"), r.at > 0, func() { p.goTo(0) }),
		button("replay-back", "left", i18n.T("review.back"), r.at > 0, func() { p.step(-1) }),
		play,
		button("replay-forward", "right", i18n.T("review.forward"), r.at < r.line.Len(), func() { p.step(1) }),
		ui.Button{ID: "play-on", Label: i18n.T("review.playOn"), Disabled: r.scene.Position.Outcome().Over, Do: p.playOn}.UI(),
	)
}

// mistakes draws a button for each of the moves that cost most.
func (p *replayPage) mistakes(r *replay) app.UI {
	var buttons []app.UI
	for _, i := range r.costliest(listedMistakes) {
		grade := r.notes[i].Grade
		label := i18n.T("review.jump", "number", i+1, "grade", i18n.T("grade."+string(grade)))
		button := ui.Button{ID: "jump-" + strconv.Itoa(i), Label: label, Look: "chip", Do: func() { p.goTo(i) }}
		buttons = append(buttons, button.UI().Body(gradeBadge(grade, label)))
	}
	return app.Div().Class("row").Body(buttons...)
}
