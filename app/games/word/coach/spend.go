package coach

import (
	"context"
	"slices"

	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

func triesLeft(at *model.Position) int { return word.MaxGuesses - at.Moves() }

// judgeSpend takes a guess that tells the words apart where that is worth a try, and otherwise one of the words.
func (h *handler) judgeSpend(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	left, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	listing := &model.Detail{Left: sorted(left)}
	test, candidate := drill.WorthTesting(len(left), triesLeft(at)), slices.Contains(left, guess)
	switch {
	case !test && candidate:
		return verdict{Right: true, Reason: whyGuess(at, guess), Detail: listing}, nil
	case !test:
		return verdict{Reason: i18n.T("word.drill.spend.needless", "word", guess), Detail: listing}, nil
	}
	listing.Alike = drill.Confused(left, guess)
	switch {
	case listing.Alike == nil:
		return verdict{Right: true, Reason: i18n.T("word.drill.spend.right", "word", guess), Detail: listing}, nil
	case candidate:
		return verdict{Reason: i18n.T("word.drill.spend.hasty", "word", guess, "total", len(left)), Detail: listing}, nil
	}
	return verdict{Reason: i18n.T("word.fault.alike", "word", guess, "words", listed(listing.Alike)), Detail: listing}, nil
}

func (h *handler) solveSpend(ctx context.Context, at *model.Position) (advice, error) {
	left, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return advice{}, err
	}
	if drill.WorthTesting(len(left), triesLeft(at)) {
		return h.solveTrap(ctx, at)
	}
	return advice{Move: left[0], Reason: whyGuess(at, left[0]), Detail: &model.Detail{Left: sorted(left)}}, nil
}

// whyGuess says why to guess one of the words that are left.
func whyGuess(at *model.Position, guess string) string {
	if triesLeft(at) == 1 {
		return i18n.T("word.drill.spend.last", "word", guess)
	}
	return i18n.T("word.drill.spend.two", "word", guess)
}
