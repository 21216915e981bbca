package search

import (
	"math"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// outcomes returns every grid that a move can lead to, with its chance.
func outcomes(t *testing.T, before twenty48.Grid, d twenty48.Direction) map[twenty48.Grid]float64 {
	slid, _, _ := before.Slide(d)
	l := newLayout(slid)
	all := map[twenty48.Grid]float64{}
	for i, rank := range l.boxes() {
		for value, chance := range map[int]float64{2: 0.9, 4: 0.1} {
			if rows := slid.Rows(); rank == 0 {
				rows[i/l.size][i%l.size] = value
				all[grid(t, rows...)] = chance / float64(l.empty())
			}
		}
	}
	return all
}

func TestGradesAndReasons(t *testing.T) {
	p := New()
	opening := grid(t, []int{8, 4, 2, 0}, []int{2, 0, 0, 0}, []int{0, 0, 0, 0}, []int{0, 0, 0, 0})
	cornered := grid(t, []int{2048, 1024, 512, 256}, []int{16, 32, 64, 128}, []int{8, 4, 2, 0}, []int{0, 0, 0, 0})
	tight := grid(t, []int{1024, 512, 256, 128}, []int{8, 16, 32, 64}, []int{64, 128, 8, 4}, []int{64, 32, 16, 0})
	forced := grid(t, []int{8, 4, 2}, []int{4, 2, 4}, []int{0, 0, 0})
	for _, c := range []struct {
		name   string
		before twenty48.Grid
		played twenty48.Direction
		reason Reason
	}{
		{"anything goes in the opening", opening, twenty48.Down, ""},
		{"the only move", forced, twenty48.Down, ""},
		{"out of the corner", cornered, twenty48.Down, LeavesCorner},
		{"into a dead end", tight, twenty48.Right, RisksLoss},
	} {
		for after := range outcomes(t, c.before, c.played) {
			j, err := p.Judge(c.before, c.played, after)
			blamed := j.Grade == game.Mistake || j.Grade == game.Blunder
			if err != nil || j.Reason != c.reason || blamed != (c.reason != "") {
				t.Fatalf("%s: %+v, %v", c.name, j, err)
			}
			if blamed && (j.Better == c.played || j.BetterWorth <= j.Worth || j.Skill > 0.9) {
				t.Fatalf("%s: %+v names nothing better", c.name, j)
			}
		}
	}
}

func TestTheNewTileDecidesLuckAlone(t *testing.T) {
	p, before := New(), crowded(t)
	var first *Judgement
	var mean, variance float64
	for after, chance := range outcomes(t, before, twenty48.Left) {
		j, err := p.Judge(before, twenty48.Left, after)
		if err != nil {
			t.Fatal(err)
		}
		mean += chance * j.Luck
		variance += chance * j.Luck * j.Luck
		j.Luck, j.Outlook = 0, 0
		if first == nil {
			first = &j
		} else if j != *first {
			t.Errorf("one move is judged both %+v and %+v", *first, j)
		}
	}
	if math.Abs(mean) > 1e-9 || variance == 0 || math.Abs(variance-first.Variance) > 1e-9 {
		t.Errorf("luck has mean %v and variance %v, want 0 and %v", mean, variance, first.Variance)
	}
}

func TestTheCoachFindsLittleFaultWithItself(t *testing.T) {
	p := New()
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		g, _ := twenty48.New(twenty48.Setup{Size: size}, "itself")
		for range 40 {
			advice, _ := p.Choose(g.Grid())
			next, _ := g.Play(advice.Best.String())
			if j, err := p.Judge(g.Grid(), advice.Best, next.Grid()); err != nil || j.Reason != "" {
				t.Fatalf("%v on %v: %+v, %v", advice.Best, g.Grid().Rows(), j, err)
			}
			g = next
		}
	}
}

func TestTheLosingMoveHasNoOutlook(t *testing.T) {
	before := grid(t, []int{1024, 512, 256, 128}, []int{8, 16, 32, 64}, []int{4, 128, 8, 32}, []int{64, 32, 16, 0})
	after := grid(t, []int{1024, 512, 256, 128}, []int{8, 16, 32, 64}, []int{4, 128, 8, 32}, []int{2, 64, 32, 16})
	if j, err := New().Judge(before, twenty48.Right, after); err != nil || j.Outlook != 0 || j.Luck >= 0 {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestJudgeNamesWhatIsWrong(t *testing.T) {
	p := New()
	before := grid(t, []int{2, 0, 0}, []int{0, 0, 0}, []int{0, 0, 0})
	for _, c := range []struct {
		played twenty48.Direction
		after  twenty48.Grid
		want   string
	}{
		{7, before, "not a direction"},
		{twenty48.Left, before, "shifts nothing"},
		{twenty48.Right, crowded(t), "size"},
		{twenty48.Right, grid(t, []int{0, 0, 2}, []int{0, 0, 0}, []int{0, 0, 0}), "one new tile"},
		{twenty48.Right, grid(t, []int{8, 0, 2}, []int{0, 0, 0}, []int{0, 0, 0}), "one new tile"},
		{twenty48.Right, grid(t, []int{2, 2, 2}, []int{0, 0, 0}, []int{0, 0, 0}), "one new tile"},
	} {
		if _, err := p.Judge(before, c.played, c.after); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("to %v: got %v, want %q", c.after.Rows(), err, c.want)
		}
	}
}
