package coach

import (
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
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
	letters := strings.Split(string(slices.Sorted(slices.Values(h.Letters))), "") // so as not to spell the word
	return []string{where, i18n.T("word.hint.letters", "letters", strings.Join(letters, ", "))}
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

// reasonFor names any clue that the guess ignored, and then what it did or could have done.
func reasonFor(t coach.Turn, answer string) string {
	var reason string
	switch won := t.Played.Word == answer; {
	case t.Grade == "":
		reason = i18n.T("word.reason.unlisted")
	case won && len(t.Before) == 1:
		reason = i18n.T("word.reason.only")
	case won:
		reason = i18n.T("word.reason.found", "total", len(t.Before))
	case t.Better != nil:
		reason = edgeOf(t)
	case len(t.Before) == 1:
		reason = i18n.T("word.reason.only")
	default:
		reason = i18n.T("word.reason.narrowed", "total", len(t.Before), "left", len(t.After))
	}
	if t.Ignored != nil {
		return ignoredClue(t) + " " + reason
	}
	return reason
}

func ignoredClue(t coach.Turn) string {
	clue := t.Ignored
	kind := string(clue.Fault)
	switch {
	case clue.Fault == word.TooMany && clue.Count == 0:
		kind = "absent"
	case !clue.Wasteful() && (t.Grade == game.Best || t.Grade == game.Good) && !strings.ContainsRune(t.Played.Word, clue.Letter):
		kind = "probe"
	}
	return i18n.T("word.ignored."+kind, "word", t.Played.Word, "letter", string(clue.Letter), "row", clue.Row+1, "place", clue.Position+1)
}

// edgeOf says what the turn's better guess had over the one played.
func edgeOf(t coach.Turn) string {
	played, best := t.Played.MostLeft(), t.Better.MostLeft()
	if t.Edge == coach.MoreGroups {
		played, best = len(t.Played.Groups), len(t.Better.Groups)
	}
	return i18n.T("word.edge."+string(t.Edge), "word", t.Played.Word, "better", t.Better.Word, "total", len(t.Before), "played", played, "best", best)
}

// diagnosis says what decided the game and, after a fault, what could have been seen and what to do next time.
func diagnosis(r coach.Review) []engine.Finding {
	if r.Cause == "" {
		return []engine.Finding{{Text: i18n.T("word.cause.none")}}
	}
	t, move := r.Turns[r.Key], r.Key+1
	cause := engine.Finding{Move: move}
	if r.Cause == coach.Ignored {
		cause.Text = ignoredClue(t)
	} else {
		cause.Text = i18n.T("word.cause."+string(r.Cause), "word", t.Played.Word, "row", move,
			"total", len(t.Before), "left", len(t.After), "family", t.Family(), "letter", string(t.Doubled()))
	}
	if t.Faulty() {
		advice := r.Cause
		if t.Edge == coach.Likelier {
			advice = coach.Unlikely
		}
		return []engine.Finding{cause, {Text: edgeOf(t), Move: move}, {Text: i18n.T("word.advice." + string(advice))}}
	}
	// A guess without a grade may still have ignored a clue.
	if i := slices.IndexFunc(r.Turns, func(t coach.Turn) bool { return t.Grade == "" && t.Ignored != nil }); i >= 0 {
		return []engine.Finding{cause, {Text: ignoredClue(r.Turns[i]), Move: i + 1}, {Text: i18n.T("word.advice.ignored")}}
	}
	return []engine.Finding{cause, {Text: i18n.T("word.cause.faultless")}}
}
