package coach

import (
	"context"

	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
)

// judgeOpener takes any accepted word whose letters are common and all differ, whether or not the drill has offered it.
func (h *handler) judgeOpener(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	maker, err := h.makerFor(ctx, at.Language.Code)
	if err != nil {
		return verdict{}, err
	}
	var fault string
	switch letter, rare := drill.Doubled(guess), maker.Uncommon(guess); {
	case letter != 0:
		fault = i18n.T("word.fault.repeated", "word", guess, "letter", string(letter))
	case len(rare) > 0:
		fault = i18n.T("word.drill.opener.wrong", "word", guess, "letters", spaced(rare, ", "), "common", commonLetters(maker))
	default:
		return verdict{Right: true, Reason: i18n.T("word.drill.opener.right", "word", guess)}, nil
	}
	// The verdict takes the place of the task, which named the words.
	return verdict{Reason: sentences(fault, i18n.T("word.drill.opener.choices", "words", choices(maker, at.Setup().Answer)))}, nil
}

func (h *handler) solveOpener(ctx context.Context, at *model.Position) (advice, error) {
	maker, err := h.makerFor(ctx, at.Language.Code)
	if err != nil {
		return advice{}, err
	}
	guess, _, _ := maker.Openers(at.Setup().Answer)
	return advice{Move: guess, Reason: i18n.T("word.drill.opener.answer", "word", guess, "common", commonLetters(maker))}, nil
}

// choices lists the first guesses that the drill with a hidden word offers.
func choices(maker *drill.Maker, hidden string) string {
	good, doubled, rare := maker.Openers(hidden)
	return listed([]string{good, doubled, rare})
}

func commonLetters(maker *drill.Maker) string { return spaced(maker.Letters(), "\u00a0") }
