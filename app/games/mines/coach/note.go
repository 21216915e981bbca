package coach

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// A reviewer keeps each move's note with the board that it was played on.
type reviewer struct {
	notes  []review.Note
	boards []board
}

// Judge passes over flags, and over a position that is too hard to judge exactly.
func (r *reviewer) Judge(ctx context.Context, before *model.Position, move string, after *model.Position) (*note, error) {
	b := board(before.Visible())
	var n review.Note
	if after.Moves() > before.Moves() {
		var err error
		n, err = review.Judge(review.View(b), model.Parsed(move), after.Rows(), engine.Deadline(ctx, judgeTime))
		if err != nil && !errors.Is(err, odds.ErrTooHard) {
			return nil, err
		}
	}
	if n.Kind == review.Obvious || n.Kind == review.Flag {
		b.Rows = nil // no diagnosis speaks of these, and a large board has thousands
	}
	r.notes, r.boards = append(r.notes, n), append(r.boards, b)
	if n.Grade == "" {
		return nil, nil
	}
	told := &note{Verdict: n.Verdict, Reason: sentences(b.comment(n), b.whyOf(n)), Detail: noteDetail(n)}
	if n.Kind == review.FirstClick || n.Kind == review.PureLuck {
		told.Grade = ""
	}
	if n.Kind.IsMistake() {
		told.Kind = string(n.Kind)
	}
	if n.Grade != game.Best {
		told.Better = b.move(*n.Better)
	}
	return told, nil
}

// evidence returns the proof that a note's sentences speak of, or nil.
func evidence(n review.Note) *pattern.Proof {
	switch {
	case n.Kind == review.NeedlessGuess:
		return n.Better.Proof
	case n.Kind != review.WrongFlag && n.Unproved != nil: // the flag's mark would hide half of a 50/50
		return nil
	}
	return n.Proof
}

// whyOf explains a note's evidence, if it has any.
func (b board) whyOf(n review.Note) string {
	if n.Kind == review.Misread {
		return b.whyMine(n.Proof)
	}
	return b.why(evidence(n))
}

// noteDetail marks all that a note's sentences speak of.
func noteDetail(n review.Note) *model.Detail {
	d := proofDetail(evidence(n))
	d.Kind = string(n.Kind)
	if n.Kind == review.WrongFlag {
		d.Flag = []int{n.Cell}
	} else {
		d.Unproved = n.Unproved
	}
	if n.Grade != game.Best {
		d.Better = []int{n.Better.Cell}
	}
	return d
}

// comment says what a move was.
func (b board) comment(n review.Note) string {
	switch {
	case n.Kind == review.FirstClick:
		return i18n.T("mines.note.first")
	case n.Kind == review.Deduced && n.Proof != nil:
		return i18n.T("mines.note.deduced")
	case n.Risk == 0:
		return i18n.T("mines.note.safe")
	case n.Kind == review.Misread:
		return i18n.T("mines.cause.misread", "proof", b.proofName(n.Proof))
	case n.Kind == review.WrongFlag:
		return i18n.T("mines.cause.flag")
	case n.Kind == review.NeedlessGuess:
		return b.needless(n)
	}
	return sentences(trusted(n), guess(n))
}

// needless tells of a guess while a cell was safe. After a loss it names the proof, as it stands alone on the result sheet.
func (b board) needless(n review.Note) string {
	switch {
	case n.Unproved != nil:
		return i18n.T("mines.note.trustedNeedless", "count", len(n.Unproved))
	case n.Hit && n.Better.Proof != nil:
		return i18n.T("mines.cause.needless", "proof", b.proofName(n.Better.Proof))
	}
	return i18n.T("mines.note.needless")
}

// trusted names the flags that a chord trusted without proof, if there are any.
func trusted(n review.Note) string {
	if n.Unproved == nil {
		return ""
	}
	return i18n.T("mines.note.trusted", "count", len(n.Unproved))
}

// guess says how good a guess was that had to be made. It is worded apart for the move that lost.
func guess(n review.Note) string {
	prefix, risk := "mines.note.", model.RiskText(n.Risk)
	if n.Hit {
		prefix = "mines.cause."
	}
	switch {
	case n.Kind == review.PureLuck:
		return i18n.T(prefix+"luck", "risk", risk)
	case n.Kind == review.EarlyGuess:
		return i18n.T(prefix+"early", "risk", risk)
	case n.Kind == review.PoorGuess:
		return i18n.T("mines.note.poor", "edge", edge(n))
	case n.Better != nil:
		return i18n.T(prefix+"fair", "edge", edge(n))
	}
	return i18n.T(prefix+"forced", "risk", risk)
}

// edge gives the figures by which the coach's guess was better.
func edge(n review.Note) string {
	e := n.Edge
	if e == nil { // the move was certain to find a mine
		e = &coach.Edge{Measure: coach.ByRisk, Played: n.Risk, Better: n.Better.Risk}
	}
	if e.Measure == coach.ByWins {
		return i18n.T("mines.edge.wins", "better", int(e.Better), "played", int(e.Played), "layouts", e.Layouts)
	}
	return i18n.T("mines.edge."+string(e.Measure), "better", model.RiskText(e.Better), "played", model.RiskText(e.Played))
}
