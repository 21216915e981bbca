package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// stepCard draws what the coach says of the move that the player has stepped to.
func (p *page[P, D]) stepCard(s *Snapshot[P, D]) app.UI {
	heading := p.heading(s)
	if s.ClockRuns() {
		return ui.Element("div#verdict.verdict", ui.Block("verdict-head", heading), p.clock(s))
	}
	return app.Div().ID("verdict").Class("verdict").DataSet("grade", string(s.grade())).Body(
		ui.Block("verdict-head",
			heading,
			judgement(s),
			ui.When(p.drills != nil && s.Note.Faulty(), func() app.UI { return p.tryLink("try-move", ui.Inline, s.At+1) }),
		),
		ui.Text("p", comment(s)),
		p.evidence(s),
		ui.When(s.Summary == nil && s.Err == nil, func() app.UI { return p.working(s) }),
	)
}

func (p *page[P, D]) evidence(s *Snapshot[P, D]) app.UI {
	return ui.When(p.view.Evidence != nil, func() app.UI { return p.view.Evidence(s) })
}

// heading draws the step's number. The board shows its move, which only screen readers need to have named.
func (p *page[P, D]) heading(s *Snapshot[P, D]) app.UI {
	if s.Move == "" {
		return ui.Text("h2", p.stepName(s))
	}
	return ui.Element("h2",
		app.Elem("span").Aria("hidden", "true").Text(i18n.T("review.number", "number", s.At+1)),
		ui.ScreenReaderText(p.stepName(s)),
	)
}

func (p *page[P, D]) stepName(s *Snapshot[P, D]) string {
	if s.Move == "" {
		return i18n.T("review.end", "count", s.At)
	}
	return i18n.T("review.move", "number", s.At+1, "total", len(s.Moves), "move", p.view.MoveName(s.Move))
}

// comment is what the coach says of the step.
func comment[P, D any](s *Snapshot[P, D]) string {
	switch f, telling := s.Finding(); {
	case telling:
		return f.Text
	case s.Remark != nil:
		return s.Remark.Text + " " + s.Remark.Why
	case s.Note != nil:
		return s.Note.Reason
	case s.Move == "" && s.At > 0:
		return i18n.T("review.explore")
	}
	return ""
}

// grade returns that of the step's move, or "" if it has none, or a remark stands in its note's place.
func (s *Snapshot[P, D]) grade() game.Grade {
	if s.Note == nil || s.Remark != nil {
		return ""
	}
	return s.Note.Grade
}

// judgement draws the grade of the step's move, with its cost.
func judgement[P, D any](s *Snapshot[P, D]) app.UI {
	grade := s.grade()
	return ui.When(grade != "", func() app.UI {
		return ui.Block("judgement",
			gradeBadge(grade, gradeName(grade)),
			ui.Text("span#cost.muted", costText(s.Summary.Cost(s.At))),
		)
	})
}

// costText writes a cost in points of skill, or gives "" if it is too small to show.
func costText(cost float64) string {
	switch {
	case cost < 0.05:
		return ""
	case cost < 0.95:
		return i18n.T("review.cost", "points", i18n.Decimal(cost, 1))
	}
	return i18n.T("review.cost", "points", i18n.Points(cost/100))
}

func gradeName(grade game.Grade) string { return i18n.T("grade." + string(grade)) }

func gradeBadge(grade game.Grade, label string) app.UI {
	return app.Elem("span").Class("grade").DataSet("grade", string(grade)).Body(ui.Icon(string(grade)), ui.Text("span", label))
}

// transport draws the buttons that step through the moves, and the way back to the findings.
func (p *page[P, D]) transport(s *Snapshot[P, D]) app.UI {
	button := func(id, icon, label string, enabled bool, do func()) app.UI {
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !enabled, Do: do}.UI()
	}
	play := button("replay-play", "play", i18n.T("review.play"), len(s.Moves) > 0, p.review.Play)
	if s.Playing {
		play = button("replay-play", "pause", i18n.T("review.pause"), true, p.review.Pause)
	}
	return ui.Block("stage-controls transport",
		button("replay-first", "first", i18n.T("review.first"), s.At > 0, func() { p.goTo(0) }),
		button("replay-back", "left", i18n.T("review.back"), s.At > 0, func() { p.step(-1) }),
		play,
		button("replay-forward", "right", i18n.T("review.forward"), s.Move != "", func() { p.step(1) }),
		ui.Button{ID: "review-findings", Label: i18n.T("review.findings"), Disabled: s.Summary == nil, Do: p.resumeStory}.UI(),
	)
}
