package coach

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"quartet/app/games/mines/model"
)

func TestRushGrowsHarder(t *testing.T) {
	for _, seed := range []string{"a", "b", "c"} {
		met := map[string]int{}
		for number := range 33 {
			set, exercise := rushDrill(model.RushPlace{Seed: seed, Number: number})
			met[set]++
			single, long, reduced := set == "satisfied", strings.Count(set, "-") > 1, exercise > 5
			if single != (number < 3) || long && number < 7 || reduced != (number >= 15) || set == "count" && number < 23 {
				t.Errorf("pattern %d of the seed %s is exercise %d of %s", number, seed, exercise, set)
			}
		}
		if got := fmt.Sprint(met); got != "map[1-1:8 1-2:8 1-2-1:6 1-2-2-1:6 count:2 satisfied:3]" {
			t.Errorf("the seed %s has %s", seed, got)
		}
	}
}

// A link to a rush holds only its seed, so this must never change.
func TestSeedOfARushKeepsItsBoards(t *testing.T) {
	sum := fnv.New32()
	for number := range 28 {
		p, err := rushPattern(t.Context(), model.RushPlace{Seed: "golden", Number: number})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(sum, string(p.Record.Setup), p.Record.Moves)
	}
	if got := sum.Sum32(); got != 1560774614 {
		t.Errorf("the boards' checksum is %d", got)
	}
}
