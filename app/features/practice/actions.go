package practice

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// actions draws the buttons at the foot. The one that leads on is the last.
func (p *page[P, D]) actions(s *Snapshot[P, D]) []app.UI {
	t := p.trainer
	show := func(id, label string) app.UI { return ui.Button{ID: id, Label: label, Do: func() { t.Show(0) }}.UI() }
	step := func(id, icon, label string, by int, enabled bool) app.UI {
		do := func() { t.Show(t.snapshot.Step + by) }
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !enabled, Do: do}.UI()
	}
	switch {
	case s.Phase == Opening && errors.Is(s.Err, engine.ErrUnavailable):
		return []app.UI{ui.Button{ID: "retry", Label: i18n.T("boot.retry"), Do: func() { t.run(t.open) }}.UI()}
	case s.Phase == Opening:
		return nil
	case s.Phase == Asking:
		return []app.UI{show("show-answer", i18n.T("practice.answer"))}
	case s.Problem.rule != "":
		return []app.UI{p.onward(s.Problem)}
	case s.Phase == Solved && s.Problem.endsSet() && !t.missed:
		another := ui.Button{ID: "another-set", Label: i18n.T("practice.anotherSet")}.Link(s.Problem.anotherSet)
		return []app.UI{another, p.onward(s.Problem)}
	case s.Phase == Solved:
		return []app.UI{show("show-line", i18n.T("practice.line")), p.onward(s.Problem)}
	}
	return []app.UI{
		step("line-back", "left", i18n.T("review.back"), -1, s.Step > 0),
		step("line-forward", "right", i18n.T("review.forward"), 1, s.Move != ""),
		p.onward(s.Problem),
	}
}

// onward draws the way to the next exercise or, after the last, to where the player began.
func (p *page[P, D]) onward(problem *Problem) app.UI {
	t := p.trainer
	button := ui.Button{ID: "exercise-next", Label: i18n.T("practice.next"), Look: ui.Primary, Do: t.leave}
	to := problem.next
	switch due, _ := t.program.Today(); {
	case t.address.Try != "":
		button.Label = i18n.T("practice.finish")
		return button.UI()
	case problem.rule != "":
		button.Label = i18n.T("practice.yourTurn")
	case problem.isPuzzle != nil && len(due) > 0:
		to = t.program.addressOf(due[0])
	case problem.endsSet() && t.missed:
		button.Label, to = i18n.T("practice.oneMore"), problem.anotherSet
		to.Show = t.address.Show
	case to.Path == "":
		button.Label, to.Path = i18n.T("practice.finish"), Path
	}
	return button.Link(to)
}
