package coach

import (
	"context"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word/coach"
)

type verdict = exercise.Verdict[*model.Detail]

func (h *handler) practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{
		Name:   model.Name,
		Begin:  model.Begin,
		Task:   h.task,
		Judge:  h.judgeTry,
		Solve:  h.solve,
		Clear:  h.isClear,
		Drills: h.drills(),
	}
}

// puzzleAt waits for a position's word list, and returns the puzzle there.
func (h *handler) puzzleAt(ctx context.Context, at *model.Position) (coach.Puzzle, error) {
	c, err := h.coachFor(ctx, at.Question())
	if err != nil {
		return coach.Puzzle{}, err
	}
	return c.Puzzle(at.Game)
}

func (h *handler) isClear(ctx context.Context, at *model.Position, mistake string) bool {
	p, err := h.puzzleAt(ctx, at)
	return err == nil && p.Teaches(at.Language.Fold(mistake))
}

func (h *handler) task(ctx context.Context, at *model.Position) (string, error) {
	p, err := h.puzzleAt(ctx, at)
	if err != nil {
		return "", err
	}
	goal := p.Goal()
	if goal == coach.Separate {
		return i18n.T("word.goal.separate", "words", listed(p.Words)), nil
	}
	return i18n.T("word.goal." + string(goal)), nil
}

func (h *handler) solve(ctx context.Context, at *model.Position) (advice, error) {
	p, err := h.puzzleAt(ctx, at)
	if err != nil {
		return advice{}, err
	}
	goal := p.Goal()
	best, err := p.Solve(goal)
	if err != nil {
		return advice{}, err
	}
	d := puzzleDetail(p, goal)
	if goal == coach.Separate {
		d.Letters = string(best.Telling)
	}
	return advice{Move: best.Word, Reason: rightTry(best, goal, true), Detail: d}, nil
}

func (h *handler) judgeTry(ctx context.Context, at *model.Position, move string) (verdict, error) {
	p, err := h.puzzleAt(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	t, right, err := p.Try(at.Language.Fold(move))
	if err != nil {
		return verdict{}, err
	}
	goal := p.Goal()
	c := comment{Turn: t, row: at.Moves(), detail: puzzleDetail(p, goal)}
	if right {
		return verdict{Right: true, Reason: rightTry(t.Played, goal, t.Ignored == nil), Detail: c.detail}, nil
	}
	reason := c.wrongTry(goal)
	if t.Played.Word == at.Setup().Answer {
		reason = sentences(i18n.T("word.try.remembered", "word", t.Played.Word), reason)
	}
	return verdict{Reason: reason, Detail: c.detail}, nil
}

// puzzleDetail shows the words that are left only if the goal is to tell them apart. Otherwise they would be the solution.
func puzzleDetail(p coach.Puzzle, goal coach.Goal) *model.Detail {
	if goal != coach.Separate {
		return &model.Detail{}
	}
	return &model.Detail{Left: sorted(p.Words)}
}

// rightTry says how a guess meets a goal. Like [comment.wrongTry] it quotes
// no figure, since no one count of words decides between right and wrong.
func rightTry(guess coach.Split, goal coach.Goal, fits bool) string {
	key := "word.try.fits"
	switch {
	case goal == coach.Open:
		key = "word.try.opens"
	case goal == coach.Separate && guess.MostLeft() <= 1:
		key = "word.try.all"
	case goal == coach.Separate:
		key = "word.try.enough"
	case !fits:
		key = "word.try.probe"
	}
	return i18n.T(key, "word", guess.Word)
}

// wrongTry says how a guess misses a goal, and names no better one.
func (c comment) wrongTry(goal coach.Goal) string {
	guess := c.Played.Word
	switch {
	case goal == coach.Open && c.Cause == coach.Repeated:
		return i18n.T("word.fault.repeated", "word", guess, "letter", string(c.Doubled()))
	case goal == coach.Open:
		return i18n.T("word.fault.start", "word", guess)
	case goal == coach.Separate:
		return c.alike()
	case c.Ignored != nil:
		return c.ignoredClue()
	}
	return i18n.T("word.try.unlikely", "word", guess)
}
