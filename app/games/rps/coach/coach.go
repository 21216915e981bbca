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
	engine.HandleWholeReview(s, model.Name, review)
}

// An adviser gives hints against the adaptive opponent, by working out what that will throw.
type adviser struct {
	learner model.Learner
}

func (a *adviser) hint(_ context.Context, rounds []rps.Round) (engine.Advice[*model.Detail], error) {
	opponent := a.learner.After(rounds)
	if verdict := opponent.Judge(rps.Round{}, true); verdict.Random {
		return engine.Advice[*model.Detail]{
			Move:   model.MoveOf(verdict.Better),
			Reason: i18n.T("rps.hint.unread"),
			Detail: &model.Detail{},
			Free:   true,
		}, nil
	}
	coming := opponent.Throw(new(game.Chance))
	return engine.Advice[*model.Detail]{
		Move:   model.MoveOf(coming.Counter()),
		Steps:  []string{i18n.T("rps.hint.look"), i18n.T("rps.hint.why", "throw", throwName(coming))},
		Reason: i18n.T("rps.hint.throw." + model.NameOf(coming.Counter())),
		Detail: &model.Detail{Sure: true},
	}, nil
}

func throwName(throw rps.Throw) string { return i18n.T("rps.throw." + model.NameOf(throw)) }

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
