// Tune learns the weights of one of the 2048 coach's two networks from nothing,
// by self-play, and writes them where the coach embeds them. Run it from the
// top of the repository. Its defaults give the weights that are committed.
//
//	go run ./build/tune         # the early network, in two to five minutes
//	go run ./build/tune -late   # the late one, in about eight minutes
//
// If the second is interrupted, the same command resumes it.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"
)

const (
	testGames = 200

	earlyMillions = 300
	lateMillions  = 210
)

func main() {
	log.SetFlags(0)
	isLate := flag.Bool("late", false, "learn the late network, not the early one")
	seed := flag.String("seed", "tune", "decides the tiles")
	millions := flag.Int("moves", 0, fmt.Sprintf("how many `million` moves to learn from (default %d, or %d with -late)", earlyMillions, lateMillions))
	slack := flag.Float64("slack", 1e-5, "how coarsely to round the early network's weights: more gives a smaller download")
	checkpoint := flag.String("checkpoint", filepath.Join(os.TempDir(), "quartet-tune.checkpoint"), "the `file` that -late resumes from")
	out := flag.String("out", "", "the `file` to write (default the one that the coach embeds)")
	flag.Parse()
	if *millions < 0 || *slack < 0 {
		log.Fatal("-moves and -slack must not be negative")
	}

	began := time.Now()
	var err error
	if *isLate {
		run := lateRun{*seed, cmp.Or(*millions, lateMillions) * 1_000_000}
		err = writeLate(run, *checkpoint, cmp.Or(*out, "rules/twenty48/search/late/weights.bin"))
	} else {
		weights := tuneEarly(*seed, cmp.Or(*millions, earlyMillions)*1_000_000, *slack)
		err = os.WriteFile(cmp.Or(*out, "rules/twenty48/search/network/weights.bin"), weights, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("That took", time.Since(began).Round(time.Second))
}

// writeLate removes the checkpoint once the weights are safe, so that the next run starts from nothing.
func writeLate(run lateRun, checkpoint, out string) error {
	weights, err := tuneLate(run, checkpoint)
	if err != nil {
		return err
	}
	if err := os.WriteFile(out, weights, 0o644); err != nil {
		return err
	}
	return os.Remove(checkpoint)
}
