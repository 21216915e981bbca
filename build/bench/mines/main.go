// Command mines measures Minesweeper's engines: how long odds, hints and
// no-guess boards take, how often the coach wins when it plays alone, and what
// skill the review gives to a ladder of model players.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"slices"
	"time"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/noguess"
	"quartet/rules/mines/odds"
)

var (
	beginner     = level{"beginner", 9, 9, 10}
	intermediate = level{"intermediate", 16, 16, 40}
	expert       = level{"expert", 30, 16, 99}
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "the seed of a run to repeat")
	games := flag.Int("games", 2000, "games to play at each level")
	timed := flag.Int("timed", 100, "expert games whose positions are timed")
	boards := flag.Int("boards", 1000, "no-guess boards of each standard size")
	rungs := flag.Int("ladder", 100, "intermediate games for each model player of the ladder")
	flag.Parse()
	if min(*games, *timed, *boards, *rungs) < 0 {
		log.Fatal("a sample size cannot be negative")
	}
	fmt.Printf("Minesweeper on %s/%s, seed %s, with 95%% intervals\n", runtime.GOOS, runtime.GOARCH, *seed)

	check(timePositions(*seed, *timed))
	for _, l := range []level{expert, intermediate, beginner, {"dense", 7, 7, 16}} {
		check(timeBoards(l, *seed, *boards))
	}
	check(timeBoards(level{"huge", 100, 100, 2000}, *seed, *boards/50))
	for _, l := range []level{beginner, intermediate, expert} {
		check(winRate(l, *seed, *games))
	}
	check(climb(intermediate, *seed, *rungs))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (l level) String() string {
	return fmt.Sprintf("%s %d×%d/%d", l.name, l.width, l.height, l.mines)
}

// chanceFor returns the chance of the i-th sample of one measurement.
func chanceFor(seed, measurement string, l level, i int) game.Chance {
	return game.NewChance(fmt.Sprintf("%s %s %s %d", seed, measurement, l.name, i))
}

func winRate(l level, seed string, games int) error {
	if games == 0 {
		return nil
	}
	wins, start := 0, stat.CPUTime()
	for i := range games {
		won, err := deal(l, chanceFor(seed, "game", l, i)).play(func(odds.Position) {})
		if err != nil {
			return fmt.Errorf("%v, game %d: %w", l, i, err)
		}
		if won {
			wins++
		}
	}
	each := (stat.CPUTime() - start).Seconds() * 1000 / float64(games)
	fmt.Printf("wins, %v: %s, %.2f ms a game\n", l, stat.Rate(wins, games), each)
	return nil
}

// timePositions times the odds and the hint in every position of some expert games.
func timePositions(seed string, games int) error {
	var positions []odds.Position
	for i := range games {
		_, err := deal(expert, chanceFor(seed, "positions", expert, i)).play(func(p odds.Position) {
			p.Cells = slices.Clone(p.Cells)
			positions = append(positions, p)
		})
		if err != nil {
			return err
		}
	}
	var chances, proofs, guesses timings
	for _, p := range positions {
		start := time.Now()
		if _, err := odds.Chances(p, nil); err != nil {
			return err
		}
		chances.add(start)

		start = time.Now()
		hint, err := coach.Coach{SafeStart: true}.Hint(p, nil)
		if err != nil {
			return err
		}
		if hint.Risk == 0 {
			proofs.add(start)
		} else {
			guesses.add(start)
		}
	}
	chances.print("odds, expert")
	proofs.print("hint with a proof, expert")
	guesses.print("hint with a guess, expert")
	return nil
}

// timeBoards times no-guess boards, each from a random first click.
func timeBoards(l level, seed string, boards int) error {
	var times timings
	for i := range boards {
		chance := chanceFor(seed, "board", l, i)
		first := chance.IntN(l.width * l.height)
		start := time.Now()
		if _, err := noguess.Generate(l.width, l.height, l.mines, first, chance, nil); err != nil {
			return fmt.Errorf("%v, board %d: %w", l, i, err)
		}
		times.add(start)
	}
	times.print(fmt.Sprint("no-guess board, ", l))
	return nil
}

// timings are milliseconds by the wall clock, as a player would wait them.
type timings []float64

func (t *timings) add(start time.Time) {
	*t = append(*t, time.Since(start).Seconds()*1000)
}

func (t timings) print(what string) {
	if len(t) > 0 {
		fmt.Printf("%s: median %s, p99 %s, max %.2f ms, n=%d\n", what, t.percentile(50), t.percentile(99), slices.Max(t), len(t))
	}
}

// percentile formats a percentile with the 95% interval that its rank has.
func (t timings) percentile(p float64) string {
	margin := 1.96 * math.Sqrt(p*(100-p)/float64(len(t)))
	return fmt.Sprintf("%.2f ms (%.2f–%.2f)", stat.Percentile(t, p), stat.Percentile(t, p-margin), stat.Percentile(t, min(p+margin, 100)))
}
