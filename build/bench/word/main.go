// Word measures the word game's coach: how long it takes on each of the site's
// lists, what skill it gives model players and, with -lists, how near it comes to the proven optima.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"

	"quartet/app/games/word/lexicon"
	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/word"
)

var rules = []word.Rule{word.Normal, word.Hard, word.Strict}

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	games := flag.Int("games", 21, "games to time on each of the site's lists; 0 times none")
	ladder := flag.Int("ladder", 30, "games for each model player; 0 plays none")
	public := flag.String("public", "public", "the `folder` that holds words/")
	lists := flag.String("lists", "", "a `folder` with the answers.txt and guesses.txt of Wordle in 2021")
	budget := flag.Int64("budget", 1_000_000_000, "the solver's budget for each move, in seeking the optima")
	flag.Parse()

	fmt.Printf("The word game on %s, seed %s\n", runtime.GOARCH, *seed)
	chance := game.NewChance(*seed)
	if *ladder > 0 {
		if err := reportLadder(*public, *ladder, &chance); err != nil {
			log.Fatal(err)
		}
	}
	if *games > 0 {
		if err := reportSpeed(*public, *games, &chance); err != nil {
			log.Fatal(err)
		}
	}
	if *lists != "" {
		if err := reportOptima(*public, *lists, *budget); err != nil {
			log.Fatal(err)
		}
	}
}

func readList(public string, language lexicon.Language, length int) (*lexicon.List, error) {
	return language.ReadFS(os.DirFS(public), length)
}
