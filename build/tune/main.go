// Tune learns the weights of the 2048 coach's network from nothing, by
// self-play, and writes them where the coach embeds them. Run it from the top
// of the repository. It takes about two minutes, and its defaults give the
// weights that are committed.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"

	"quartet/rules/twenty48/search/network"
)

const (
	stages          = 20      // each has its own learning rate, and prints a line
	inheritInterval = 500_000 // moves
	testGames       = 200
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", "tune", "decides the tiles")
	millions := flag.Int("moves", 300, "how many `million` moves to learn from")
	slack := flag.Float64("slack", 1e-5, "how coarsely to round the weights: more gives a smaller download")
	out := flag.String("out", "rules/twenty48/search/network/weights.bin", "the `file` to write")
	flag.Parse()
	if *millions < 1 || *slack < 0 {
		log.Fatal("-moves must be at least 1, and -slack at least 0")
	}

	l := newLearner(*seed)
	for stage := range stages {
		l.train(*millions*1_000_000/stages, learningRate(stage))
		fmt.Printf("stage %2d of %d: a game without search lasts %d moves\n", stage+1, stages, l.meanLength(testGames))
	}
	if err := os.WriteFile(*out, l.encode(*slack), 0o644); err != nil {
		log.Fatal(err)
	}
}

// learningRate holds steady at first, then falls to let the weights settle.
func learningRate(stage int) float32 {
	const first, last, steadyStages = 0.1, 0.003, 8
	fallen := float64(max(0, stage+1-steadyStages)) / (stages - steadyStages)
	return float32(first * math.Pow(last/first, fallen))
}

func (l *learner) train(moves int, rate float32) {
	for played, due := 0, 0; played < moves; played += l.episode(rate) {
		if played >= due {
			l.inherit()
			due += inheritInterval
		}
	}
}

// encode rounds each weight the more coarsely the more seldom it is used, so
// that each adds about as much error to an average rating.
func (l *learner) encode(slack float64) []byte {
	var total float64
	for _, visits := range &l.visits {
		total += visits
	}
	return network.Encode(func(slot int) (weight, tolerance float64) {
		usage := (l.visits[slot] + 1) / total
		return float64(l.weights[slot]) * network.Certain, slack / math.Sqrt(usage) * network.Certain
	})
}
