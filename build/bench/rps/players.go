package main

import (
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// A player is either side of a match. It sees itself as the rounds' Computer,
// so that any two can be set against each other.
type player interface {
	Throw(*game.Chance) rps.Throw
	Observe(rps.Round)
}

// A model makes a player for one match. Chance sets its quirks.
type model struct {
	name  string
	habit bool // it keeps one simple habit, which should be found early
	make  func(*game.Chance) player
}

func models() []model {
	fixed := func(s strategy) func(*game.Chance) player {
		return func(*game.Chance) player { return &scripted{strategy: s} }
	}
	drawn := func(draw func(*game.Chance) strategy) func(*game.Chance) player {
		return func(c *game.Chance) player { return &scripted{strategy: draw(c)} }
	}
	return []model{
		{"chance", false, fixed(random)},
		{"always rock", true, fixed(cycle(rps.Rock))},
		{"rock half the time", true, fixed(noisy(0.75, cycle(rps.Rock)))},
		{"paper 40% of the time", false, fixed(noisy(0.9, cycle(rps.Paper)))},
		{"cycle of three", true, fixed(cycle(rps.Rock, rps.Paper, rps.Scissors))},
		{"cycle of three, 40% noise", true, fixed(noisy(0.4, cycle(rps.Rock, rps.Scissors, rps.Paper)))},
		{"cycle of pairs", true, fixed(cycle(rps.Rock, rps.Rock, rps.Paper, rps.Paper, rps.Scissors, rps.Scissors))},
		{"cycle of eleven, 10% noise", false, drawn(func(c *game.Chance) strategy { return noisy(0.1, randomCycle(c, 11)) })},
		{"never repeats", true, fixed(neverRepeat)},
		{"win-stay lose-shift", true, fixed(byResult(0, 1, 1))},
		{"win-stay lose-shift, 40% noise", true, fixed(noisy(0.4, byResult(0, 1, 2)))},
		{"win-shift lose-stay, 30% noise", true, fixed(noisy(0.3, byResult(1, 2, 0)))},
		{"copies the last throw", true, fixed(answer(1, 0))},
		{"beats the last throw, 30% noise", true, fixed(noisy(0.3, answer(1, 1)))},
		{"beats the last but one, 20% noise", false, fixed(noisy(0.2, answer(2, 1)))},
		{"gambler's fallacy, 30% noise", false, fixed(noisy(0.3, overdue))},
		{"Markov, own last throw", false, drawn(func(c *game.Chance) strategy { return markov(c, 1, 0) })},
		{"Markov, own last two", false, drawn(func(c *game.Chance) strategy { return markov(c, 2, 0) })},
		{"Markov, both last throws", false, drawn(func(c *game.Chance) strategy { return markov(c, 1, 1) })},
		{"drifting bias", false, drawn(drifting)},
		{"new habit every 40 rounds", false, drawn(func(*game.Chance) strategy { return fickle(40) })},
		{"chance for 150 rounds, then a habit", false, fixed(switchAt(150, random, noisy(0.3, byResult(0, 1, 2))))},
		{"counters the commonest throw", false, fixed(counterCommonest(300))},
		{"counters the commonest of five", false, fixed(counterCommonest(5))},
		{"counters the longest match", false, fixed(counterLongestMatch)},
		{"counters by two throws", false, func(*game.Chance) player { return newMixture(lastTwoThrows) }},
		{"the mixture of six contexts", false, func(*game.Chance) player { return newSixContexts() }},
		{"the adaptive opponent", false, func(*game.Chance) player { return predict.New() }},
		{"reads the adaptive opponent's mind", false, func(*game.Chance) player { return &mindReader{copy: predict.New(), idle: random} }},
		{"baits it, and reads its mind", false, func(*game.Chance) player { return &mindReader{copy: predict.New(), idle: cycle(rps.Rock)} }},
	}
}

// A strategy picks a throw after some rounds, in which it was the Computer.
type strategy func(rounds []rps.Round, c *game.Chance) rps.Throw

type scripted struct {
	strategy
	rounds []rps.Round
}

func (s *scripted) Throw(c *game.Chance) rps.Throw { return s.strategy(s.rounds, c) }
func (s *scripted) Observe(round rps.Round)        { s.rounds = append(s.rounds, round) }

// A mindReader runs a copy of the adaptive opponent, and beats its throw
// whenever that doesn't seem left to chance.
type mindReader struct {
	copy *predict.Opponent
	idle strategy
}

func (m *mindReader) Throw(c *game.Chance) rps.Throw {
	coming := m.copy.Throw(c)
	for range 10 {
		if m.copy.Throw(c) != coming {
			return m.idle(nil, c)
		}
	}
	return coming.Counter()
}

func (m *mindReader) Observe(round rps.Round) { m.copy.Observe(swapped(round)) }
