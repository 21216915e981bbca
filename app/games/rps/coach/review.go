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

// fewRounds is the length below which a match without a habit says little about the player.
const fewRounds = 30

func review(_ context.Context, record game.Record) (report engine.Report[*model.Detail], err error) {
	at, err := model.Begin(record.Setup, record.Seed)
	if err == nil {
		at, err = at.Play(record.Moves...)
	}
	if err != nil {
		return report, err
	}
	if at.Seal != nil { // the friend threw blind, and in too few rounds to show a habit
		report.Notes = make([]*engine.Note[*model.Detail], at.Moves())
		report.Summary = &engine.Summary[*model.Detail]{Findings: []engine.Finding{{Text: i18n.T("rps.cause.sealed")}}, Detail: &model.Detail{}}
		return report, nil
	}
	rounds, adaptive := at.Rounds(), at.Setup().Adaptive
	r := predict.ReviewMatch(rounds, adaptive)
	for i, round := range rounds {
		report.Notes = append(report.Notes, noteOn(round, r.Verdicts[i]))
	}
	report.Summary = &engine.Summary[*model.Detail]{Findings: diagnosis(r, adaptive), Detail: &model.Detail{Habits: r.Habits}}
	if len(rounds) > 0 {
		report.Summary.Luck = new(min(max(r.Luck, 0.01), 0.99)) // an approximation can't tell 0 or 100%
		if adaptive {
			report.Summary.Skill = &r.Skill
		}
	}
	return report, nil
}

// noteOn gives no grade to a throw against chance, as any other was as good.
func noteOn(round rps.Round, v predict.Verdict) *engine.Note[*model.Detail] {
	note, chance := &engine.Note[*model.Detail]{Verdict: v.Verdict}, i18n.Percent(v.Chance, 0)
	switch winner := round.Computer.Counter(); {
	case round.Player == rps.Forfeit:
		note.Kind, note.Better, note.Reason = "forfeit", model.MoveOf(winner), i18n.T("rps.reason.forfeit")
	case v.Random:
		note.Grade, note.Reason = "", i18n.T("rps.reason.chance")
	case v.Grade == game.Best || round.Player == winner:
		note.Reason = i18n.T("rps.reason.unforeseen", "chance", chance)
	default:
		note.Kind, note.Better, note.Reason = "foreseen", model.MoveOf(winner), i18n.T("rps.reason.read", "chance", chance, "better", throwName(winner))
	}
	return note
}

// diagnosis says what decided the match, what habit the player showed, and what to do about it.
func diagnosis(r predict.Review, adaptive bool) []engine.Finding {
	kind := string(r.Cause)
	switch {
	case r.Cause == "":
		return []engine.Finding{{Text: i18n.T("rps.cause.none")}}
	case r.Cause == predict.Chance && !adaptive:
		kind = "random"
	}
	n := len(r.Rounds)
	cause := engine.Finding{Text: i18n.T("rps.cause."+kind, "count", n, "total", n, "won", r.Won, "lost", r.Lost)}
	if r.Cause != predict.Chance {
		cause.Move = r.Key + 1
	}
	switch {
	case len(r.Habits) > 0:
		habit, advice := engine.Finding{Text: model.DescribeHabit(r.Habits[0])}, adviceOn(r.Habits[0])
		if r.Cause == predict.Punished {
			habit.Move = r.Rounds[0] + 1
			return []engine.Finding{habit, cause, advice}
		}
		return []engine.Finding{cause, habit, advice}
	case r.Cause == predict.Foreseen:
		return []engine.Finding{cause, {Text: i18n.T("rps.advice.forget")}}
	case len(r.Verdicts) < fewRounds:
		return []engine.Finding{cause, {Text: i18n.T("rps.habits.tooFew")}}
	}
	return []engine.Finding{cause, {Text: i18n.T("rps.habits.none")}}
}

func adviceOn(h predict.Habit) engine.Finding {
	if h.Cue == predict.Always && h.Acts[0] == predict.ThrowScissors {
		return engine.Finding{Text: i18n.T("rps.advice.mix")}
	}
	return engine.Finding{Text: i18n.T("rps.advice.forget")}
}
