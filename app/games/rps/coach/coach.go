// Package coach is rock-paper-scissors' part of the engine: it forecasts throws, and puts what it finds into words.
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

// Register has a server answer the game's jobs.
func Register(s *engine.Server) {
	model.HintJob.Handle(s, new(adviser).hint)
	model.RepliesJob.Handle(s, replies)
	engine.HandleReview(s, model.Name, model.Begin, func() engine.Reviewer[*model.Position, *model.Detail] {
		return reviewer{predict.New()}
	})
}

// An adviser gives hints against the adaptive opponent, by working out what that will throw.
type adviser struct {
	learner model.Learner
}

func (a *adviser) hint(_ context.Context, rounds []rps.Round) (engine.Advice[*model.Detail], error) {
	opponent := a.learner.After(rounds)
	if verdict := opponent.Judge(rps.Round{}, true); verdict.Random {
		return engine.Advice[*model.Detail]{Move: model.MoveOf(verdict.Better), Reason: i18n.T("rps.hint.unread"), Detail: &model.Detail{}}, nil
	}
	throw := opponent.Throw(new(game.Chance)).Counter()
	return engine.Advice[*model.Detail]{Move: model.MoveOf(throw), Reason: i18n.T("rps.hint.throw." + model.NameOf(throw)), Detail: &model.Detail{Sure: true}}, nil
}

// replies has a fixed chance, so the same rounds always get the same answer.
func replies(_ context.Context, rounds []rps.Round) ([]rps.Throw, error) {
	opponent, chance := predict.New(), game.NewChance("review")
	throws := make([]rps.Throw, len(rounds))
	for i, round := range rounds {
		throws[i] = opponent.Throw(&chance)
		opponent.Observe(round)
	}
	return throws, nil
}

type reviewer struct {
	opponent *predict.Opponent // has seen the rounds judged so far
}

func (r reviewer) Judge(_ context.Context, _ *model.Position, move string, after *model.Position) (*engine.Note[*model.Detail], error) {
	if _, isRound := model.ThrowOf(move); !isRound {
		return nil, nil
	}
	round, _ := after.Latest()
	verdict := r.opponent.Judge(round, after.Setup().Adaptive)
	r.opponent.Observe(round)
	return &engine.Note[*model.Detail]{Verdict: verdict.Verdict, Better: model.MoveOf(verdict.Better), Reason: reasonFor(round, verdict)}, nil
}

func (reviewer) Summarize(last *model.Position, notes []*engine.Note[*model.Detail]) engine.Summary[*model.Detail] {
	summary := engine.Summarize(notes)
	summary.Detail = &model.Detail{Habits: predict.Habits(last.Rounds())}
	return summary
}

func reasonFor(round rps.Round, v predict.Verdict) string {
	key := "rps.reason.read"
	switch {
	case round.Player == rps.Forfeit:
		key = "rps.reason.forfeit"
	case v.Grade == game.Best && v.Random:
		key = "rps.reason.chance"
	case v.Grade == game.Best:
		key = "rps.reason.unforeseen"
	case v.Random:
		key = "rps.reason.unpunished"
	}
	return i18n.T(key, "chance", i18n.Percent(v.Chance, 0), "better", i18n.T("rps.throw."+model.NameOf(v.Better)))
}
