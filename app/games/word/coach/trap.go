package coach

import (
	"context"
	"slices"

	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
)

// judgeTrap takes any accepted word that would show another row for each word that is left.
func (h *handler) judgeTrap(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	trap, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	if alike := drill.Confused(trap, guess); alike != nil {
		reason := i18n.T("word.drill.trap.wrong", "word", guess, "words", listed(alike))
		return verdict{Reason: reason, Detail: &model.Detail{Left: sorted(trap), Alike: alike}}, nil
	}
	reason := i18n.T("word.drill.trap.right", "word", guess)
	return verdict{Right: true, Reason: reason, Detail: &model.Detail{Left: sorted(trap)}}, nil
}

func (h *handler) solveTrap(ctx context.Context, at *model.Position) (advice, error) {
	trap, maker, err := h.wordsLeft(ctx, at)
	if err != nil {
		return advice{}, err
	}
	answers := maker.Separating(trap)
	if len(answers) == 0 {
		return advice{}, errNoDrill
	}
	slices.Sort(trap)
	guess, letters := answers[0], drill.Differing(trap)
	reason := i18n.T("word.drill.trap.all", "word", guess, "letters", spaced(letters, ", "))
	if untested := drill.Untested(letters, guess); len(untested) > 0 {
		spare := slices.Index(letters, untested[0])
		letters = slices.Delete(letters, spare, spare+1)
		reason = i18n.T("word.drill.trap.most", "word", guess, "letters", spaced(letters, ", "), "last", trap[spare])
	}
	return advice{Move: guess, Reason: reason, Detail: &model.Detail{Left: trap, Letters: string(letters)}}, nil
}
