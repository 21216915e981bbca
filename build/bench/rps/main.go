// Rps measures the adaptive opponent of rock-paper-scissors against model
// players and, with -people, on recorded games between people.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

const (
	matchLength = 300
	earlyRounds = 20 // by when a habit should be found
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	matches := flag.Int("matches", 400, "matches against each model player")
	people := flag.String("people", "", "the `folder` data/v1 of github.com/erik-brockbank/rps")
	flag.Parse()
	if *matches < 2 {
		log.Fatal("-matches must be at least 2")
	}

	fmt.Printf("Rock-paper-scissors on %s, seed %s\n", runtime.GOARCH, *seed)
	chance := game.NewChance(*seed)
	reportModels(*matches, &chance)
	reportLadder(*matches, &chance)
	reportRandomPlayers(5**matches, &chance)
	if *people != "" {
		dyads, err := readDyads(*people)
		if err != nil {
			log.Fatal(err)
		}
		reportPeople(dyads, &chance)
	}
}

func reportModels(matches int, chance *game.Chance) {
	fmt.Printf("Net wins in 100 rounds, over %d matches of %d rounds, with 95%% intervals\n\n", matches, matchLength)
	fmt.Printf("%-38s %14s %14s %14s\n", "", "adaptive", "six contexts", "difference")
	all := models()
	ourMeans, theirMeans := make([]float64, matches), make([]float64, matches)
	early := make([][]float64, len(all))
	for m, model := range all {
		ours, theirs := make([]float64, matches), make([]float64, matches)
		for i := range matches {
			quirks := game.NewChance(fmt.Sprint(chance.Uint64()))
			sameQuirks := quirks
			rounds := play(predict.New(), model.make(&quirks), chance)
			ours[i] = netWins(rounds)
			theirs[i] = netWins(play(newSixContexts(), model.make(&sameQuirks), chance))
			early[m] = append(early[m], netWins(rounds[:earlyRounds]))
			ourMeans[i] += ours[i] / float64(len(all))
			theirMeans[i] += theirs[i] / float64(len(all))
		}
		printRow(model.name, ours, theirs)
	}
	printRow(fmt.Sprintf("mean of the %d", len(all)), ourMeans, theirMeans)

	fmt.Printf("\nThe first %d rounds against a habit\n", earlyRounds)
	for m, model := range all {
		if model.habit {
			fmt.Printf("%-38s %s\n", model.name, interval(early[m]))
		}
	}
}

// reportRandomPlayers prints how often chance is taken for a habit, and the
// time that a round takes.
func reportRandomPlayers(count int, chance *game.Chance) {
	matches := make([][]rps.Round, count)
	for i := range matches {
		matches[i] = play(&scripted{strategy: random}, &scripted{strategy: random}, chance)
	}
	fmt.Println()
	for _, length := range []int{30, matchLength} {
		told := 0
		for _, rounds := range matches {
			told += min(len(predict.Habits(rounds[:length])), 1)
		}
		fmt.Printf("Random players told of a habit after %d rounds: %s\n", length, stat.Rate(told, count))
	}

	start := stat.CPUTime()
	for _, rounds := range matches {
		follow(predict.New(), rounds, chance)
	}
	fmt.Printf("A round takes %.1f µs (n=%d)\n", 1e6*(stat.CPUTime()-start).Seconds()/float64(count*matchLength), count*matchLength)
}

// play returns the rounds of a match.
func play(computer, person player, chance *game.Chance) []rps.Round {
	rounds := make([]rps.Round, matchLength)
	for i := range rounds {
		rounds[i] = rps.Round{Player: person.Throw(chance), Computer: computer.Throw(chance)}
		computer.Observe(rounds[i])
		person.Observe(swapped(rounds[i]))
	}
	return rounds
}

func swapped(round rps.Round) rps.Round {
	return rps.Round{Player: round.Computer, Computer: round.Player}
}

// netWins returns the computer's wins less its losses, in 100 rounds.
func netWins(rounds []rps.Round) float64 {
	net := 0
	for _, round := range rounds {
		net -= round.Result()
	}
	return 100 * float64(net) / float64(len(rounds))
}

// printRow prints paired samples and their difference.
func printRow(name string, ours, theirs []float64) {
	differences := make([]float64, len(ours))
	for i := range ours {
		differences[i] = ours[i] - theirs[i]
	}
	fmt.Printf("%-38s %s %s %s\n", name, interval(ours), interval(theirs), interval(differences))
}

func interval(samples []float64) string {
	mean, margin := stat.Mean(samples)
	return fmt.Sprintf("%+8.1f ± %3.1f", mean, margin)
}
