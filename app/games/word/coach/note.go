package coach

import (
	"math"
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

type note = engine.Note[*model.Detail]

// noteOn puts the turn with an index into words, and marks what those speak of.
func noteOn(r coach.Review, i int, g word.Game) *note {
	t := r.Turns[i]
	c := comment{Turn: t, row: i, detail: &model.Detail{Unusual: r.Unusual}}
	addTables(c.detail, t, g.Rows()[i])
	if len(t.Before) <= coach.Few && t.Grade != "" {
		c.detail.Left = sorted(t.Before)
	}
	n := &note{Verdict: t.Verdict, Kind: string(t.Cause), Detail: c.detail}
	if t.Better != nil {
		n.Better = t.Better.Word
	}
	switch {
	case t.Played.Word == g.Setup().Answer:
		n.Reason = winningGuess(t, r.Unusual)
	case t.Grade == "":
		n.Reason = c.ungraded()
	case t.Faulty():
		n.Reason = c.fault()
	case t.Grade == game.Good && t.Better != nil:
		n.Reason = sentences(outcome(t, i), c.nearMiss())
	default:
		n.Reason = outcome(t, i)
	}
	return n
}

// sentences joins those that are not "".
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// winningGuess says how the answer was found. It is unusual if it is no likely word.
func winningGuess(t coach.Turn, unusual bool) string {
	key := "word.reason.found"
	switch {
	case unusual || t.Grade == "":
		key = "word.reason.rare"
	case len(t.Before) == 1:
		key = "word.reason.spotted"
	case t.Lucky():
		key = "word.reason.lucky"
	}
	return i18n.T(key, "word", t.Played.Word, "total", len(t.Before))
}

// outcome says what came of a sound guess in a row, which did not win.
func outcome(t coach.Turn, row int) string {
	key := "word.reason.narrowed"
	switch lastTry := row+1 == word.MaxGuesses; {
	case t.Played.Possible && len(t.Before) == 1:
		key = "word.reason.only"
	case t.Played.Possible && (lastTry || len(t.Before) == 2):
		key = "word.reason.missed"
	case t.Ignored == nil && (lastTry || len(t.After) == len(t.Before)):
		key = "word.try.fits"
	case len(t.After) == len(t.Before):
		key = "word.reason.nothing"
	}
	return i18n.T(key, "word", t.Played.Word, "total", len(t.Before), "left", len(t.After))
}

// A comment makes the sentences on a turn. Each marks in the detail what it speaks of.
type comment struct {
	coach.Turn
	row    int
	detail *model.Detail
}

func (c comment) ungraded() string {
	if c.Ignored == nil {
		return i18n.T("word.reason.unlisted")
	}
	return sentences(c.ignoredClue(), i18n.T("word.reason.unlisted"))
}

// fault says what was wrong with a mistake, and what the better guess does instead.
func (c comment) fault() string {
	guess, better := c.Played.Word, c.Better.Word
	switch {
	case c.Cause == coach.Ignored && c.Edge == coach.OnlyWord:
		return sentences(c.ignoredClue(), i18n.T("word.edge.onlyWord", "better", better))
	case c.Cause == coach.Ignored:
		return sentences(c.ignoredClue(), i18n.T("word.edge.fits", "better", better))
	case c.Cause == coach.Unlikely:
		return i18n.T("word.fault.unlikely", "word", guess, "better", better)
	case c.Cause == coach.Trapped:
		return sentences(i18n.T("word.fault.trapped", "word", guess, "total", len(c.Before), "family", c.Family()), c.wayOut())
	case c.Cause == coach.Repeated:
		c.detail.Tiles = tilesWith(guess, c.row, c.Doubled())
		return sentences(i18n.T("word.fault.repeated", "word", guess, "letter", string(c.Doubled())), c.newLetters())
	case c.row == 0:
		return sentences(i18n.T("word.fault.start", "word", guess), c.narrowsMore())
	}
	return c.narrowsMore()
}

// slightLoss is the most that a good guess can lose, and still be praised rather than compared.
const slightLoss = 0.1

// nearMiss says what the better guess has over a good one.
func (c comment) nearMiss() string {
	switch {
	case c.Edge == coach.Likelier:
		return i18n.T("word.edge.likelier", "better", c.Better.Word)
	case !c.Edge.Narrows():
		return i18n.T("word.edge.couldWin", "word", c.Played.Word, "better", c.Better.Word)
	case 1-c.Skill > slightLoss && c.hasMoreLetters():
		return c.newLetters()
	}
	return i18n.T("word.edge.slight", "better", c.Better.Word)
}

func (c comment) ignoredClue() string {
	clue := c.Ignored
	c.detail.Tiles = clueTiles(clue, c.Played.Word, c.row)
	kind := string(clue.Fault)
	switch {
	case clue.Fault == word.TooMany && clue.Count == 0:
		kind = "absent"
	case clue.Fault == word.TooFew && clue.Count == 1:
		kind = "missing"
	}
	return i18n.T("word.ignored."+kind, "word", c.Played.Word, "letter", string(clue.Letter))
}

// narrowsMore gives the plainest sign that the better guess rules out more words.
func (c comment) narrowsMore() string {
	switch {
	case len(c.Before) <= coach.Few:
		return sentences(c.alike(), c.tellsApart())
	case c.hasMoreLetters():
		return c.newLetters()
	}
	means := i18n.T("word.edge.mean", "word", c.Played.Word, "better", c.Better.Word,
		"played", mean(c.Played.MeanLeft), "best", mean(c.Better.MeanLeft))
	if float64(len(c.After)) < c.Better.MeanLeft { // the figure beside the row would seem to say otherwise
		return sentences(means, i18n.T("word.edge.luck", "left", len(c.After)))
	}
	return means
}

// mean writes an average number of words, finely enough that two which differ by a tenth look different.
func mean(words float64) string {
	if words < 10 {
		return i18n.Decimal(words, 1)
	}
	return i18n.Number(int(math.Round(words)))
}

func (c comment) hasMoreLetters() bool {
	return len(c.Better.Untried) > max(len(c.Played.Untried), 1)
}

func (c comment) newLetters() string {
	c.detail.Letters = string(c.Better.Untried)
	key := "word.edge.letters"
	if len(c.Played.Untried) == 0 {
		key = "word.edge.noLetters"
	}
	return i18n.T(key, "word", c.Played.Word, "better", c.Better.Word,
		"played", len(c.Played.Untried), "best", len(c.Better.Untried))
}

// namedWords is the most words that a sentence lists.
const namedWords = 4

// alike names the largest group of words that the guess does not tell apart.
func (c comment) alike() string {
	c.detail.Alike = c.Played.Groups[0]
	if len(c.detail.Alike) > namedWords {
		return i18n.T("word.fault.marked", "word", c.Played.Word)
	}
	return i18n.T("word.fault.alike", "word", c.Played.Word, "words", listed(c.detail.Alike))
}

func (c comment) tellsApart() string {
	if c.Better.MostLeft() <= 1 {
		return i18n.T("word.edge.all", "better", c.Better.Word)
	}
	return i18n.T("word.edge.more", "better", c.Better.Word)
}

// wayOut says how the better guess gets out of a trap.
func (c comment) wayOut() string {
	letters := c.Better.Telling
	c.detail.Letters = string(letters)
	return i18n.T("word.edge.tests", "better", c.Better.Word, "letters", spaced(letters, ", "))
}
