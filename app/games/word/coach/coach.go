// Package coach is the word game's part of the engine: it runs the solver, and puts what it finds into words.
package coach

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// Register has a server answer the game's jobs. fetch gets the word lists.
func Register(s *engine.Server, fetch i18n.Fetch) {
	c := &coach{lists: model.ListCache{Fetch: fetch}}
	model.HintJob.Handle(s, c.hint)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] { return c })
}

// A coach keeps the solver that it made last.
type coach struct {
	lists model.ListCache

	solver *solver.Solver
	list   *lexicon.List
	unique bool
}

// prepare waits for a question's word list, and returns a solver for it.
func (c *coach) prepare(ctx context.Context, q model.Question) (*solver.Solver, solver.Options, error) {
	language, err := model.FindLanguage(q.Lang)
	if err != nil {
		return nil, solver.Options{}, err
	}
	list, err := c.lists.List(ctx, language, q.Length)
	if err != nil {
		return nil, solver.Options{}, &i18n.Error{Sentence: model.Explain(err), Cause: err}
	}
	if c.solver == nil || c.list != list || c.unique != q.Unique {
		c.list, c.unique = list, q.Unique
		c.solver, err = solver.New(list.ForCoach(q.Unique))
	}
	return c.solver, solver.Options{Rule: q.Rule, Opener: language.Opener(q.Length, q.Rule, q.Unique)}, err
}

func (c *coach) hint(ctx context.Context, q model.Question) (advice engine.Advice[*model.Detail], err error) {
	s, options, err := c.prepare(ctx, q)
	if err != nil {
		return advice, err
	}
	best, err := s.Best(q.Rows, options)
	if errors.Is(err, solver.ErrNothingFits) {
		return advice, &i18n.Error{Sentence: i18n.T("word.hint.none"), Cause: err}
	}
	if err != nil {
		return advice, err
	}
	left, err := s.Left(q.Rows)
	return engine.Advice[*model.Detail]{Move: best.Word, Reason: hintReason(best, len(left), word.MaxGuesses-len(q.Rows))}, err
}

// hintReason says why a guess is best with so many answers and tries left.
func hintReason(s solver.Guess, answers, tries int) string {
	key := "word.hint.narrows"
	switch {
	case answers == 1:
		key = "word.hint.only"
	case s.Possible && (s.MostLeft <= 1 || tries == 1):
		key = "word.hint.candidate"
	case s.MostLeft <= 1:
		key = "word.hint.settles"
	}
	return i18n.T(key, "word", s.Word, "count", answers, "mean", i18n.Decimal(s.MeanLeft, 1))
}

func (c *coach) Judge(ctx context.Context, before *model.Position, _ string, after *model.Position) (*engine.Note[*model.Detail], error) {
	s, options, err := c.prepare(ctx, after.Question())
	if err != nil {
		return nil, err
	}
	v, err := s.Judge(after.Rows(), options)
	if err != nil {
		return nil, err
	}
	earlier, err := s.Left(before.Rows())
	detail := &model.Detail{Played: guessOf(v.Played), Best: guessOf(v.Best), Before: earlier, After: v.Left, Unlisted: v.Unlisted}
	return &engine.Note[*model.Detail]{Verdict: v.Verdict, Better: v.Best.Word, Reason: reasonFor(v), Detail: detail}, err
}

func (*coach) Summarize(_ *model.Position, notes []*engine.Note[*model.Detail]) engine.Summary[*model.Detail] {
	return engine.Summarize(notes)
}

func guessOf(g solver.Guess) model.Guess {
	return model.Guess{Word: g.Word, MeanLeft: g.MeanLeft, MostLeft: g.MostLeft, Guesses: g.Guesses}
}

// riskWorthNaming is how much more often a guess must lose the game for that to be its chief fault.
const riskWorthNaming = 0.05

func reasonFor(v solver.Verdict) string {
	switch {
	case v.Before == 0:
		return i18n.T("word.reason.unlisted")
	case v.Grade == game.Best && v.Before == 1:
		return i18n.T("word.reason.only")
	case v.Grade == game.Best:
		return i18n.T("word.reason.best", "count", v.Before)
	case v.Before == 1:
		return i18n.T("word.reason.missed", "better", v.Best.Word)
	case v.Played.Risk-v.Best.Risk >= riskWorthNaming:
		return i18n.T("word.reason.risk", "better", v.Best.Word, "betterRisk", i18n.Percent(v.Best.Risk, 0), "risk", i18n.Percent(v.Played.Risk, 0))
	case v.Grade == game.Good:
		return i18n.T("word.reason.good", "better", v.Best.Word, "loss", i18n.Decimal(v.Loss, 2))
	}
	return i18n.T("word.reason.slow", "better", v.Best.Word, "loss", i18n.Decimal(v.Loss, 2))
}
