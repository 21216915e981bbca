// Command speed checks Minesweeper's account of time on model players, each with a planted
// weakness. It prints how often that is the part which the account names, for ten games together
// and for single ones, and fails unless ten always show it. Run it from the root: go run ./build/bench/speed
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"quartet/app/games/mines/coach/speed"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
)

const recentWins = 10 // as on the page

var weaknesses = []string{"plain", "jump", "waste", "guess", "1-1", "1-2", "1-2-1", "1-2-2-1"}

func main() {
	log.SetFlags(0)
	players := flag.Int("players", 10, "how many players have each weakness")
	factor := flag.Int("factor", 5, "how many times as long a weak click takes")
	seed := flag.String("seed", "player", "gives other boards")
	anyBoard := flag.Bool("any", false, "keeps the games in which the weakness never came up")
	flag.Parse()
	if err := i18n.LoadAll(os.DirFS("app")); err != nil {
		log.Fatal(err)
	}
	missed := false
	for _, weakness := range weaknesses {
		var t tally
		for i := range *players {
			h := habits{weakness: weakness, factor: *factor, chords: i%2 == 1, anyBoard: *anyBoard}
			if err := t.add(h, fmt.Sprint(*seed, " ", i)); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Printf("%-8s found in %d of %d players, and in %d of their %d single games\n",
			weakness, *players-len(t.instead), *players, t.games, *players*recentWins)
		if t.instead != nil {
			fmt.Printf("%8s named instead: %q\n", "", t.instead)
			missed = true
		}
	}
	if missed {
		os.Exit(1)
	}
}

// A tally counts how the accounts of some players bear out their weakness.
type tally struct {
	games   int      // the single ones that show it
	instead []string // what was named for the players whose games together do not
}

func (t *tally) add(h habits, seed string) error {
	games, err := h.wins(seed, recentWins)
	if err != nil {
		return err
	}
	for i := range games {
		if err := checkGuesses(games[i]); err != nil {
			return fmt.Errorf("%+v, %s, game %d: %w", h, seed, i, err)
		}
		named, err := savesMost(games[i : i+1])
		if err != nil {
			return err
		}
		if named == h.weakness {
			t.games++
		}
	}
	named, err := savesMost(games)
	if named != h.weakness {
		t.instead = append(t.instead, named)
	}
	return err
}

// savesMost returns the part that an account names. It is an error if the parts do not add up to the time, to a tenth of a second.
func savesMost(games []model.LoggedGame) (kind string, err error) {
	account, err := speed.Account(context.Background(), games)
	if err != nil {
		return "", err
	}
	parts, played := 0, 0
	for _, part := range account.Parts {
		parts += part.Millis
		if part.SavesMost {
			kind = part.Kind
		}
	}
	for _, g := range games {
		played += g.End()
	}
	if mean := played / len(games); parts != (mean+50)/100*100 {
		return "", fmt.Errorf("the parts add up to %d ms of %d", parts, mean)
	}
	return kind, nil
}
