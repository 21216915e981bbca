// Package coach is the word game's part of the engine: it asks the rules' coach, and puts what that finds into words.
package coach

import (
	"cmp"
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/lexicon/coaching"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
	"quartet/rules/word/solver"
)

// Register has a server answer the game's jobs. fetch gets the word lists.
func Register(s *engine.Server, fetch i18n.Fetch) {
	h := &handler{lists: model.ListCache{Fetch: fetch}, makers: map[*lexicon.List]*drill.Maker{}}
	model.HintJob.Handle(s, h.hint)
	h.practice().Register(s)
	engine.HandleWholeReview(s, model.Name, h.review)
}

// A handler keeps the coach that it made last, and each maker of drills.
type handler struct {
	lists  model.ListCache
	makers map[*lexicon.List]*drill.Maker

	coach  *coach.Coach
	list   *lexicon.List
	unique bool
}

// listFor waits for the words of a language and length.
func (h *handler) listFor(ctx context.Context, code string, length int) (*lexicon.List, error) {
	language, err := model.FindLanguage(code)
	if err != nil {
		return nil, err
	}
	list, err := h.lists.List(ctx, language, length)
	if err != nil {
		return nil, &i18n.Error{Sentence: model.Explain(err), Cause: err}
	}
	return list, nil
}

// coachFor waits for a question's word list, and returns a coach for it.
func (h *handler) coachFor(ctx context.Context, q model.Question) (*coach.Coach, error) {
	list, err := h.listFor(ctx, q.Lang, q.Length)
	if err != nil {
		return nil, err
	}
	if h.coach == nil || h.list != list || h.unique != q.Unique {
		h.list, h.unique = list, q.Unique
		h.coach, err = coach.New(coaching.Words(list, q.Unique))
	}
	return h.coach, err
}

func (h *handler) hint(ctx context.Context, q model.Question) (advice engine.Advice[*model.Detail], err error) {
	c, err := h.coachFor(ctx, q)
	if err != nil {
		return advice, err
	}
	hint, err := c.Hint(q.Rule, q.Rows)
	if errors.Is(err, solver.ErrNothingFits) {
		return advice, &i18n.Error{Sentence: i18n.T("word.hint.none"), Cause: err}
	}
	if err != nil {
		return advice, err
	}
	return engine.Advice[*model.Detail]{
		Move:   hint.Word,
		Steps:  hintSteps(hint, len(q.Rows)),
		Reason: hintReason(hint, word.MaxGuesses-len(q.Rows)),
		Detail: &model.Detail{Letters: cmp.Or(string(hint.Letters), hint.Word)},
	}, nil
}

// review takes the game as a whole, since its end decides whether the answer may be shown.
func (h *handler) review(ctx context.Context, record game.Record) (report engine.Report[*model.Detail], err error) {
	at, err := model.Begin(record.Setup, record.Seed)
	if err == nil {
		at, err = at.Play(record.Moves...)
	}
	if err != nil {
		return report, err
	}
	c, err := h.coachFor(ctx, at.Question())
	if err != nil {
		return report, err
	}
	r, err := c.Review(at.Game)
	if err != nil {
		return report, err
	}
	for i := range r.Turns {
		report.Notes = append(report.Notes, noteOn(r, i, at.Game))
	}
	var own word.Game
	if at.Status() != game.Playing { // until then it would give the answer away
		own, err = c.Play(at.Setup())
	}
	report.Summary = summarize(r, report.Notes, at.Game, own)
	return report, err
}
