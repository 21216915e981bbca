package practice

import (
	"cmp"
	"strings"

	"quartet/app/i18n"
)

// caption returns what the coach has to say, with the style sheet's name for its tone.
func (p *page[P, D]) caption(s *Snapshot[P, D]) (text, tone string) {
	switch {
	case s.Err != nil:
		return p.explain(s.Err), "refusal"
	case s.Busy && !p.env().Engine.Ready():
		return i18n.T("coach.loading"), "advice"
	case s.Phase == Opening:
		return i18n.T("stage.loading"), "plain"
	case s.Phase == Solved:
		return sentences(i18n.T("practice.right"), s.Reason, p.trainer.program.whatFollows(s.Problem, p.trainer.missed)), "right"
	case s.Phase == Showing && s.Move == "":
		return i18n.T("practice.lineEnd"), "advice"
	case s.Phase == Showing:
		return s.Reason, "advice"
	case s.Move != "":
		return sentences(s.Reason, i18n.T("practice.wrong")), "refusal"
	}
	task := cmp.Or(s.Problem.task, p.view.Task(s.Position))
	if s.Problem.unclear {
		task = sentences(task, i18n.T("practice.unclear"))
	}
	return task, "advice"
}

func sentences(all ...string) string { return strings.TrimSpace(strings.Join(all, " ")) }

// whatFollows says what follows from solving a problem, or "". missed tells whether that took more than one try.
func (p *Program) whatFollows(problem *Problem, missed bool) string {
	switch puzzle := p.puzzleOf(problem); {
	case problem.endsSet() && missed:
		return i18n.T("practice.toPass")
	case problem.endsSet():
		return i18n.T("practice.setDone")
	case puzzle == nil:
		return ""
	case problem.unclear:
		return i18n.T("practice.retired")
	case puzzle.Learned():
		return i18n.T("practice.nowLearned")
	default:
		return i18n.T("practice.returns", "count", daysToWait(puzzle, p.env.Today()))
	}
}
