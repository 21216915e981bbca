package game_test

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"quartet/rules/game"
)

// The empty seed is state 0, for which SplitMix64's output is well known.
func TestChanceIsSplitMix64(t *testing.T) {
	chance := game.NewChance("")
	for i, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := chance.Uint64(); got != want {
			t.Errorf("draw %d is %#x, want %#x", i+1, got, want)
		}
	}
}

// Saved games and links depend on these draws. They must never change.
func TestWhatASeedDraws(t *testing.T) {
	for seed, want := range map[string]string{
		"":        "2 43 26433771 17909611376780542444",
		"1":       "2 44 577879578 11591057093259020010",
		"quartet": "2 43 994142879 16849806520326994412",
		"Þórður":  "2 69 763570540 16737953891802863675",
	} {
		chance := game.NewChance(seed)
		if got := fmt.Sprint(chance.IntN(3), chance.IntN(100), chance.IntN(1e9), chance.Uint64()); got != want {
			t.Errorf("seed %q draws %s, want %s", seed, got, want)
		}
	}
}

func TestACopyDrawsTheSame(t *testing.T) {
	original := game.NewChance("copy")
	original.Uint64()
	duplicate := original
	for range 10 {
		if a, b := original.Uint64(), duplicate.Uint64(); a != b {
			t.Fatalf("the original draws %d and its copy %d", a, b)
		}
	}
}

func TestSimilarSeedsDiffer(t *testing.T) {
	seeds := []string{"", " ", "\x00", "\x00\x00", "a", "A", "ab", "ba", "01"}
	for n := range 10_000 {
		seeds = append(seeds, strconv.Itoa(n))
	}
	seen := map[game.Chance]string{}
	for _, seed := range seeds {
		chance := game.NewChance(seed)
		if other, ok := seen[chance]; ok {
			t.Errorf("seeds %q and %q are the same", other, seed)
		}
		seen[chance] = seed
	}
}

func TestIntNIsUniform(t *testing.T) {
	const draws = 30_000
	chance := game.NewChance("uniform")
	for _, n := range []int{1, 2, 3, 10, 49} {
		counts := make([]float64, n)
		for range draws {
			counts[chance.IntN(n)]++
		}
		want := draws / float64(n)
		for value, got := range counts {
			if math.Abs(got-want) > 4*math.Sqrt(want) {
				t.Errorf("IntN(%d) gave %d %.0f times, want about %.0f", n, value, got, want)
			}
		}
	}
}

// Scaling 64 bits down to ⅜ of their range, with nothing rejected, gives every
// third number two draws in eight and the others three.
func TestIntNHasNoBiasAtAHugeBound(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the bias needs a 64-bit bound to show")
	}
	const draws = 9000
	chance := game.NewChance("huge")
	var counts [3]float64
	for range draws {
		counts[chance.IntN(3<<(strconv.IntSize-3))%3]++
	}
	for _, got := range counts {
		if math.Abs(got-draws/3) > 4*math.Sqrt(draws/3) {
			t.Fatalf("the remainders by 3 came %v times, want about %d each", counts, draws/3)
		}
	}
}

func TestIntNNeedsAPositiveBound(t *testing.T) {
	for _, n := range []int{0, -1} {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			new(game.Chance).IntN(n)
		})
	}
}
