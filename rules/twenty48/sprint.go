package twenty48

import (
	"errors"
	"fmt"
	"math/bits"

	"quartet/rules/game"
)

// Daily games are made from these figures, so they never change.
const (
	missing = 258 // at least so much less than the target do a start's tiles add up to
	crowd   = 12  // the tiles of a start
	maxPar  = 140 // a start that takes Pace longer is dealt again
)

// Sprint returns the setup of a game of about five minutes: a crowded grid, a
// target of 512 or 1024, and as par the moves that [Pace] takes to make it
// with the same seed. What a seed gives never changes.
func Sprint(seed string) Setup {
	chance := game.NewChance(seed + " sprint")
	target := 512 << chance.IntN(2)
	for {
		grid := deal(target-missing-2*chance.IntN(8), &chance)
		g := Game{grid: grid, chance: game.NewChance(seed), target: target}
		for g.Status() == game.Playing && g.moves < maxPar {
			g, _ = g.Play(Pace(g.grid, target).String()) // the game is not over
		}
		if g.madeTarget() {
			return Setup{Grid: grid.Rows(), Target: target, Par: g.moves}
		}
	}
}

// deal lays out tiles that add up to sum, as in the middle of a game: the
// largest in order along the top row, and the others anywhere.
func deal(sum int, chance *game.Chance) Grid {
	var counts [12]int // by tile
	for t := range counts {
		counts[t] = sum >> t & 1
	}
	for tiles := bits.OnesCount(uint(sum)); tiles < crowd; {
		t := 2 + chance.IntN(5) // a 4 to a 64 is split in two
		if counts[t] > 0 {
			counts[t]--
			counts[t-1] += 2
			tiles++
		}
	}
	g, placed := Grid{size: DefaultSize}, 0
	for t := len(counts) - 1; t > 0; t-- {
		for range counts[t] {
			box := placed
			if placed >= DefaultSize {
				box = g.emptyBox(chance)
			}
			g.tiles[box] = tile(t)
			placed++
		}
	}
	return g
}

func checkSprint(setup Setup, start Grid) error {
	switch target := setup.Target; {
	case target != 0 && (target <= start.Largest() || bits.OnesCount(uint(target)) != 1):
		return fmt.Errorf("the target must be a power of two above the largest tile, not %d", target)
	case setup.Par < 0 || setup.Par > 0 && target == 0:
		return errors.New("par must be a number of moves, and needs a target")
	}
	return nil
}
