// Reviews has ordinary, flawed players play seeded games on the site, and counts each rule
// that the coach breaks in what it then shows: the result sheet, the review, tries, puzzles
// and Statistics. The site runs natively, in English.
//
// The rules of all games are in judgement.go, pages.go and tries.go. Each game's file has its
// players and its own rules.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"quartet/build/bench/standin"
	"quartet/build/bench/stat"
)

// checkers lists the games.
var checkers = []checker{wordGame(), minesGame(), twenty48Game(), rpsGame()}

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	games := flag.Int("games", 0, "games of each kind; if 0, ten times as many as the test plays")
	only := flag.String("only", "", "keeps to the game of this `name`")
	show := flag.Bool("show", false, "prints what the player reads of each game")
	flag.Parse()

	transcript := io.Discard
	if *show {
		transcript = os.Stdout
	}
	broken := 0
	for _, c := range checkers {
		about := c.describe()
		if *only != "" && *only != about.name {
			continue
		}
		count := *games
		if count == 0 {
			count = 10 * about.games
		}
		t := c.check(standin.Test{}, *seed, count, transcript)
		fmt.Printf("%s, seed %s: %s\n", about.name, *seed, t)
		broken += len(t.broken)
	}
	if broken > 0 {
		log.Fatalf("%d rules are broken", broken)
	}
}
