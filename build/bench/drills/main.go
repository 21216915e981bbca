// Drills asks the engine for drills as the page does, times it, and checks each drill slowly.
//
// The checks share no code with the coaches or the rules. They replay a drill's record by rules
// of their own, work out every right move by brute force, and compare the engine's answer and
// its verdicts. They also name the lessons that an answer draws on, which must have been taught.
// Only the reader of the word lists is the site's.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"quartet/app/features/practice/exercise"
	"quartet/build/bench/stat"
)

func main() {
	log.SetFlags(0)
	seed := flag.String("seed", stat.FreshSeed(), "repeats an earlier run")
	count := flag.Int("drills", 1000, "drills of each kind")
	only := flag.String("only", "", "keeps to the kinds whose names have this `text`")
	check := flag.Bool("check", runtime.GOARCH != "wasm", "checks the drills, besides timing them")
	show := flag.Bool("show", false, "prints each drill with its words")
	flag.Parse()

	s, err := openSite(os.DirFS("."))
	if err != nil {
		log.Fatal(err)
	}
	kinds, err := s.kinds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d drills of each kind on %s, seed %s. The first of a kind includes any tables and word list.\n", *count, runtime.GOARCH, *seed)
	fmt.Printf("%-24s %8s %8s %8s %8s %9s %8s %6s\n", "", "first ms", "median", "p99", "slowest", "different", "verdicts", "wrong")
	wrong := 0
	measure := func(name string, run func() (result, error)) {
		if *count < 1 || !strings.Contains(name, *only) {
			return
		}
		r, err := run()
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		fmt.Printf("%-24s %8.1f %8.1f %8.1f %8.1f %9d %8d %6d\n", name, r.millis[0],
			stat.Percentile(r.millis, 50), stat.Percentile(r.millis, 99), stat.Percentile(r.millis, 100), len(r.different), r.verdicts, len(r.faults))
		for _, fault := range r.faults {
			fmt.Println("   ", fault)
		}
		wrong += len(r.faults)
	}
	for _, k := range kinds {
		measure(k.String(), func() (result, error) { return s.run(k, *seed, *count, *check, *show) })
	}
	measure("mines rush", func() (result, error) { return s.rush(*seed, *count, *check) })
	if wrong > 0 {
		log.Fatalf("%d drills are wrong", wrong)
	}
}

// A result is what came of the drills of one kind.
type result struct {
	millis    []float64       // to make each
	different map[string]bool // the positions that were checked, as a player sees them
	verdicts  int             // that were compared
	faults    []error
}

// run goes through whole sets, each with a seed of its own, until it has made so many drills.
func (s *site) run(k kind, seed string, count int, check, show bool) (result, error) {
	r := result{different: map[string]bool{}}
	for set, number := 0, 0; len(r.millis) < count; {
		request := exercise.Request{Drill: k.drill, Seed: fmt.Sprint(seed, "-", set), Number: number, Language: k.language}
		began := time.Now()
		q, err := s.question(k, request)
		if err != nil {
			return r, err
		}
		r.millis = append(r.millis, time.Since(began).Seconds()*1000)
		if check {
			found, err := s.check(q, show)
			r.different[found.picture] = true
			r.verdicts += len(found.right)
			if err != nil {
				r.faults = append(r.faults, fmt.Errorf("%+v: %w", request, err))
			}
		}
		if number++; number > q.Length {
			set, number = set+1, 0
		}
	}
	return r, nil
}
