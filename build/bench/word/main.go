// Word measures the word game's coach: how long it takes on each of the site's
// lists and, with -lists, how near it comes to the proven optima.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/word"
)

var rules = []word.Rule{word.Normal, word.Hard, word.Strict}

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	games := flag.Int("games", 21, "games to time on each of the site's lists; 0 times none")
	public := flag.String("public", "public", "the `folder` that holds words/")
	lists := flag.String("lists", "", "a `folder` with the answers.txt and guesses.txt of Wordle in 2021")
	budget := flag.Int64("budget", 1_000_000_000, "the solver's budget for each move, in seeking the optima")
	flag.Parse()

	fmt.Printf("The word game on %s, seed %s\n", runtime.GOARCH, *seed)
	if *games > 0 {
		chance := game.NewChance(*seed)
		if err := reportSpeed(*public, *games, &chance); err != nil {
			log.Fatal(err)
		}
	}
	if *lists != "" {
		if err := reportOptima(*lists, *budget); err != nil {
			log.Fatal(err)
		}
	}
}
