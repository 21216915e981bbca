package main

import (
	"fmt"

	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// ladderLength is the length of a match that a person might play.
const ladderLength = 60

// reportLadder prints the skill that the coach gives each of a ladder of players, beside its results.
func reportLadder(matches int, chance *game.Chance) {
	fmt.Printf("\nSkill against the adaptive opponent, over %d matches of %d rounds\n", matches, ladderLength)
	fmt.Printf("%-38s %14s %14s\n", "", "skill", "net wins")
	habit := func(noise float64) func(*game.Chance) player {
		return func(*game.Chance) player { return &scripted{strategy: noisy(noise, cycle(rps.Rock))} }
	}
	for _, m := range []model{
		{name: "always rock", make: habit(0)},
		{name: "rock 80% of the time", make: habit(0.3)},
		{name: "rock half the time", make: habit(0.75)},
		{name: "chance", make: habit(1)},
		{name: "the coach's hints", make: func(*game.Chance) player { return &mindReader{copy: predict.New(), idle: random} }},
	} {
		var skills, nets []float64
		for range matches {
			rounds := play(predict.New(), m.make(chance), chance)[:ladderLength]
			skills, nets = append(skills, 100*predict.ReviewMatch(rounds, true).Skill), append(nets, -netWins(rounds))
		}
		fmt.Printf("%-38s %s %s\n", m.name, interval(skills), interval(nets))
	}
}
