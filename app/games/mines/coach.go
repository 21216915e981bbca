package mines

import (
	"context"
	"errors"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// adviser puts the coach's findings into words. The detail of its advice is a *coach.Hint.
type adviser struct {
	review *reviewChoices
}

func (adviser) Hint(ctx context.Context, at referee.Position) (stage.Advice, error) {
	p := at.(position)
	if hint := p.startHint(); hint != nil {
		return p.advice(hint), nil
	}
	hint, err := hintJob.Call(ctx, p.sight())
	if err != nil {
		return stage.Advice{}, err
	}
	return p.advice(&hint), nil
}

// startHint points at the marked start, of which the coach knows nothing. It is nil if there is none.
func (p position) startHint() *coach.Hint {
	if start := p.markedStart(); start != nil {
		return &coach.Hint{Cell: p.index(*start), Reason: coach.FirstClick}
	}
	return nil
}

// advice gives a hint as a move that changes something: a flag in its way comes off first.
func (p position) advice(hint *coach.Hint) stage.Advice {
	move := mines.Move{Action: mines.Open, Cell: p.cell(hint.Cell)}
	key := "mines.hint." + string(hint.Reason)
	if p.square(move.Cell).Flagged {
		move.Action, key = mines.Flag, "mines.unflag.safe"
		if hint.Risk > 0 {
			key = "mines.unflag.guess"
		}
	}
	reason := i18n.T(key, "cell", p.cellName(move.Cell), "risk", riskText(hint.Risk))
	return stage.Advice{Move: move.String(), Reason: reason, Detail: hint}
}

// Judge passes over flags, and over a position that is too hard to judge exactly.
func (adviser) Judge(ctx context.Context, before referee.Position, text string, after referee.Position) (*stage.Note, error) {
	p, next, move := before.(position), after.(position), parsed(text)
	if move.Action == mines.Flag {
		return nil, nil
	}
	r, err := p.judge(ctx, move, next.loss != nil)
	if errors.Is(err, odds.ErrTooHard) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	note := &stage.Note{Verdict: r.Verdict}
	if next.loss == nil {
		note.Outlook = float64(next.Score()) / float64(next.safeCells()) // with the flood, which the coach can't know
	}
	if r.Better != nil {
		note.Advice = p.advice(r.Better)
	}
	note.Reason = p.comment(r)
	return note, nil
}

// judge waits for the review of a click or a chord.
func (p position) judge(ctx context.Context, move mines.Move, hit bool) (coach.Review, error) {
	s := step{Before: p.sight(), Hit: hit}
	for _, c := range p.aimedAt(move) {
		s.Cells = append(s.Cells, p.index(c))
	}
	start := p.startHint()
	s.Before.Coach.SafeStart = s.Before.Coach.SafeStart || start != nil && start.Cell == p.index(move.Cell)
	r, err := judgeJob.Call(ctx, s)
	if start != nil && r.Risk > 0 { // the player passed over a cell that was marked as safe
		r.Forced, r.Better, r.Grade, r.Skill = false, start, game.Mistake, (1-r.Risk)/2
	}
	return r, err
}

// comment is the review's sentence on a move played from p.
func (p position) comment(r coach.Review) string {
	switch {
	case r.Risk == 0:
		return i18n.T("mines.note.safe")
	case p.campo():
		return i18n.T("mines.note.luck", "risk", riskText(r.Risk))
	case r.Better == nil:
		return i18n.T("mines.note.forced", "risk", riskText(r.Risk))
	case r.Risk == 1:
		return p.compare("mines.note.certain", r)
	case r.Forced:
		return p.compare("mines.note.worse", r)
	case r.Grade == game.Good:
		return p.compare("mines.note.early", r)
	}
	return p.compare("mines.note.needless", r)
}

// inquest says whether a loss from p was bad luck.
func (p position) inquest(r coach.Review) string {
	switch {
	case r.Better == nil:
		return i18n.T("mines.lost.luck", "risk", riskText(r.Risk))
	case r.Forced:
		return p.compare("mines.lost.worse", r)
	}
	return p.compare("mines.lost.needless", r)
}

func (p position) compare(key string, r coach.Review) string {
	return i18n.T(key, "risk", riskText(r.Risk), "cell", p.cellName(p.cell(r.Better.Cell)), "betterRisk", riskText(r.Better.Risk))
}

// percent rounds a chance, and keeps 0 and 100 for what is certain.
func percent(chance float64) int {
	if chance == 0 || chance == 1 {
		return int(100 * chance)
	}
	return min(max(int(100*chance+0.5), 1), 99)
}

func riskText(chance float64) string { return i18n.Percent(float64(percent(chance))/100, 0) }
