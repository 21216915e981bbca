package asked

import (
	"slices"
	"strings"
	"unicode/utf8"

	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/word/coach/elsewhere"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

// maxTyped is how many bytes the guesses may have. Six with :codes: for their squares have about a thousand.
const maxTyped = 5000

// Read takes guesses with a row of colours for each, or with none: then the player has those still to tap.
func (g game) Read(q question.Question) (p question.Position, whole bool, err error) {
	if len(q.Text) > maxTyped {
		return p, false, coach.Unreadable(i18n.T("ask.tooLong"))
	}
	p = g.Blank(q.Position.Mode)
	if q.Add {
		p.Rows = slices.Clone(q.Position.Rows)
	}
	guesses, colours := elsewhere.Coloured(coach.Plain(q.Text))
	switch {
	case len(guesses) == 0 && len(colours) > 0:
		return p, false, coach.Unreadable(i18n.T("word.elsewhere.onlySquares"))
	case len(guesses) == 0:
		return p, false, coach.Unreadable(i18n.T("word.ask.none"))
	case len(colours) > 0 && len(colours) != len(guesses):
		return p, false, coach.Unreadable(i18n.T("word.ask.unpaired", "words", len(guesses), "rows", len(colours)))
	case len(p.Rows)+len(guesses) > word.MaxGuesses:
		return p, false, coach.Unreadable(i18n.T("word.ask.tooMany", "max", word.MaxGuesses))
	}
	for i, guess := range guesses {
		colour := ""
		if colours != nil {
			colour = colours[i]
		}
		row, err := rowAfter(p, guess, colour)
		if err != nil {
			return p, false, err
		}
		p.Rows = append(p.Rows, row)
	}
	return p, colours != nil, nil
}

// rowAfter returns the row of a guess that is to follow those of a position. With no colours, all letters are absent.
func rowAfter(p question.Position, guess, colours string) (string, error) {
	spelled, err := model.Spell(languageOf(p.Mode), guess)
	length := utf8.RuneCountInString(spelled)
	var fault string
	switch {
	case err != nil:
		fault = model.Explain(err)
	case len(p.Rows) > 0 && length != len(model.AskedRow(p.Rows[0])):
		fault = i18n.T("word.ask.otherLength", "length", len(model.AskedRow(p.Rows[0])))
	case length < word.MinLength || length > word.MaxLength:
		fault = i18n.T("word.friend.length", "min", word.MinLength, "max", word.MaxLength)
	case colours == "":
		return spelled + strings.Repeat(model.ColourCodes[:1], length), nil
	case len(colours) != length:
		fault = i18n.T("word.ask.colours", "length", length, "colours", len(colours))
	default:
		return spelled + colours, nil
	}
	return "", coach.Unreadable(coach.Quoted(guess) + ": " + fault)
}
