// Command sprint2048 has model players play sprints, the daily game of 2048, to show how hard and how long they are.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/search"
)

type sprint struct {
	seed  string
	setup twenty48.Setup
}

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "the seed of a run to repeat")
	games := flag.Int("games", 1000, "how many sprints each model plays")
	flag.Parse()
	if *games < 2 {
		log.Fatal("-games must be at least 2")
	}
	fmt.Printf("%d sprints of 2048, seed %s, with 95%% intervals\n", *games, *seed)

	sprints := deal(*seed, *games)
	coach := search.New()
	report("random", players.Random, sprints)
	report("circles the four keys", players.Circling, sprints)
	report("keeps to a corner, and looks one move ahead", players.Glancing, sprints)
	report("looks two ahead, 1 move in 20 random", players.Slipping(players.Tidy, 20), sprints)
	report("looks two ahead, 1 move in 50 random", players.Slipping(players.Tidy, 50), sprints)
	report("looks two ahead", players.Tidy, sprints)
	report("the search, which plays to survive", func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := coach.Choose(g.Grid())
		return advice.Best
	}, sprints)
}

func deal(seed string, games int) (sprints []sprint) {
	var pars []float64
	began := stat.CPUTime()
	for i := range games {
		s := sprint{seed: fmt.Sprint(seed, " ", i)}
		s.setup = twenty48.Sprint(s.seed)
		sprints, pars = append(sprints, s), append(pars, float64(s.setup.Par))
	}
	millis := 1000 * (stat.CPUTime() - began).Seconds() / float64(games)
	mean, _ := stat.Mean(pars)
	fmt.Printf("par %.0f (%.0f to %.0f), %.1f ms to make each\n", mean, slices.Min(pars), slices.Max(pars), millis)
	return sprints
}

func report(name string, player players.Player, sprints []sprint) {
	var moves []int // of the wins
	atPar := 0
	for _, s := range sprints {
		g, err := play(player, s)
		if err != nil {
			log.Fatalf("%s, seed %q: %v", name, s.seed, err)
		}
		if g.Status() != game.Won {
			continue
		}
		moves = append(moves, g.Moves())
		if g.Moves() <= g.Par() {
			atPar++
		}
	}
	fmt.Printf("%s: wins %s", name, stat.Rate(len(moves), len(sprints)))
	if moves != nil {
		slices.Sort(moves)
		fmt.Printf(", in a median of %d moves; makes par in %s", moves[len(moves)/2], stat.Rate(atPar, len(sprints)))
	}
	fmt.Println()
}

func play(player players.Player, s sprint) (twenty48.Game, error) {
	g, err := twenty48.New(s.setup, s.seed)
	chance := game.NewChance(s.seed + " keys")
	for err == nil && g.Status() == game.Playing {
		g, err = g.Play(player(g, &chance).String())
	}
	return g, err
}
