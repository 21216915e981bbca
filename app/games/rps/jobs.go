package rps

import (
	"errors"

	"quartet/app/worker"
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// What the worker keeps from one job to the next.
var adviser, reviewer learner

// A tip is the coach's throw for the next round against the adaptive opponent.
type tip struct {
	Throw rps.Throw
	Sure  bool // the earlier rounds settle the computer's throw, and Throw beats it
}

var adviseJob = worker.Job[[]rps.Round, tip]{
	Name: "rps.advise",
	Run: func(rounds []rps.Round) (tip, error) {
		opponent := adviser.after(rounds)
		if verdict := opponent.Judge(rps.Round{}, true); verdict.Random {
			return tip{Throw: verdict.Better}, nil
		}
		return tip{Throw: opponent.Throw(new(game.Chance)).Counter(), Sure: true}, nil
	},
}

// A step is the next round of a match under review.
type step struct {
	Round    rps.Round
	Adaptive bool

	Index   int         // of the round, from 0
	Earlier []rps.Round // left out while the worker can be expected to have them
}

// errLostTrack asks for a step again with its earlier rounds, as a restarted worker must.
var errLostTrack = errors.New("the coach has lost track of the match")

var judgeJob = worker.Job[step, predict.Verdict]{
	Name:   "rps.judge",
	Errors: []error{errLostTrack},
	Run: func(s step) (predict.Verdict, error) {
		if len(s.Earlier) == s.Index {
			reviewer.after(s.Earlier)
		}
		if len(reviewer.seen) != s.Index {
			return predict.Verdict{}, errLostTrack
		}
		verdict := reviewer.opponent.Judge(s.Round, s.Adaptive)
		reviewer.observe(s.Round)
		return verdict, nil
	},
}

var habitsJob = worker.Job[[]rps.Round, []predict.Habit]{
	Name: "rps.habits",
	Run:  func(rounds []rps.Round) ([]predict.Habit, error) { return predict.Habits(rounds), nil },
}

// repliesJob gives what the adaptive opponent would have thrown in each round.
// Its chance is fixed, so the same rounds always get the same answer.
var repliesJob = worker.Job[[]rps.Round, []rps.Throw]{
	Name: "rps.replies",
	Run: func(rounds []rps.Round) ([]rps.Throw, error) {
		opponent, chance := predict.New(), game.NewChance("review")
		replies := make([]rps.Throw, len(rounds))
		for i, round := range rounds {
			replies[i] = opponent.Throw(&chance)
			opponent.Observe(round)
		}
		return replies, nil
	},
}
