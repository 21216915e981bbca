package main

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/rps"
)

func random(_ []rps.Round, c *game.Chance) rps.Throw {
	return rps.Scissors + rps.Throw(c.IntN(3))
}

func uniform(c *game.Chance) float64 { return float64(c.Uint64()>>11) / (1 << 53) }

// weighted draws a throw in proportion to weights.
func weighted(weights [3]float64, c *game.Chance) rps.Throw {
	x := uniform(c) * (weights[0] + weights[1] + weights[2])
	switch {
	case x < weights[0]:
		return rps.Scissors
	case x < weights[0]+weights[1]:
		return rps.Paper
	}
	return rps.Rock
}

// raised returns the throw that lies some steps up the cycle from t.
func raised(t rps.Throw, steps int) rps.Throw {
	for range steps {
		t = t.Counter()
	}
	return t
}

// noisy throws at random in a share of the rounds.
func noisy(share float64, s strategy) strategy {
	return func(rounds []rps.Round, c *game.Chance) rps.Throw {
		if uniform(c) < share {
			return random(rounds, c)
		}
		return s(rounds, c)
	}
}

func switchAt(round int, before, after strategy) strategy {
	return func(rounds []rps.Round, c *game.Chance) rps.Throw {
		if len(rounds) < round {
			return before(rounds, c)
		}
		return after(rounds, c)
	}
}

func cycle(throws ...rps.Throw) strategy {
	return func(rounds []rps.Round, _ *game.Chance) rps.Throw { return throws[len(rounds)%len(throws)] }
}

func randomCycle(c *game.Chance, length int) strategy {
	throws := make([]rps.Throw, length)
	for i := range throws {
		throws[i] = random(nil, c)
	}
	return cycle(throws...)
}

func neverRepeat(rounds []rps.Round, c *game.Chance) rps.Throw {
	if len(rounds) == 0 {
		return random(rounds, c)
	}
	return raised(rounds[len(rounds)-1].Computer, 1+c.IntN(2))
}

// byResult steps up the cycle from its last throw, by how that round went.
func byResult(afterWin, afterDraw, afterLoss int) strategy {
	return switchAt(1, random, func(rounds []rps.Round, _ *game.Chance) rps.Throw {
		last := rounds[len(rounds)-1]
		return raised(last.Computer, []int{afterWin, afterDraw, afterLoss}[1+last.Result()])
	})
}

// answer steps up the cycle from the other side's throw some rounds ago.
func answer(ago, steps int) strategy {
	return switchAt(ago, random, func(rounds []rps.Round, _ *game.Chance) rps.Throw {
		return raised(rounds[len(rounds)-ago].Player, steps)
	})
}

// overdue throws what it has gone longest without.
func overdue(rounds []rps.Round, _ *game.Chance) rps.Throw {
	lastSeen := make([]int, 3)
	for i, round := range rounds {
		lastSeen[round.Computer-rps.Scissors] = i + 1
	}
	return rps.Scissors + rps.Throw(slices.Index(lastSeen, slices.Min(lastSeen)))
}

// markov draws odds for each run of its own and the other side's last throws.
func markov(c *game.Chance, own, other int) strategy {
	var odds [9][3]float64
	for i := range odds {
		for t := range odds[i] {
			odds[i][t] = uniform(c) * uniform(c)
		}
	}
	return switchAt(max(own, other), random, func(rounds []rps.Round, c *game.Chance) rps.Throw {
		state := 0
		for _, round := range rounds[len(rounds)-own:] {
			state = 3*state + int(round.Computer-rps.Scissors)
		}
		for _, round := range rounds[len(rounds)-other:] {
			state = 3*state + int(round.Player-rps.Scissors)
		}
		return weighted(odds[state], c)
	})
}

// drifting has odds that take a random walk.
func drifting(c *game.Chance) strategy {
	odds := [3]float64{uniform(c), uniform(c), uniform(c)}
	return func(_ []rps.Round, c *game.Chance) rps.Throw {
		for t := range odds {
			odds[t] = min(max(odds[t]+0.2*(uniform(c)-0.5), 0.02), 1)
		}
		return weighted(odds, c)
	}
}

// fickle takes up a new habit, with 25% noise, at intervals.
func fickle(interval int) strategy {
	var habit strategy
	return func(rounds []rps.Round, c *game.Chance) rps.Throw {
		if len(rounds)%interval == 0 {
			habit = []strategy{randomCycle(c, 1+c.IntN(4)), byResult(c.IntN(3), c.IntN(3), c.IntN(3)), answer(1, c.IntN(3))}[c.IntN(3)]
		}
		return noisy(0.25, habit)(rounds, c)
	}
}

// counterCommonest beats the other side's commonest throw of the last rounds.
func counterCommonest(window int) strategy {
	return func(rounds []rps.Round, c *game.Chance) rps.Throw {
		counts := []float64{uniform(c), uniform(c), uniform(c)} // these break ties
		for _, round := range rounds[max(len(rounds)-window, 0):] {
			counts[round.Player-rps.Scissors]++
		}
		return (rps.Scissors + rps.Throw(slices.Index(counts, slices.Max(counts)))).Counter()
	}
}

// counterLongestMatch finds where the other side's latest throws came before,
// and beats what followed then.
func counterLongestMatch(rounds []rps.Round, c *game.Chance) rps.Throw {
	coming, longest := random(rounds, c), 0
	for end := len(rounds) - 1; end > 0; end-- {
		length := 0
		for length < min(end, 12) && rounds[end-1-length].Player == rounds[len(rounds)-1-length].Player {
			length++
		}
		if length > longest {
			coming, longest = rounds[end].Player, length
		}
	}
	return coming.Counter()
}
