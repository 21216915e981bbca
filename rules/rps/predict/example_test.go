package predict_test

import (
	"fmt"

	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

func Example() {
	opponent, chance := predict.New(), game.NewChance("example")
	var rounds []rps.Round
	throw := rps.Rock
	for range 30 {
		round := rps.Round{Player: throw, Computer: opponent.Throw(&chance)}
		opponent.Observe(round)
		rounds = append(rounds, round)
		throw = throw.Counter()
	}

	fmt.Println("ready for the next throw:", opponent.Throw(&chance).Beats(throw))
	for _, h := range predict.Habits(rounds) {
		fmt.Printf("%s %s: %d of %d\n", h.Cue, h.Act, h.Times, h.Of)
	}
	// Output:
	// ready for the next throw: true
	// always stepUp: 29 of 29
}
