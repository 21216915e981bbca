package word

import (
	"context"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// A question is all that the player can see of a game, and so all that the worker is told.
type question struct {
	List   string // its URL
	Rule   word.Rule
	Unique bool
	Rows   []word.Row
}

// A suggestion is the best guess, and how many answers it has to choose among.
type suggestion struct {
	solver.Guess
	Among int
}

// A finding is the verdict on a guess, and the answers that were left before it.
type finding struct {
	solver.Verdict
	Earlier []string
}

// A thinker runs in the worker. It keeps the solver that it made last.
type thinker struct {
	lists *shelf

	solver *solver.Solver
	list   string
	unique bool
}

func (t *thinker) prepare(q question) (*solver.Solver, solver.Options, error) {
	list, err := t.lists.listAt(q.List)
	if err != nil {
		return nil, solver.Options{}, err
	}
	if t.solver == nil || t.list != q.List || t.unique != q.Unique {
		t.list, t.unique = q.List, q.Unique
		t.solver, err = solver.New(list.ForCoach(q.Unique))
	}
	return t.solver, solver.Options{Rule: q.Rule, Opener: list.Language().Opener(list.Length(), q.Rule, q.Unique)}, err
}

func (t *thinker) advise(q question) (suggestion, error) {
	s, options, err := t.prepare(q)
	if err != nil {
		return suggestion{}, err
	}
	best, err := s.Best(q.Rows, options)
	if err != nil {
		return suggestion{}, err
	}
	left, err := s.Left(q.Rows)
	return suggestion{best, len(left)}, err
}

func (t *thinker) judge(q question) (finding, error) {
	s, options, err := t.prepare(q)
	if err != nil {
		return finding{}, err
	}
	verdict, err := s.Judge(q.Rows, options)
	if err != nil {
		return finding{}, err
	}
	earlier, err := s.Left(q.Rows[:len(q.Rows)-1])
	return finding{verdict, earlier}, err
}

// coach puts the solver's findings into words.
type coach struct {
	lists  *shelf
	advise worker.Job[question, suggestion]
	judge  worker.Job[question, finding]

	// findings are those on the guesses of the game that was reviewed last, as far as they have come.
	findings []finding
	reviewed word.Setup
}

func newCoach(lists *shelf) *coach {
	t := &thinker{lists: lists}
	known := []error{errNoList, solver.ErrNothingFits}
	return &coach{
		lists:  lists,
		advise: worker.Job[question, suggestion]{Name: "word.advise", Run: t.advise, Errors: known},
		judge:  worker.Job[question, finding]{Name: "word.judge", Run: t.judge, Errors: known},
	}
}

func (c *coach) question(p position) question {
	return question{List: c.lists.url(p.language, p.Length()), Rule: p.Setup().Rule, Unique: p.Setup().Unique, Rows: p.Rows()}
}

func (c *coach) Hint(ctx context.Context, at referee.Position) (stage.Advice, error) {
	s, err := c.advise.Call(ctx, c.question(at.(position)))
	if err != nil {
		return stage.Advice{}, err
	}
	return stage.Advice{Move: s.Word, Reason: s.reason(word.MaxGuesses - at.Moves())}, nil
}

func (s suggestion) reason(tries int) string {
	key := "word.hint.narrows"
	switch {
	case s.Among == 1:
		key = "word.hint.only"
	case s.Possible && (s.MostLeft <= 1 || tries == 1):
		key = "word.hint.candidate"
	case s.MostLeft <= 1:
		key = "word.hint.settles"
	}
	return i18n.T(key, "word", s.Word, "count", s.Among, "mean", i18n.Decimal(s.MeanLeft, 1))
}

// Judge's detail is the finding.
func (c *coach) Judge(ctx context.Context, before referee.Position, _ string, after referee.Position) (*stage.Note, error) {
	f, err := c.judge.Call(ctx, c.question(after.(position)))
	if err != nil {
		return nil, err
	}
	c.findings = append(c.findings[:min(before.Moves(), len(c.findings))], f)
	c.reviewed = after.(position).Setup()
	return &stage.Note{Verdict: f.Verdict.Verdict, Advice: stage.Advice{Move: f.Best.Word, Reason: f.reason(), Detail: f}}, nil
}

// riskWorthNaming is how much more often a guess must lose the game for that to be its chief fault.
const riskWorthNaming = 0.05

func (f finding) reason() string {
	switch {
	case f.Before == 0:
		return i18n.T("word.reason.unlisted")
	case f.Grade == game.Best && f.Before == 1:
		return i18n.T("word.reason.only")
	case f.Grade == game.Best:
		return i18n.T("word.reason.best", "count", f.Before)
	case f.Before == 1:
		return i18n.T("word.reason.missed", "better", f.Best.Word)
	case f.Played.Risk-f.Best.Risk >= riskWorthNaming:
		return i18n.T("word.reason.risk", "better", f.Best.Word, "betterRisk", i18n.Percent(f.Best.Risk, 0), "risk", i18n.Percent(f.Played.Risk, 0))
	case f.Grade == game.Good:
		return i18n.T("word.reason.good", "better", f.Best.Word, "loss", i18n.Decimal(f.Loss, 2))
	}
	return i18n.T("word.reason.slow", "better", f.Best.Word, "loss", i18n.Decimal(f.Loss, 2))
}
