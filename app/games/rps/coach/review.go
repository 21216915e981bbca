package coach

import (
	"context"

	"quartet/app/engine"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

type note = engine.Note[*model.Detail]

// The kinds of mistake.
const (
	foreseen = "foreseen"
	forfeit  = "forfeit"
)

func review(_ context.Context, record game.Record) (report engine.Report[*model.Detail], err error) {
	at, err := model.Begin(record.Setup, record.Seed)
	if err == nil {
		at, err = at.Play(record.Moves...)
	}
	if err != nil {
		return report, err
	}
	if at.Seal != nil { // the friend threw blind, and in too few rounds to show a habit
		report.Notes = make([]*note, at.Moves())
		report.Summary = &engine.Summary[*model.Detail]{
			Findings: []engine.Finding{{Text: i18n.T("rps.cause.sealed")}},
			Detail:   &model.Detail{},
		}
		return report, nil
	}
	rounds, adaptive := at.Rounds(), at.Setup().Adaptive
	r := predict.ReviewMatch(rounds, adaptive)
	for i, round := range rounds {
		report.Notes = append(report.Notes, noteOn(round, r.Verdicts[i]))
	}
	m := match{Review: r, notes: report.Notes, adaptive: adaptive}
	m.player, m.computer = at.Score()
	m.won = at.Status() == game.Won || at.Setup().Endless && m.player > m.computer // the move that stops it is not reviewed
	report.Summary = &engine.Summary[*model.Detail]{Findings: m.findings(), Detail: &model.Detail{Habits: r.Habits}}
	if len(rounds) > 0 {
		report.Summary.Luck = new(min(max(r.Luck, 0.01), 0.99)) // an approximation can't tell 0 or 100%
		if m.rated() {
			report.Summary.Skill = &r.Skill
		}
	}
	return report, nil
}

// noteOn gives no grade to a throw against chance, as any other was as good.
func noteOn(round rps.Round, v predict.Verdict) *note {
	n := &note{Verdict: v.Verdict}
	switch winner := round.Computer.Counter(); {
	case round.Player == rps.Forfeit:
		n.Kind, n.Better = forfeit, model.MoveOf(winner)
		n.Reason = i18n.T("rps.reason.forfeit")
	case v.Random:
		n.Grade, n.Reason = "", i18n.T("rps.reason.chance")
	case v.Grade == game.Best:
		n.Reason = i18n.T("rps.reason.unforeseen")
	case v.Grade == game.Good:
		n.Reason = i18n.T("rps.reason.hinted")
	default:
		n.Kind, n.Better = foreseen, model.MoveOf(winner)
		n.Reason = i18n.T("rps.reason.read", "better", throwName(winner))
	}
	return n
}
