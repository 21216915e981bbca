package coach

import (
	"slices"

	"quartet/app/i18n"
	"quartet/rules/word/coach"
)

// hintSteps says where to look after so many guesses, and then which letters to test.
func hintSteps(h coach.Hint, guesses int) []string {
	where := i18n.T("word.hint.fit", "count", h.Among)
	if guesses == 0 {
		where = i18n.T("word.hint.start")
	} else if h.Unusual {
		where = i18n.T("word.hint.unusual")
	}
	if len(h.Letters) == 0 {
		return []string{where, i18n.T("word.hint.order")}
	}
	letters := slices.Sorted(slices.Values(h.Letters)) // so as not to spell the word
	return []string{where, i18n.T("word.hint.letters", "letters", spaced(letters, ", "))}
}

// hintReason says why a guess is best with so many tries left.
func hintReason(h coach.Hint, tries int) string {
	key := "word.hint.narrows"
	switch {
	case h.Among == 1:
		key = "word.hint.only"
	case h.Possible && (h.Among == 2 || tries == 1):
		key = "word.hint.candidate"
	}
	return i18n.T(key, "word", h.Word, "total", h.Among, "most", h.MostLeft)
}
