package search

import (
	"fmt"
	"slices"
	"testing"

	"quartet/rules/twenty48"
)

// Each of these chains has a gap. A search that closes it by renumbering the
// tiles counts on merges that do not exist, and loses five games in six.
func TestFinishesTheChainTo32768(t *testing.T) {
	const tries = 4 // of each grid
	p, wins := New(), 0
	grids := [][][]int{
		{{16384, 8192, 4096, 2048}, {128, 256, 512, 1024}, {32, 8, 4, 0}, {2, 0, 0, 0}},
		{{16384, 8192, 4096, 2048}, {128, 256, 512, 1024}, {64, 16, 4, 2}, {2, 0, 0, 0}},
		{{16384, 8192, 4096, 2048}, {64, 256, 512, 1024}, {32, 16, 4, 2}, {0, 0, 0, 2}},
	}
	for _, rows := range grids {
		for try := range tries {
			g, err := twenty48.New(twenty48.Setup{Grid: rows}, fmt.Sprint(try))
			for err == nil && g.Grid().Largest() < 32768 {
				advice, _ := p.Advise(g.Grid(), afterPolls(2))
				g, err = g.Play(advice.Best.String())
			}
			if err == nil {
				wins++
			}
		}
	}
	if games := tries * len(grids); wins < games*2/3 {
		t.Errorf("%d of %d games reach 32,768", wins, games)
	}
}

func TestALateGridIsRatedAlikeUpsideDown(t *testing.T) {
	p, rows := New(), crowded(t).Rows()
	want, _ := p.Choose(grid(t, rows...))
	slices.Reverse(rows)
	got, _ := p.Choose(grid(t, rows...))
	got.Worth[twenty48.Up], got.Worth[twenty48.Down] = got.Worth[twenty48.Down], got.Worth[twenty48.Up]
	for d, w := range want.Worth {
		// The directions are searched in another order, so the cache holds other depths.
		if off := got.Worth[d] - w; max(off, -off) > 0.01 {
			t.Errorf("got %v, want %v", got.Worth, want.Worth)
		}
	}
}

func TestReviewBlamesBreakingALateChain(t *testing.T) {
	p := New()
	before := grid(t, []int{16384, 8192, 4096, 2048}, []int{8, 16, 64, 1024}, []int{8, 4, 2, 0}, []int{0, 0, 0, 0})
	for after := range outcomes(t, before, twenty48.Down) {
		if j, err := p.Judge(before, twenty48.Down, after); err != nil || j.Reason != LeavesCorner || j.BetterWorth < 0.8 {
			t.Fatalf("got %+v, %v", j, err)
		}
	}
}

func TestReviewAllowsOtherFormations(t *testing.T) {
	p := New()
	g, _ := twenty48.New(twenty48.Setup{Grid: [][]int{{4096, 256, 8, 0}, {512, 128, 4, 0}, {0, 0, 0, 0}, {0, 0, 0, 2}}}, "formation")
	blamed := 0
	for range 300 {
		// The early network stands in for a good player who does not keep a snake.
		r := p.beginInStage(newLayout(g.Grid()), false)
		next, _ := g.Play(r.best().String())
		j, err := p.Judge(g.Grid(), r.best(), next.Grid())
		if err != nil {
			t.Fatal(err)
		}
		if j.Reason != "" {
			blamed++
		}
		g = next
	}
	if blamed > 0 {
		t.Errorf("%d of 300 moves are blamed", blamed)
	}
}
