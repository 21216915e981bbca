package main

import (
	"fmt"

	"quartet/build/bench/stat"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// A tally lets the coach play, and keeps count over all its games.
type tally struct {
	moves, searched int
	sample          []twenty48.Grid // one for every sampleSpacing moves
}

const sampleSpacing = 2500

// play plays to a loss or to the goal.
func (t *tally) play(player *search.Player, g twenty48.Game, goal int) twenty48.Game {
	for g.Grid().Largest() < goal {
		advice, ok := player.Choose(g.Grid())
		if !ok {
			break
		}
		t.searched += advice.Searched
		if t.moves++; t.moves%sampleSpacing == 0 {
			t.sample = append(t.sample, g.Grid())
		}
		g = must(g.Play(advice.Best.String()))
	}
	return g
}

// reportGames returns an even sample of the grids that were played on.
func reportGames(player *search.Player, setup twenty48.Setup, games, goal int, seed string) []twenty48.Grid {
	fmt.Printf("\nThe coach's games, each to a loss or to %d\n", goal)
	var t tally
	var largest []int
	began := stat.CPUTime()
	for i := range games {
		g := t.play(player, must(twenty48.New(setup, fmt.Sprint(seed, "/game/", i))), goal)
		fmt.Printf("game %d: %d after %d moves\n", i+1, g.Grid().Largest(), g.Moves())
		largest = append(largest, g.Grid().Largest())
	}
	took := stat.CPUTime() - began

	for tile := goal / 4; tile <= goal && tile > 0; tile *= 2 {
		reached := 0
		for _, l := range largest {
			if l >= tile {
				reached++
			}
		}
		fmt.Printf("Reaches %d: %s\n", tile, stat.Rate(reached, games))
	}
	fmt.Printf("%.2f ms a move over %d moves; %.0f million moves searched a second\n",
		millis(took)/float64(t.moves), t.moves, float64(t.searched)/took.Seconds()/1e6)
	return t.sample
}

// reportEndings plays the hardest stretch alone, which shows a change sooner than whole games do.
func reportEndings(player *search.Player, tries int, seed string) {
	const goal = 32768
	setup := twenty48.Setup{Grid: [][]int{{16384, 8192, 4096, 2048}, {0, 2, 4, 1024}, {0, 0, 0, 2}, {0, 0, 0, 0}}}
	var t tally
	reached := 0
	began := stat.CPUTime()
	for i := range tries {
		g := t.play(player, must(twenty48.New(setup, fmt.Sprint(seed, "/ending/", i))), goal)
		if g.Grid().Largest() >= goal {
			reached++
		}
	}
	fmt.Printf("\nFrom %v, reaches %d: %s, at %.2f ms a move\n",
		setup.Grid, goal, stat.Rate(reached, tries), millis(stat.CPUTime()-began)/float64(t.moves))
}
