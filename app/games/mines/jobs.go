package mines

import (
	"time"

	"quartet/app/worker"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

// How long the coach may think. Most positions take a few milliseconds.
const (
	oddsTime  = 3 * time.Second
	hintTime  = 2 * time.Second
	judgeTime = time.Second
)

// A sight is all that the coach is told of a game.
type sight struct {
	Rows  []string
	Mines int
	Coach coach.Coach
}

func (p position) sight() sight {
	return sight{p.Rows(), p.setup.Mines, coach.Coach{SafeStart: !p.laid(), NoClues: p.campo()}}
}

func (s sight) position() (odds.Position, error) { return odds.Parse(s.Rows, s.Mines) }

var oddsJob = worker.Job[sight, []float64]{
	Name:   "mines.odds",
	Errors: []error{odds.ErrTooHard},
	Run: func(s sight) ([]float64, error) {
		p, err := s.position()
		if err != nil {
			return nil, err
		}
		return odds.Chances(p, worker.After(oddsTime))
	},
}

var hintJob = worker.Job[sight, coach.Hint]{
	Name:   "mines.hint",
	Errors: []error{odds.ErrTooHard},
	Run: func(s sight) (coach.Hint, error) {
		p, err := s.position()
		if err != nil {
			return coach.Hint{}, err
		}
		return s.Coach.Hint(p, worker.After(hintTime))
	},
}

// A step is a move that opened cells, and whether it found a mine.
type step struct {
	Before sight
	Cells  []int
	Hit    bool
}

var judgeJob = worker.Job[step, coach.Review]{
	Name:   "mines.judge",
	Errors: []error{odds.ErrTooHard},
	Run: func(s step) (coach.Review, error) {
		p, err := s.Before.position()
		if err != nil {
			return coach.Review{}, err
		}
		return s.Before.Coach.Judge(p, s.Cells, s.Hit, worker.After(judgeTime))
	},
}
