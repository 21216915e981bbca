// Command ladder2048 reviews the games of a ladder of model players, from
// random play to the coach's, to show that skill rises with their results.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
	"quartet/rules/twenty48/search"
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "the seed of a run to repeat")
	moves := flag.Int("moves", 20_000, "each model begins games until it has played so many moves, and at least two games")
	limit := flag.Int("limit", 4000, "the moves at which a game is stopped")
	only := flag.String("only", "", "keeps to the models whose name has this `text`")
	flag.Parse()
	fmt.Printf("2048 reviews on %s/%s, seed %s, with 95%% intervals\n", runtime.GOOS, runtime.GOARCH, *seed)

	player := search.New()
	for _, m := range ladder(player) {
		if !strings.Contains(m.name, *only) {
			continue
		}
		r := results{faults: map[review.Kind]int{}}
		for i := 0; i < 2 || r.moves < *moves; i++ {
			if err := r.add(player, m, fmt.Sprint(*seed, " ", i), max(*limit, 1)); err != nil {
				log.Fatalf("%s, game %d: %v", m.name, i, err)
			}
		}
		r.print(m.name)
	}
}

// results are those of one model's games.
type results struct {
	scores, skills []float64
	moves          int
	faultless      int // games
	thought        time.Duration
	faults         map[review.Kind]int // of the mistakes and blunders
}

// add plays and reviews a game.
func (r *results) add(player *search.Player, m model, seed string, limit int) error {
	steps, score, err := m.play(seed, limit)
	if err != nil {
		return err
	}
	began := stat.CPUTime()
	notes := make([]review.Note, len(steps))
	for i, step := range steps {
		if notes[i], err = review.Judge(player, step); err != nil {
			return err
		}
		if grade := notes[i].Grade; grade == game.Mistake || grade == game.Blunder {
			r.faults[notes[i].Fault.Kind]++
		}
	}
	if !slices.ContainsFunc(notes, func(n review.Note) bool { return n.Fault != nil }) {
		r.faultless++
	}
	r.skills = append(r.skills, 100*review.Summarize(steps, notes).Skill)
	r.thought += stat.CPUTime() - began
	r.scores, r.moves = append(r.scores, float64(score)), r.moves+len(steps)
	return nil
}

func (m model) play(seed string, limit int) (steps []review.Step, score int, err error) {
	g, err := twenty48.New(twenty48.Setup{}, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost && len(steps) < limit {
		step := review.Step{Before: g.Grid(), Played: m.choose(g, &chance)}
		g, err = g.Play(step.Played.String())
		step.After = g.Grid()
		steps = append(steps, step)
	}
	return steps, g.Score(), err
}

func (r *results) print(name string) {
	score, scoreMargin := stat.Mean(r.scores)
	skill, skillMargin := stat.Mean(r.skills)
	fmt.Printf("%s, %d games: score %.0f ± %.0f, skill %.1f ± %.1f (%.0f to %.0f), %.2f s to review 1,000 moves\n   ",
		name, len(r.scores), score, scoreMargin, skill, skillMargin, slices.Min(r.skills), slices.Max(r.skills), r.thought.Seconds()*1000/float64(r.moves))
	mistakes := 0
	for _, kind := range slices.Sorted(maps.Keys(r.faults)) {
		mistakes += r.faults[kind]
		fmt.Printf(" %s %d", kind, r.faults[kind])
	}
	fmt.Printf("; of %d mistakes; %d games have none\n", mistakes, r.faultless)
}
