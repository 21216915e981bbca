package noguess_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines/noguess"
)

func Example() {
	layout, _ := noguess.Generate(7, 7, 16, 24, game.NewChance("example"), nil)
	fmt.Print(draw(layout, 7))
	// Output:
	// *.**...
	// .....*.
	// *....*.
	// .*...**
	// .......
	// ***.**.
	// .*..*..
}

func draw(layout []bool, width int) string {
	var b strings.Builder
	for row := range slices.Chunk(layout, width) {
		for _, mined := range row {
			b.WriteString(map[bool]string{false: ".", true: "*"}[mined])
		}
		b.WriteString("\n")
	}
	return b.String()
}

type size struct{ width, height, mines int }

func (s size) generate(t testing.TB, first int, seed any) []bool {
	t.Helper()
	layout, err := noguess.Generate(s.width, s.height, s.mines, first, game.NewChance(fmt.Sprint(seed)), nil)
	if err != nil {
		t.Fatalf("%v from cell %d, seed %v: %v", s, first, seed, err)
	}
	return layout
}

func TestLogicClearsEveryBoard(t *testing.T) {
	for _, test := range []struct {
		size
		step int // between the first clicks that are tried
	}{
		{size{7, 7, 16}, 1}, {size{9, 9, 16}, 1}, {size{10, 10, 16}, 1},
		{size{9, 9, 10}, 1}, {size{16, 16, 40}, 5}, {size{30, 16, 99}, 7},
		{size{9, 9, 35}, 10}, {size{30, 16, 170}, 97}, {size{100, 100, 2200}, 5050},
		{size{1, 20, 3}, 1}, {size{20, 2, 6}, 3}, {size{5, 5, 0}, 6},
	} {
		for first := 0; first < test.width*test.height; first += test.step {
			layout := test.generate(t, first, first)
			zero := !slices.ContainsFunc(within(1, first, test.width, test.height), func(i int) bool { return layout[i] })
			if count(layout) != test.mines || !zero || !clears(layout, test.width, first) {
				t.Fatalf("%v from cell %d: want a 0 there, and no guess:\n%s", test.size, first, draw(layout, test.width))
			}
		}
	}
}

func TestTheSolverDoesNotGuess(t *testing.T) {
	if layout := []bool{false, false, false, false, false, true}; clears(layout, 3, 0) {
		t.Errorf("it cleared\n%s", draw(layout, 3))
	}
}

// On boards small enough to try every layout, a board comes whenever one
// exists, and ErrImpossible never comes then.
func TestTinyBoardsAgainstEveryLayout(t *testing.T) {
	for _, s := range []size{{width: 1, height: 1}, {width: 2, height: 2}, {width: 4, height: 1}, {width: 3, height: 2}, {width: 3, height: 3}} {
		cells := s.width * s.height
		for first := range cells {
			near := within(1, first, s.width, s.height)
			exists := make([]bool, cells+1)
			for set := range 1 << cells {
				layout := make([]bool, cells)
				for i := range layout {
					layout[i] = set>>i&1 == 1
				}
				zero := !slices.ContainsFunc(near, func(i int) bool { return layout[i] })
				if mines := count(layout); (zero || mines > cells-len(near)) && clears(layout, s.width, first) {
					exists[mines] = true
				}
			}
			for mines := range cells {
				polls := 0
				layout, err := noguess.Generate(s.width, s.height, mines, first, game.NewChance("tiny"), func() bool { polls++; return polls > 1000 })
				if (err == nil) != exists[mines] || err == nil && !clears(layout, s.width, first) {
					t.Errorf("%d×%d/%d from cell %d: got %v, %v; exists is %v", s.width, s.height, mines, first, layout, err, exists[mines])
				}
			}
		}
	}
}

// The daily board is made from the date, so what a seed gives must not change.
func TestGoldenBoards(t *testing.T) {
	for s, want := range map[size]uint32{
		{9, 9, 10}:       0x8a23c217,
		{16, 16, 40}:     0x888b6420,
		{30, 16, 99}:     0xafaafa9d,
		{30, 16, 170}:    0x80dd039d,
		{100, 100, 2200}: 0x91dd3024,
	} {
		if got := crc32.ChecksumIEEE([]byte(draw(s.generate(t, 40, "golden"), s.width))); got != want {
			t.Errorf("%v: checksum %#x, want %#x", s, got, want)
		}
	}
}

// Mended boards are the ones at risk of heaps. Mines should have about as many
// mines beside them as at random, and be as dense in every part of the board.
func TestMinesDoNotHeapUp(t *testing.T) {
	s := size{100, 100, 2500}
	layout := s.generate(t, 0, "heaps")
	var beside, neighbours float64
	var blocks [25]float64
	for i, mined := range layout {
		if !mined {
			continue
		}
		blocks[i/2000*5+i%100/20]++
		for _, n := range within(1, i, s.width, s.height) {
			if n != i {
				neighbours++
				if layout[n] {
					beside++
				}
			}
		}
	}
	if share := beside / neighbours; math.Abs(share-0.25) > 0.03 {
		t.Errorf("%.3f of the cells beside mines are mines, want about 0.25", share)
	}
	for i, mines := range blocks {
		if math.Abs(mines-100) > 35 { // Four standard deviations.
			t.Errorf("block %d has %v mines, want about 100", i, mines)
		}
	}
}

func TestStopCanOnlyMakeItFail(t *testing.T) {
	s := size{30, 16, 150}
	want := s.generate(t, 0, "stop")
	for allowed := 0; ; allowed += 1 + allowed/2 {
		polls := 0
		got, err := noguess.Generate(s.width, s.height, s.mines, 0, game.NewChance("stop"), func() bool { polls++; return polls == allowed+1 })
		if polls <= allowed {
			if !slices.Equal(got, want) {
				t.Errorf("another board, or %v", err)
			}
			return
		}
		if got != nil || !errors.Is(err, noguess.ErrNotFound) {
			t.Fatalf("stopped at poll %d: got a board or %v", allowed+1, err)
		}
	}
}

func TestErrorsNameTheFault(t *testing.T) {
	for want, args := range map[string][4]int{
		"not 0×9":                     {0, 9, 1, 0},
		"not 9×101":                   {9, 101, 1, 0},
		"cannot hold -1 mines":        {9, 9, -1, 0},
		"leave no safe cell":          {9, 9, 81, 0},
		"cell 81, is outside":         {9, 9, 10, 81},
		"cell -1, is outside":         {9, 9, 10, -1},
		noguess.ErrImpossible.Error(): {9, 9, 75, 40},
	} {
		if _, err := noguess.Generate(args[0], args[1], args[2], args[3], game.Chance{}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}

func BenchmarkExpert(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		size{30, 16, 99}.generate(b, seed%480, seed)
	}
}
