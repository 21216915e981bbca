package coach

import (
	"context"

	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

// judgeFit takes any accepted word that agrees with the clues, however rare.
func (h *handler) judgeFit(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	if broken := word.Strict.Check(at.Rows(), guess); broken != nil {
		return verdict{Reason: i18n.T("word.drill.fit.wrong", "word", guess) + " " + model.Explain(broken)}, nil
	}
	return verdict{Right: true, Reason: i18n.T("word.try.fits", "word", guess)}, nil
}

func (h *handler) solveFit(ctx context.Context, at *model.Position) (advice, error) {
	left, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return advice{}, err
	}
	known := drill.Gather(at.Rows())
	key := "word.drill.fit.placed"
	if len(known.Loose) > 0 {
		key = "word.drill.fit.loose"
	}
	reason := i18n.T(key, "pattern", spaced(known.Pattern, "\u00a0"), "letters", spaced(known.Loose, ", "), "word", left[0])
	return advice{Move: left[0], Reason: reason}, nil
}

// judgeDoubles is judgeFit, with a word on the doubled letter once it is found.
func (h *handler) judgeDoubles(ctx context.Context, at *model.Position, move string) (verdict, error) {
	v, err := h.judgeFit(ctx, at, move)
	if v.Right {
		v.Reason = sentences(v.Reason, doubling(at, at.Language.Fold(move)))
	}
	return v, err
}

func (h *handler) solveDoubles(ctx context.Context, at *model.Position) (advice, error) {
	a, err := h.solveFit(ctx, at)
	a.Reason = sentences(i18n.T("word.try.fits", "word", a.Move), doubling(at, a.Move))
	if letter := drill.Doubled(a.Move); letter != 0 {
		a.Detail = &model.Detail{Letters: string(letter)}
	}
	return a, err
}

// doubling says what a word that fits shows about doubled letters, or "".
func doubling(at *model.Position, guess string) string {
	if letter := drill.Doubled(guess); letter != 0 {
		return i18n.T("word.drill.doubles.twice", "letter", string(letter))
	}
	if letter := drill.OnlyOnce(at.Rows()); letter != 0 {
		return i18n.T("word.drill.doubles.once", "letter", string(letter))
	}
	return ""
}
