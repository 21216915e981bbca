// Twenty48 measures the 2048 coach: its speed, its review of a model player's
// games, how true its worths are, and how far it gets when it plays.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"
	"time"

	"quartet/build/bench/stat"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

func main() {
	log.SetFlags(0)
	defaultGames, defaultEndings := 10, 20
	if runtime.GOARCH == "wasm" {
		defaultGames, defaultEndings = 0, 0
	}
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	games := flag.Int("games", defaultGames, "games for the coach to play")
	goal := flag.Int("goal", 32768, "the `tile` at which a game stops")
	size := flag.Int("size", twenty48.DefaultSize, "of the grid in the coach's games")
	endings := flag.Int("endings", defaultEndings, "tries at the last 500 moves to 32,768")
	peer := flag.String("peer", "", "a `program` to time on grids from the coach's games: it reads a grid a line, as JSON, and writes a direction a line")
	hints := flag.Int("hints", 200, "hints to time")
	reviews := flag.Int("reviews", 20, "games of a model player to review")
	worths := flag.Int("worths", 200, "games of a model player on which to check the worths")
	flag.Parse()
	for _, n := range []int{*games, *endings, *hints, *reviews, *worths} {
		if n < 0 || n == 1 {
			log.Fatal("a sample size must be at least 2, or 0 to leave that part out")
		}
	}

	fmt.Printf("2048 on %s, seed %s\n", runtime.GOARCH, *seed)
	began := stat.CPUTime()
	player := search.New()
	fmt.Printf("Making the tables: %.0f ms\n", millis(stat.CPUTime()-began))
	if *hints > 0 {
		reportHints(player, *hints, *seed)
	}
	if *reviews > 0 {
		reportReviews(player, *reviews, *seed)
		reportLateReviews(player, *reviews, *seed)
	}
	if *worths > 0 {
		reportWorths(player, *worths, *seed)
	}
	if *endings > 0 {
		reportEndings(player, *endings, *seed)
	}
	if *games > 0 {
		grids := reportGames(player, twenty48.Setup{Size: *size}, *games, *goal, *seed)
		if *peer != "" {
			reportPeer(player, *peer, grids)
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Printf("\nMemory taken from the system: %.0f MB\n", float64(memory.Sys)/1e6)
}

// reportHints times hints as the page asks for them, on grids from all stages of long games.
func reportHints(player *search.Player, hints int, seed string) {
	const thought = 40 * time.Millisecond
	const spacing = 37 // moves between hints
	var grids []twenty48.Grid
	for i := 0; len(grids) < hints; i++ {
		g := must(twenty48.New(twenty48.Setup{}, fmt.Sprint(seed, "/hint/", i)))
		for len(grids) < hints {
			advice, ok := player.Advise(g.Grid(), func() bool { return true })
			if !ok {
				break
			}
			if g.Moves()%spacing == 0 {
				grids = append(grids, g.Grid())
			}
			g = must(g.Play(advice.Best.String()))
		}
	}

	var waits, speeds []float64
	for _, grid := range grids {
		asked, began := time.Now(), stat.CPUTime()
		advice, _ := player.Advise(grid, func() bool { return time.Since(asked) >= thought })
		waits = append(waits, millis(time.Since(asked)))
		if took := stat.CPUTime() - began; took > 0 {
			speeds = append(speeds, float64(advice.Searched)/took.Seconds()/1e6)
		}
	}
	fmt.Printf("\nA hint with %v of thought: median %.0f ms, longest %.0f ms (n=%d)\n",
		thought, stat.Percentile(waits, 50), stat.Percentile(waits, 100), hints)
	fmt.Printf("Million moves searched a second: %s\n", interval(speeds))
}

func interval(samples []float64) string {
	mean, margin := stat.Mean(samples)
	return fmt.Sprintf("%.1f ± %.1f (n=%d)", mean, margin, len(samples))
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
