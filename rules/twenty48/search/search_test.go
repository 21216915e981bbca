package search

import (
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func grid(t testing.TB, rows ...[]int) twenty48.Grid {
	t.Helper()
	g, err := twenty48.NewGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// crowded is late in a game, with its large tiles in order.
func crowded(t testing.TB) twenty48.Grid {
	return grid(t,
		[]int{8192, 4096, 2048, 1024},
		[]int{32, 64, 128, 256},
		[]int{16, 8, 4, 2},
		[]int{2, 0, 0, 2},
	)
}

// randomGrid has a third of its boxes empty, and tiles of ranks up to largest.
func randomGrid(t testing.TB, chance *game.Chance, size, largest int) twenty48.Grid {
	rows := make([][]int, size)
	for i := range size * size {
		value := 0
		if chance.IntN(3) > 0 {
			value = 2 << chance.IntN(largest)
		}
		rows[i/size] = append(rows[i/size], value)
	}
	return grid(t, rows...)
}

func atOnce() bool { return true }

func afterPolls(n int) func() bool {
	return func() bool { n--; return n < 0 }
}

func TestAdviceIsLegalOnAnyGrid(t *testing.T) {
	p, chance := New(), game.NewChance("legal")
	for i := range 600 {
		g := randomGrid(t, &chance, twenty48.MinSize+i%4, []int{3, 15, 30}[i%3])
		advice, ok := p.Advise(g, atOnce)
		for d := range twenty48.Right + 1 {
			_, _, legal := g.Slide(d)
			w := advice.Worth[d]
			if advice.Legal[d] != legal || w < 0 || w > advice.Worth[advice.Best] || w > 1 || !legal && w != 0 {
				t.Fatalf("%v on %v: %+v", d, g.Rows(), advice)
			}
		}
		if ok != slices.Contains(advice.Legal[:], true) || ok != advice.Legal[advice.Best] {
			t.Fatalf("%v: %+v, %v", g.Rows(), advice, ok)
		}
	}
}

func TestNoAdviceWithoutAMove(t *testing.T) {
	p := New()
	for _, g := range []twenty48.Grid{
		{},
		grid(t, []int{0, 0, 0}, []int{0, 0, 0}, []int{0, 0, 0}),
		grid(t, []int{2, 4, 2}, []int{4, 2, 4}, []int{2, 4, 2}),
		grid(t, []int{65536, 32768, 16384, 8192}, []int{512, 1024, 2048, 4096}, []int{256, 128, 64, 32}, []int{2, 4, 8, 16}),
	} {
		if advice, ok := p.Choose(g); ok {
			t.Errorf("Choose(%v) = %+v", g.Rows(), advice)
		}
		if advice, ok := p.Advise(g, atOnce); ok {
			t.Errorf("Advise(%v) = %+v", g.Rows(), advice)
		}
	}
}

func TestAvoidsAMoveThatLosesAtOnce(t *testing.T) {
	p := New()
	for _, g := range []twenty48.Grid{
		// Right leaves one box, where neither a 2 nor a 4 can merge.
		grid(t, []int{128, 256, 32}, []int{64, 16, 8}, []int{64, 32, 0}),
		grid(t, []int{1024, 512, 256, 128}, []int{8, 16, 32, 64}, []int{64, 128, 8, 4}, []int{64, 32, 16, 0}),
	} {
		if advice, _ := p.Advise(g, atOnce); advice.Worth[advice.Best] == 0 || advice.Worth[twenty48.Right] != 0 {
			t.Errorf("%v: %+v", g.Rows(), advice)
		}
	}
}

func TestHugeTilesArePlayedLikeFamiliarOnes(t *testing.T) {
	p := New()
	rows := crowded(t).Rows()
	rows[0] = []int{16384, 8192, 4096, 2048}
	want, _ := p.Choose(grid(t, rows...))
	rows[0] = []int{1 << 30, 1 << 17, 1 << 16, 1 << 15}
	if got, _ := p.Choose(grid(t, rows...)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnswersDoNotDependOnEarlierQuestions(t *testing.T) {
	p := New()
	want, _ := p.Advise(crowded(t), afterPolls(5))
	p.Advise(crowded(t), afterPolls(50))
	p.Advise(grid(t, []int{2, 4, 0, 0}, []int{2, 0, 0, 0}, []int{0, 0, 0, 0}, []int{0, 0, 0, 0}), afterPolls(5))
	for range 1<<16 - 1 { // until the cache's count comes round
		p.cache.forget()
	}
	if got, _ := p.Advise(crowded(t), afterPolls(5)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAdviseStopsWhenTold(t *testing.T) {
	p, chance := New(), game.NewChance("stop")
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		const polls = 10
		advice, _ := p.Advise(randomGrid(t, &chance, size, 4), afterPolls(polls))
		if advice.Searched < polls*pollInterval || advice.Searched > (polls+2)*pollInterval {
			t.Errorf("size %d: searched %d moves in %d polls", size, advice.Searched, polls)
		}
	}
}

func TestAStoppedRoundIsDiscarded(t *testing.T) {
	p := New()
	want := p.begin(crowded(t))
	got := want
	p.effort.stop = afterPolls(1)
	for !p.effort.stopped {
		want = got
		p.deepen(&got, p.contention(got.leastRisk()))
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	p, chance := New(), game.NewChance("allocations")
	for _, g := range []twenty48.Grid{crowded(t), randomGrid(t, &chance, 5, 6)} {
		if n := testing.AllocsPerRun(2, func() { p.Choose(g) }); n != 0 {
			t.Errorf("size %d: %v allocations", g.Size(), n)
		}
	}
}

func TestEvenTheShortestSearchPlaysWell(t *testing.T) {
	p := New()
	for size, goal := range map[int]int{3: 128, 4: 2048, 5: 2048} {
		g, err := twenty48.New(twenty48.Setup{Size: size}, "well")
		for err == nil && g.Grid().Largest() < goal {
			advice, _ := p.Advise(g.Grid(), atOnce)
			g, err = g.Play(advice.Best.String())
		}
		if err != nil {
			t.Errorf("size %d: %v at %v", size, err, g.Grid().Rows())
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	p, g := New(), crowded(b)
	searched := 0
	for b.Loop() {
		advice, _ := p.Choose(g)
		searched += advice.Searched
	}
	b.ReportMetric(float64(searched)/b.Elapsed().Seconds(), "moves/s")
}
