package coach

import (
	"context"
	"errors"
	"slices"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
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
	told := &note{Verdict: n.Verdict, Reason: b.comment(n), Detail: noteDetail(n)}
	told.Skill = 1 - n.Stake*(1-n.Skill) // so that the key moments are the moves that gave most away
	if n.Kind == review.FirstClick || n.Kind == review.PureLuck {
		told.Grade = ""
	}
	if n.Kind.IsMistake() {
		told.Kind = string(n.Kind)
	}
	if p := evidence(n); p != nil {
		told.Reason += " " + b.why(p)
	}
	if n.Better != nil {
		told.Better = b.move(*n.Better)
	}
	return told, nil
}

// evidence returns the proof that a note's sentence speaks of, or nil.
func evidence(n review.Note) *pattern.Proof {
	if n.Kind == review.NeedlessGuess {
		return n.Better.Proof
	}
	return n.Proof
}

func noteDetail(n review.Note) *model.Detail {
	d := proofDetail(evidence(n))
	d.Kind = string(n.Kind)
	if n.Kind == review.WrongFlag {
		d.Flag = []int{n.Cell}
	}
	// A better cell that neither the sentence nor the proof accounts for would only distract.
	if n.Better != nil && (n.Kind != review.Misread && n.Kind != review.WrongFlag || slices.Contains(d.Safe, n.Better.Cell)) {
		d.Better = []int{n.Better.Cell}
	}
	return d
}

// comment is the sentence that says what a move was.
func (b board) comment(n review.Note) string {
	risk := model.RiskText(n.Risk)
	switch {
	case n.Kind == review.FirstClick:
		return i18n.T("mines.note.first")
	case n.Kind == review.Deduced && n.Proof != nil:
		return i18n.T("mines.note.deduced", "proof", b.proofName(n.Proof))
	case n.Risk == 0:
		return i18n.T("mines.note.safe")
	case n.Kind == review.PureLuck:
		return i18n.T("mines.note.luck", "risk", risk)
	case n.Kind == review.Misread:
		return i18n.T("mines.cause.misread", "cell", b.cellName(n.Cell), "proof", b.proofName(n.Proof))
	case n.Kind == review.WrongFlag:
		return i18n.T("mines.cause.flag", "cell", b.cellName(n.Cell))
	case n.Kind == review.NeedlessGuess && n.Better.Proof == nil:
		return i18n.T("mines.note.start", "cell", b.cellName(n.Cell), "risk", risk)
	}

	// The rest is worded apart for the move that lost.
	prefix := "mines.note."
	if n.Hit {
		prefix = "mines.cause."
	}
	values := []any{"cell", b.cellName(n.Cell), "risk", risk}
	switch {
	case n.Kind == review.NeedlessGuess:
		return i18n.T(prefix+"needless", append(values, "proof", b.proofName(n.Better.Proof))...)
	case n.Kind == review.EarlyGuess:
		return i18n.T(prefix+"early", append(values, "better", b.cellName(n.Better.Cell))...)
	case n.Kind == review.PoorGuess:
		return i18n.T(prefix+"poor", "better", b.cellName(n.Better.Cell), "edge", edge(n))
	case n.Better != nil:
		return i18n.T(prefix+"fair", append(values, "better", b.cellName(n.Better.Cell), "edge", edge(n))...)
	}
	return i18n.T(prefix+"forced", values...)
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
