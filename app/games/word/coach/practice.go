package coach

import (
	"context"
	"slices"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

type verdict = exercise.Verdict[*model.Detail]

func (h *handler) practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{
		Name: model.Name, Begin: model.Begin, Judge: h.judgeTry, Solve: h.solve, Clear: h.isClear, Drills: h.drills(),
	}
}

// fewWords is as many likely words as a player can be asked to think through.
const fewWords = 20

// isClear takes a mistake that was made with few words left, or that went against a clue when a word that fits was best.
func (h *handler) isClear(ctx context.Context, at *model.Position, mistake string) bool {
	c, err := h.coachFor(ctx, at.Question())
	if err != nil {
		return false
	}
	after, err := at.Play(mistake)
	if err != nil {
		return false
	}
	t, err := lastTurn(c, after.Game)
	return err == nil && t.Faulty() && (len(t.Before) <= fewWords || t.Cause == coach.Ignored && t.Better.Possible)
}

func (h *handler) solve(ctx context.Context, at *model.Position) (engine.Advice[*model.Detail], error) {
	return h.hint(ctx, at.Question())
}

// judgeTry goes by the clues alone. A review forgives any guess that wins, but
// here the player may remember the answer, so it is judged as if it had missed.
func (h *handler) judgeTry(ctx context.Context, at *model.Position, move string) (verdict, error) {
	c, err := h.coachFor(ctx, at.Question())
	if err != nil {
		return verdict{}, err
	}
	after, err := at.Play(move)
	if err != nil {
		return verdict{}, err
	}
	t, err := lastTurn(c, after.Game)
	if err != nil {
		return verdict{}, err
	}
	guess, setup := t.Played.Word, at.Setup()
	won := guess == setup.Answer
	if other := slices.IndexFunc(t.Before, func(w string) bool { return w != guess }); won && other >= 0 {
		setup.Answer = t.Before[other]
		missed, err := replay(setup, after.Rows())
		if err == nil {
			t, err = lastTurn(c, missed)
		}
		if err != nil {
			return verdict{}, err
		}
	}
	switch {
	case !t.Faulty() && (t.Grade != "" || t.Ignored == nil):
		return verdict{Right: true, Reason: rightTry(t, won)}, nil
	case won:
		return verdict{Reason: i18n.T("word.try.remembered", "word", guess) + " " + wrongTry(t)}, nil
	}
	return verdict{Reason: wrongTry(t)}, nil
}

// replay plays the guesses of rows in another game.
func replay(setup word.Setup, rows []word.Row) (word.Game, error) {
	g, err := word.New(setup)
	for i := 0; err == nil && i < len(rows); i++ {
		g, err = g.Play(rows[i].Word())
	}
	return g, err
}

func lastTurn(c *coach.Coach, g word.Game) (coach.Turn, error) {
	r, err := c.Review(g)
	if err != nil {
		return coach.Turn{}, err
	}
	return r.Turns[len(r.Turns)-1], nil
}

func rightTry(t coach.Turn, won bool) string {
	switch {
	case t.Grade == "":
		return i18n.T("word.try.fits", "word", t.Played.Word)
	case t.Played.Possible && len(t.Before) == 1:
		return i18n.T("word.reason.only")
	case won:
		return i18n.T("word.reason.found", "total", len(t.Before))
	}
	return i18n.T("word.try.splits", "word", t.Played.Word, "total", len(t.Before), "most", t.Played.MostLeft())
}

// wrongTry says what speaks against a guess, and names no better one.
func wrongTry(t coach.Turn) string {
	if t.Ignored != nil && (t.Better == nil || t.Better.Possible || t.Ignored.Wasteful()) {
		return ignoredClue(t)
	}
	played, best := t.Played.MostLeft(), t.Better.MostLeft()
	switch t.Edge {
	case coach.LeavesFewer:
		return i18n.T("word.try.leaves", "word", t.Played.Word, "total", len(t.Before), "played", played, "best", best)
	case coach.MoreGroups:
		return i18n.T("word.try.groups", "word", t.Played.Word, "total", len(t.Before), "played", len(t.Played.Groups), "best", len(t.Better.Groups))
	case coach.OnlyWord, coach.CouldWin, coach.Likelier:
	}
	return i18n.T("word.try.unlikely", "word", t.Played.Word)
}
