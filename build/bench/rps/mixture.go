package main

import (
	"quartet/rules/game"
	"quartet/rules/rps"
)

// A context names the situation after the last two rounds, and the throw from
// which the player's next is counted.
type context func(before, last rps.Round) (situation int, origin rps.Throw)

// steps returns how far up the cycle to lies from from.
func steps(from, to rps.Throw) int { return int(from-to+3) % 3 }

func lastTwoThrows(before, last rps.Round) (int, rps.Throw) {
	return 3*steps(rps.Rock, before.Player) + steps(rps.Rock, last.Player), rps.Rock
}

// newSixContexts returns the yardstick for the adaptive opponent.
func newSixContexts() *mixture {
	return newMixture(
		func(_, _ rps.Round) (int, rps.Throw) { return 0, rps.Rock },
		func(_, last rps.Round) (int, rps.Throw) { return steps(rps.Rock, last.Player), rps.Rock },
		lastTwoThrows,
		func(_, last rps.Round) (int, rps.Throw) {
			return 3*steps(rps.Rock, last.Computer) + steps(rps.Rock, last.Player), rps.Rock
		},
		func(_, last rps.Round) (int, rps.Throw) { return 1 + last.Result(), last.Player },
		func(before, last rps.Round) (int, rps.Throw) {
			return 3*steps(before.Player, last.Player) + 1 + last.Result(), last.Player
		},
	)
}

// mixtureMemory is the share of a situation's counts that outlasts its next visit.
const mixtureMemory = 0.9

// A mixture keeps decaying counts in some contexts, adds up their forecasts,
// and always plays the best reply.
type mixture struct {
	contexts     []context
	counts       [][9][3]float64
	before, last rps.Round
}

func newMixture(contexts ...context) *mixture {
	start := rps.Round{Player: rps.Rock, Computer: rps.Rock}
	return &mixture{contexts, make([][9][3]float64, len(contexts)), start, start}
}

func (m *mixture) Throw(c *game.Chance) rps.Throw {
	var forecast [rps.Rock + 1]float64
	for i, context := range m.contexts {
		situation, origin := context(m.before, m.last)
		counts := m.counts[i][situation]
		for step, count := range counts {
			forecast[raised(origin, step)] += count / (counts[0] + counts[1] + counts[2] + 3)
		}
	}
	edge := func(t rps.Throw) float64 { return forecast[raised(t, 2)] - forecast[t.Counter()] }
	best := random(nil, c)
	for _, t := range []rps.Throw{raised(best, 1), raised(best, 2)} {
		if edge(t) > edge(best) {
			best = t
		}
	}
	return best
}

func (m *mixture) Observe(round rps.Round) {
	for i, context := range m.contexts {
		situation, origin := context(m.before, m.last)
		counts := &m.counts[i][situation]
		for step := range counts {
			counts[step] *= mixtureMemory
		}
		counts[steps(origin, round.Player)]++
	}
	m.before, m.last = m.last, round
}
