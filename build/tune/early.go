package main

import (
	"fmt"
	"math"
	"slices"

	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/network"
)

// tuneEarly learns the weights of package network, and returns their file.
func tuneEarly(seed string, moves int, slack float64) []byte {
	l := newEarlyLearner(seed)
	for stage := range stages {
		l.train(moves/stages, learningRate(stage))
		fmt.Printf("stage %2d of %d: a game without search lasts %d moves\n", stage+1, stages, l.meanLength(testGames))
	}
	return l.encode(slack)
}

// What is learned, and how fast.
const (
	horizon = 500 // a loss that is n moves away counts (1 − 1/horizon)ⁿ
	lambda  = 0.5 // how far a position learns from the outcome, rather than from the next position

	newcomerVisits = 400 // a weight learns faster for about so many visits
	trustedVisits  = 50  // until then it follows its parent

	stages          = 20      // each has its own learning rate, and prints a line
	inheritInterval = 500_000 // moves
)

// Where the learner plays. Few of its games would get far, so a lost one is
// taken up again some way back. That also spends the time where play is hard.
const (
	lastSum     = 17_000 // of the tiles: a game ends a little after 16,384
	retries     = 60
	leastRewind = 20
	mostRewind  = 420

	// Some episodes open with random moves, to learn the untidy boards that people make.
	percentCareless = 30
	mostSlips       = 8
)

// An earlyLearner plays the move of least risk, without looking ahead, and corrects
// its weights by what comes of it.
type earlyLearner struct {
	player
	slots   [network.Tuples][1 << 16]int32 // network.Slot, tabulated
	weights [network.Slots]float32
	visits  [network.Slots]float64

	path   []position // the game in hand, up to where play resumes
	losses int        // how often that game has been lost
}

func newEarlyLearner(seed string) *earlyLearner {
	l := &earlyLearner{player: newPlayer(seed)}
	for tuple := range l.slots {
		for pattern := range l.slots[tuple] {
			l.slots[tuple][pattern] = int32(network.Slot(tuple, uint16(pattern)))
		}
	}
	return l
}

func (l *earlyLearner) risk(b bitboard.Board) (risk float32) {
	for tuple, pattern := range network.Patterns(b) {
		risk += l.weights[l.slots[tuple][pattern]]
	}
	return risk
}

// episode plays on from the end of the path, learns from those moves, and
// returns how many they were.
func (l *earlyLearner) episode(rate float32) (moves int) {
	if len(l.path) == 0 {
		l.path, l.losses = append(l.path, position{}), 0
	}
	start := len(l.path)
	at, alive := l.path[start-1], true
	if l.chance.IntN(100) < percentCareless {
		for range 1 + l.chance.IntN(mostSlips) {
			at, _ = l.advance(at, l.whim)
		}
	}
	for alive && at.sum < lastSum {
		l.path = append(l.path, at)
		at, alive = l.advance(at, l.risk)
	}
	run := l.path[start:]

	if alive {
		l.learn(run, l.risk(at.board), rate)
		l.path = l.path[:0]
	} else {
		l.learn(run, 1, rate)
		l.rewind()
	}
	return len(run)
}

// rewind goes back from a loss, or gives the game up after too many.
func (l *earlyLearner) rewind() {
	back := leastRewind + l.chance.IntN(mostRewind-leastRewind)
	if l.losses++; l.losses > retries {
		back = len(l.path)
	}
	l.path = l.path[:max(0, len(l.path)-back)]
}

// learn goes back over a run of positions from its outcome, drawing the risk
// of each towards that of those after it, by TD(λ).
func (l *earlyLearner) learn(run []position, outcome, rate float32) {
	target := outcome
	for _, at := range slices.Backward(run) {
		risk := l.risk(at.board)
		share := (target - risk) / network.Tuples
		for tuple, pattern := range network.Patterns(at.board) {
			slot := l.slots[tuple][pattern]
			l.visits[slot]++
			haste := newcomerVisits / 2 / float32(newcomerVisits+l.visits[slot])
			l.weights[slot] += share * (rate + haste)
		}
		target = (1 - 1.0/horizon) * (lambda*target + (1-lambda)*risk)
	}
}

// inherit gives each weight that has hardly been tried that of its parent, so
// that what holds for small tiles is the first guess for large ones.
func (l *earlyLearner) inherit() {
	for slot, visits := range &l.visits {
		if visits < trustedVisits {
			l.weights[slot] = l.weights[network.Parent(slot)]
		}
	}
}

// meanLength plays whole games without learning, and returns their mean number of moves.
func (l *earlyLearner) meanLength(games int) int {
	moves := 0
	for range games {
		for at, alive := l.advance(position{}, l.risk); alive; at, alive = l.advance(at, l.risk) {
			moves++
		}
	}
	return moves / games
}

// learningRate holds steady at first, then falls to let the weights settle.
func learningRate(stage int) float32 {
	const first, last, steadyStages = 0.1, 0.003, 8
	fallen := float64(max(0, stage+1-steadyStages)) / (stages - steadyStages)
	return float32(first * math.Pow(last/first, fallen))
}

func (l *earlyLearner) train(moves int, rate float32) {
	for played, due := 0, 0; played < moves; played += l.episode(rate) {
		if played >= due {
			l.inherit()
			due += inheritInterval
		}
	}
}

// encode rounds each weight the more coarsely the more seldom it is used, so
// that each adds about as much error to an average rating.
func (l *earlyLearner) encode(slack float64) []byte {
	var total float64
	for _, visits := range &l.visits {
		total += visits
	}
	return network.Encode(func(slot int) (weight, tolerance float64) {
		usage := (l.visits[slot] + 1) / total
		return float64(l.weights[slot]) * network.Certain, slack / math.Sqrt(usage) * network.Certain
	})
}
