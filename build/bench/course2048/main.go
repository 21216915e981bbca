// Command course2048 shows that each lesson of 2048's course helps: a pupil who follows only
// the rules taught so far plays the same games after each. It also plays the late starts.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"

	"quartet/app/games/twenty48/coach/course"
	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/search"
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "the seed of a run to repeat")
	games := flag.Int("games", 10_000, "games after each lesson")
	starts := flag.Int("starts", 50, "late starts to each target")
	flag.Parse()
	fmt.Printf("The 2048 course on %s/%s, seed %s, with 95%% intervals\n", runtime.GOOS, runtime.GOARCH, *seed)
	if *games > 1 {
		lessons(*seed, *games)
	}
	if *starts > 0 {
		lateStarts(*seed, *starts)
	}
}

// lessons prints what each lesson gains. The games are paired: two pupils get the same tiles until they first move differently.
func lessons(seed string, games int) {
	fmt.Printf("%-14s %15s %13s  %s\n", fmt.Sprint(games, " games"), "score", "gain", "reaches 1024")
	before := report("no lesson", players.Random, seed, games, nil)
	for lesson := range course.Forced + 1 {
		before = report(lesson.String(), course.Pupil(lesson), seed, games, before)
	}
}

// report has a player play the games, prints the gain over the scores of the player before, if any, and returns its own.
func report(name string, player players.Player, seed string, games int, before []float64) (scores []float64) {
	reached := 0
	for i := range games {
		g := play(player, twenty48.Setup{}, fmt.Sprint(seed, " ", i))
		scores = append(scores, float64(g.Score()))
		if g.Grid().Largest() >= 1024 {
			reached++
		}
	}
	score, margin := stat.Mean(scores)
	fmt.Printf("%-14s %8.0f ± %4.0f %13s  %s\n", name, score, margin, gain(before, scores), stat.Rate(reached, games))
	return scores
}

// gain writes the mean difference of paired scores, with a question mark unless its interval lies above 0.
func gain(before, after []float64) string {
	if before == nil {
		return ""
	}
	differences := make([]float64, len(before))
	for i := range before {
		differences[i] = after[i] - before[i]
	}
	mean, margin := stat.Mean(differences)
	text := fmt.Sprintf("%+.0f ± %.0f", mean, margin)
	if mean <= margin {
		text += "?"
	}
	return text
}

// lateStarts prints how often the pupil who has had every lesson, and the coach, make each target.
func lateStarts(seed string, starts int) {
	searcher := search.New()
	coach := func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := searcher.Choose(g.Grid())
		return advice.Best
	}
	for target := twenty48.Goal; target <= 16384; target *= 2 {
		pupilWins, coachWins := 0, 0
		for i := range starts {
			own := fmt.Sprint(seed, " ", target, " ", i)
			setup, err := course.LateStart(target, own)
			if err != nil {
				log.Fatal(err)
			}
			if play(course.Pupil(course.Forced), setup, own).Status() == game.Won {
				pupilWins++
			}
			if play(coach, setup, own).Status() == game.Won {
				coachWins++
			}
		}
		fmt.Printf("Late starts to %d: the pupil wins %s, and the coach %s\n",
			target, stat.Rate(pupilWins, starts), stat.Rate(coachWins, starts))
	}
}

// play returns a game once no move is left, or its target is made.
func play(player players.Player, setup twenty48.Setup, seed string) twenty48.Game {
	g, err := twenty48.New(setup, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost && (g.Target() == 0 || g.Status() == game.Playing) {
		g, err = g.Play(player(g, &chance).String())
	}
	if err != nil {
		log.Fatal(err)
	}
	return g
}
