package wordle

import (
	"strconv"
	"strings"

	"quartet/app/day"
	"quartet/app/i18n"
)

// The names of the form's fields, besides "1" to "6" for the distribution.
const (
	playedField = "played"
	streakField = "streak"
	bestField   = "best"
	untilField  = "until"
)

// A FieldError names a field that can't be right, with a sentence that says why. It is zero if all are right.
type FieldError struct{ Field, Sentence string }

// A number is a field of the form, with its place in a record.
type number struct {
	field, label string
	value        *int
}

// totals is how many of the numbers come before the distribution.
const totals = 3

func (r *Record) numbers() []number {
	numbers := []number{
		{playedField, i18n.T("wordle.field.played"), &r.Played},
		{streakField, i18n.T("wordle.field.streak"), &r.Streak},
		{bestField, i18n.T("wordle.field.best"), &r.Best},
	}
	for i := range r.Wins {
		guesses := strconv.Itoa(i + 1)
		numbers = append(numbers, number{guesses, guesses, &r.Wins[i]})
	}
	return numbers
}

// Typed returns the record that a form's fields give, or else the first error.
// A total that is left blank becomes the least that the other fields allow.
func Typed(value func(field string) string, today day.Day) (r Record, wrong FieldError) {
	for _, n := range r.numbers() {
		var ok bool
		*n.value, ok = wholeNumber(value(n.field))
		if !ok {
			return r, FieldError{n.field, i18n.T("wordle.slip.number", "max", maxNumber)}
		}
	}
	if r.Best == 0 {
		r.Best = r.Streak
	}
	if r.Played == 0 {
		r.Played = min(max(r.won(), r.Best), maxNumber)
	}

	var err error
	r.Until, err = day.Parse(value(untilField))
	switch {
	case r.Played == 0:
		wrong = FieldError{playedField, i18n.T("wordle.slip.empty")}
	case r.Streak > r.Best:
		wrong = FieldError{bestField, i18n.T("wordle.slip.best")}
	case max(r.won(), r.Best) > r.Played:
		wrong = FieldError{playedField, i18n.T("wordle.slip.played", "least", max(r.won(), r.Best))}
	case err != nil || r.Until < FirstDay || r.Until > today:
		wrong = FieldError{untilField, i18n.T("wordle.slip.until")}
	case r.Streak > int(r.Until-FirstDay)+1:
		wrong = FieldError{streakField, i18n.T("wordle.slip.streak")}
	}
	return r, wrong
}

// wholeNumber reads a number with or without a mark before its last three digits. A blank is 0.
func wholeNumber(text string) (n int, ok bool) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",. \u00a0\u202f", r) })
	n, err := strconv.Atoi("0" + strings.Join(groups, ""))
	return n, err == nil && n <= maxNumber && (len(groups) < 2 || len(groups[1]) == 3)
}
