package twenty48_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
)

func playSprint(t *testing.T, setup twenty48.Setup, seed string, player players.Player) twenty48.Game {
	t.Helper()
	g, err := twenty48.New(setup, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() == game.Playing {
		g, err = g.Play(player(g, &chance).String())
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// These are daily games. If this test fails, a past day has changed: mend the code, never the figures.
func TestASprintNeverChanges(t *testing.T) {
	describe := func(seed string) string {
		setup := twenty48.Sprint(seed)
		return fmt.Sprintf("%v to %d in %d", setup.Grid, setup.Target, setup.Par)
	}
	for seed, want := range map[string]string{
		"daily 2026-01-01": "[[512 128 32 16] [8 0 0 8] [4 4 0 8] [8 16 0 8]] to 1024 in 139",
		"daily 2026-12-25": "[[512 128 32 16] [8 16 8 4] [0 0 4 8] [8 0 0 16]] to 1024 in 128",
	} {
		if got := describe(seed); got != want {
			t.Errorf("%s gives %s, want %s", seed, got, want)
		}
	}
	sum := crc32.NewIEEE()
	for week := range 60 {
		date := time.Date(2026, time.January, 1+7*week, 0, 0, 0, 0, time.UTC)
		fmt.Fprint(sum, describe("daily "+date.Format(time.DateOnly)))
	}
	if got := sum.Sum32(); got != 0x961c8f1a {
		t.Errorf("the sprints of sixty weeks sum to %#x", got)
	}
}

func TestASprintIsCrowdedAndWithinABeginnersReach(t *testing.T) {
	const games = 60
	careful, random := 0, 0
	for i := range games {
		seed := fmt.Sprint(i)
		setup := twenty48.Sprint(seed)
		boxes := slices.Concat(setup.Grid...)
		tiles := slices.DeleteFunc(slices.Clone(boxes), func(value int) bool { return value == 0 })
		if len(tiles) != 12 || boxes[0] != slices.Max(boxes) || setup.Par < 110 || setup.Par > 140 {
			t.Errorf("seed %s gives %v", seed, setup)
		}
		pace := func(g twenty48.Game, _ *game.Chance) twenty48.Direction { return twenty48.Pace(g.Grid(), g.Target()) }
		if g := playSprint(t, setup, seed, pace); g.Status() != game.Won || g.Moves() != setup.Par {
			t.Errorf("with seed %s par is %d, but Pace has %s after %d moves", seed, setup.Par, g.Status(), g.Moves())
		}
		if playSprint(t, setup, seed, players.Slipping(players.Tidy, 50)).Status() == game.Won {
			careful++
		}
		if playSprint(t, setup, seed, players.Random).Status() == game.Won {
			random++
		}
	}
	if careful <= games/2 || random > games/20 {
		t.Errorf("of %d sprints, a careful beginner wins %d and random play %d", games, careful, random)
	}
}

func TestASprintEndsAtItsTargetAndNoOtherTile(t *testing.T) {
	for name, c := range map[string]struct {
		grid   [][]int
		target int
		want   game.Status
	}{
		"made":                  {[][]int{{8, 8, 0}, {0, 0, 0}, {0, 0, 0}}, 16, game.Won},
		"made by the last move": {[][]int{{256, 256, 8}, {16, 32, 64}, {8, 16, 32}}, 512, game.Won},
		"stuck short of it":     {[][]int{{256, 256, 8}, {16, 32, 64}, {8, 16, 32}}, 1024, game.Lost},
		"beyond 2048":           {[][]int{{1024, 1024, 0}, {0, 0, 0}, {0, 0, 0}}, 4096, game.Playing},
	} {
		g, err := twenty48.New(twenty48.Setup{Grid: c.grid, Target: c.target}, "")
		if err == nil {
			g, err = g.Play("left")
		}
		if err != nil || g.Status() != c.want {
			t.Errorf("%s: %s, %v", name, g.Status(), err)
		}
		if _, err := g.Play("down"); errors.Is(err, game.ErrOver) == (c.want == game.Playing) {
			t.Errorf("%s: one more move gives %v", name, err)
		}
	}
}

func TestABadSprintIsRefused(t *testing.T) {
	grid := [][]int{{8, 8, 0}, {0, 0, 0}, {0, 0, 0}}
	for _, c := range []struct {
		target, par int
		cause       string
	}{{8, 0, "above the largest"}, {24, 0, "power of two"}, {-16, 0, "power of two"}, {16, -1, "par"}, {0, 5, "needs a target"}} {
		_, err := twenty48.New(twenty48.Setup{Grid: grid, Target: c.target, Par: c.par}, "")
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("a target of %d with par %d gives %v", c.target, c.par, err)
		}
	}
}
