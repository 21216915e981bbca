// Bots measures the figures to beat that quartet.help() gives: those
// of a random player and of the coach, as quartet.run sums them up. The site runs natively.
package main

import (
	"flag"
	"fmt"
	"log"
	"testing"

	"quartet/app/apptest"
	"quartet/app/console"
	"quartet/build/bench/standin"
	"quartet/rules/game"
)

// publishedSeed is that of the figures in the help.
const publishedSeed = "to beat"

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", publishedSeed, "chooses the games")
	only := flag.String("only", "", "the `name` of the one game to measure")
	flag.Parse()
	for _, b := range bots {
		if *only == "" || *only == b.game {
			fmt.Printf("%s %s\n  %s\n", b.game, b.options, b.line(b.run(standin.Test{}, *seed, b.games)))
		}
	}
}

// run has the bot play through the console.
func (b bot) run(t testing.TB, seed string, games int) console.Summary {
	d := apptest.NewDevice(t)
	chance := game.NewChance(seed + " moves")
	player := func(state map[string]any) (string, error) { return b.move(turn{d, &chance, state}) }
	run, err := d.Open("/").Run(b.game, b.options, player, fmt.Sprintf(`{"games": %d, "seed": %q}`, games, seed))
	d.Must(err)
	return run.Summary
}

// line writes a summary as the help does.
func (b bot) line(s console.Summary) string {
	rate, score := s.WinRate, s.MeanScore
	wins := fmt.Sprintf("%.1f%% (%.1f–%.1f)", 100*rate.Value, 100*rate.Low, 100*rate.High)
	mean := fmt.Sprintf("%.*f (%.*f–%.*f)", b.decimals, score.Value, b.decimals, score.Low, b.decimals, score.High)
	return fmt.Sprintf("%-6s  wins %s, mean score %s, in %d games", b.player, wins, mean, b.games)
}
