package main

import (
	"math"
	"math/bits"
	"slices"

	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/late"
)

// What is learned.
const (
	lateHorizon = 100 // as horizon. A short one leaves less to chance, and so learns faster
	lateLambda  = 0.4 // as lambda

	// The harm of disorder comes long after the horizon. So each step of it
	// counts as this chance of losing, at every move.
	disorderHazard = 0.002

	// firstSquares is where a weight's sum of squared errors starts. It damps the first steps.
	firstSquares = 0.01
)

// Where the learner plays. An episode starts from a snake of large tiles that
// is laid out for it, as few of its own games would get that far.
const (
	lateLastSum  = 33_000 // of the tiles: an episode ends a little after 32,768
	legMoves     = 128    // played before they are learned from
	meanLegs     = 6      // in an episode that is not lost
	percentSlips = 10     // of episodes open with random moves
	percentSwaps = 10     // of snakes have two tiles the wrong way round
)

// A lateLearner learns the weights of package late as an earlyLearner does
// those of package network, but with a step of its own for each weight (AdaGrad).
type lateLearner struct {
	player

	// network has the weights rounded as they are shipped, so that learning makes up for the rounding.
	network *late.Network
	weights *[late.Slots]weight

	leg []bitboard.Board // the positions that are yet to be learned from
}

// A weight's fields are exported for the checkpoint.
type weight struct {
	Value   float32 // in the network's units
	Squares float32 // the sum of the squared errors that it has had a part in
}

func newLateLearner() *lateLearner {
	l := &lateLearner{network: late.New(), weights: new([late.Slots]weight)}
	for slot := range l.weights {
		l.set(uint32(slot), weight{0, firstSquares})
	}
	return l
}

func (l *lateLearner) set(slot uint32, w weight) {
	if w.Value > math.MaxInt8 {
		w.Value = math.MaxInt8
	} else if w.Value < math.MinInt8 {
		w.Value = math.MinInt8
	}
	l.weights[slot] = w
	l.network.Weights[slot] = int8(int32(w.Value+128.5) - 128) // math.Round is slow
}

func (l *lateLearner) logOdds(b bitboard.Board) float32 {
	return float32(l.network.LogOdds(b))
}

func (l *lateLearner) train(moves int, rate float32) {
	for played := 0; played < moves; {
		played += l.episode(rate)
	}
}

// episode plays from a new start, learns from those moves, and returns how many they were.
func (l *lateLearner) episode(rate float32) (moves int) {
	at, alive := l.start(), true
	for alive && at.sum < lateLastSum {
		at.board = l.network.Orient(at.board)
		l.leg = l.leg[:0]
		for alive && len(l.leg) < legMoves {
			l.leg = append(l.leg, at.board)
			at, alive = l.advance(at, l.logOdds)
		}
		moves += len(l.leg)

		outcome := 1.0
		if alive {
			outcome = (1 - 1.0/lateHorizon) * late.Risk(float64(l.logOdds(at.board)))
		}
		l.learn(outcome, rate)
		if l.chance.IntN(meanLegs) == 0 {
			break
		}
	}
	return moves
}

// start draws a position to play from. Each large tile in it doubles its
// chance, which spends the time where play is hard.
func (l *lateLearner) start() position {
	const large, mostLarge = 512, 6
	sum := 0
	for sum < late.FirstTile || l.chance.IntN(1<<mostLarge) >= 1<<bits.OnesCount(uint(sum/large)) {
		sum = l.chance.IntN(large << mostLarge)
	}
	tiles := ranksOf(sum - l.chance.IntN(large))
	if len(tiles) > 1 && l.chance.IntN(100) < percentSwaps {
		i, j := l.chance.IntN(len(tiles)), l.chance.IntN(len(tiles))
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	at := snake(tiles)
	if l.chance.IntN(100) < percentSlips {
		for range 1 + l.chance.IntN(mostSlips) {
			at, _ = l.advance(at, l.whim)
		}
	}
	return at
}

// ranksOf returns, largest first, the ranks of the tiles from 128 up that a tidy board of that sum has.
func ranksOf(sum int) (ranks []int) {
	for rank := bitboard.MaxRank; rank >= 7; rank-- {
		if sum>>rank&1 != 0 {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// snake lays tiles along the top row, and back along the second.
func snake(ranks []int) (at position) {
	boxes := [...]int{0, 1, 2, 3, 7, 6, 5, 4}
	for i, rank := range ranks {
		at.board |= bitboard.Board(rank) << (4 * boxes[i])
		at.sum += 1 << rank
	}
	return at
}

// learn goes back over the leg from its outcome, by TD(λ).
func (l *lateLearner) learn(outcome float64, rate float32) {
	var f late.Features
	target := outcome
	for _, b := range slices.Backward(l.leg) {
		l.network.Describe(b, &f)
		logOdds := float32(f.Base)
		for _, slot := range &f.Slots {
			logOdds += l.weights[slot].Value
		}
		risk := late.Risk(float64(logOdds))
		target += (1 - target) * disorderHazard * float64(l.network.Disorder(b))

		miss := float32(target - risk)
		for _, slot := range &f.Slots {
			w := l.weights[slot]
			w.Squares += miss * miss
			w.Value += rate * late.Unit * miss / float32(math.Sqrt(float64(w.Squares)))
			l.set(slot, w)
		}
		target = (1 - 1.0/lateHorizon) * (lateLambda*target + (1-lateLambda)*risk)
	}
}

// survivors plays games without learning, from a snake of one sum to another
// sum, and returns how many got there.
func (l *lateLearner) survivors(games, from, to int) (count int) {
	for range games {
		at, alive := snake(ranksOf(from)), true
		for alive && at.sum < to {
			at, alive = l.advance(at, l.logOdds)
		}
		if alive {
			count++
		}
	}
	return count
}

func (l *lateLearner) encode() []byte {
	data := make([]byte, late.Slots)
	for slot, w := range &l.network.Weights {
		data[slot] = byte(w)
	}
	return data
}
