package odds_test

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines/odds"
)

func Example() {
	position, _ := odds.Parse([]string{
		"1...",
		"....",
	}, 2)
	chances, _ := odds.Chances(position, nil)
	fmt.Printf("%.2f\n%.2f\n", chances[:4], chances[4:])
	// Output:
	// [0.00 0.33 0.25 0.25]
	// [0.33 0.33 0.25 0.25]
}

func chancesOf(t *testing.T, mines int, rows ...string) []float64 {
	t.Helper()
	p, err := odds.Parse(rows, mines)
	if err != nil {
		t.Fatal(err)
	}
	chances, err := odds.Chances(p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return chances
}

// same allows for rounding, but not in what is certain.
func same(got, want float64) bool {
	return math.Abs(got-want) <= 1e-10*want && (got == 1) == (want == 1)
}

func around(p odds.Position, cell int) (cells []int) {
	row, column := cell/p.Width, cell%p.Width
	for r := max(row-1, 0); r <= min(row+1, p.Height-1); r++ {
		for c := max(column-1, 0); c <= min(column+1, p.Width-1); c++ {
			if r != row || c != column {
				cells = append(cells, r*p.Width+c)
			}
		}
	}
	return cells
}

// randomPosition lays mines and opens the safe cells that open chooses.
func randomPosition(chance *game.Chance, width, height, percent int, open func(cell int) bool) (odds.Position, []bool) {
	p := odds.Position{Width: width, Height: height, Cells: slices.Repeat([]int8{odds.Covered}, width*height)}
	mined := make([]bool, len(p.Cells))
	for i := range mined {
		if mined[i] = chance.IntN(100) < percent; mined[i] {
			p.Mines++
		}
	}
	for i := range mined {
		if mined[i] || !open(i) {
			continue
		}
		p.Cells[i] = 0
		for _, n := range around(p, i) {
			if mined[n] {
				p.Cells[i]++
			}
		}
	}
	return p, mined
}

// bruteForce tries every layout of the covered cells. It returns nil if none fits.
func bruteForce(p odds.Position) []float64 {
	var covered uint64
	neighbours := make([]uint64, len(p.Cells))
	for i, cell := range p.Cells {
		if cell == odds.Covered {
			covered |= 1 << i
		}
		for _, n := range around(p, i) {
			neighbours[i] |= 1 << n
		}
	}
	total, chances := 0.0, make([]float64, len(p.Cells))
	for layout, more := covered, true; more; layout, more = (layout-1)&covered, layout != 0 {
		fits := bits.OnesCount64(layout) == p.Mines
		for i := 0; fits && i < len(p.Cells); i++ {
			fits = p.Cells[i] < 0 || bits.OnesCount64(layout&neighbours[i]) == int(p.Cells[i])
		}
		if fits {
			total++
			for i := range chances {
				chances[i] += float64(layout >> i & 1)
			}
		}
	}
	if total == 0 {
		return nil
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func TestAgainstBruteForce(t *testing.T) {
	chance := game.NewChance("brute force")
	var possible, impossible int
	for possible < 2000 {
		p, _ := randomPosition(&chance, 1+chance.IntN(8), 1+chance.IntN(5), 15+chance.IntN(35), func(int) bool { return chance.IntN(5) < 2 })
		switch cell := chance.IntN(len(p.Cells)); chance.IntN(6) {
		case 0:
			p.Mines = chance.IntN(len(p.Cells) + 1)
		case 1:
			p.Cells[cell] = int8(chance.IntN(9))
		case 2:
			p.Cells[cell] = odds.Blank
		}
		if len(slices.DeleteFunc(slices.Clone(p.Cells), func(c int8) bool { return c != odds.Covered })) > 17 {
			continue
		}
		got, err := odds.Chances(p, nil)
		want := bruteForce(p)
		if want == nil {
			impossible++
			if !errors.Is(err, odds.ErrImpossible) {
				t.Fatalf("%+v: got %v, %v; want ErrImpossible", p, got, err)
			}
			continue
		}
		possible++
		if err != nil || !slices.EqualFunc(got, want, same) {
			t.Fatalf("%+v:\ngot  %v, %v\nwant %v", p, got, err, want)
		}
	}
	if impossible < 100 {
		t.Errorf("only %d positions were impossible", impossible)
	}
}

// The position and its chances are from mrgriscom/minesweepr.
func TestKnownPosition(t *testing.T) {
	rows := append([]string{"001.......", "002.......", "003.......", "002.......", "112......."}, slices.Repeat([]string{".........."}, 5)...)
	special := map[int]float64{3: 0, 13: 1, 23: 1, 33: 1, 43: 0, 52: 0, 51: 71.0 / 77}
	for i, got := range chancesOf(t, 10, rows...) {
		want, ok := special[i]
		if !ok && rows[i/10][i%10] == '.' {
			want = 6.0 / 77
		}
		if !same(got, want) {
			t.Errorf("row %d, column %d: got %v, want %v", i/10, i%10, got, want)
		}
	}
}

func TestFlagsAndShownMinesCountAsCovered(t *testing.T) {
	got, want := chancesOf(t, 1, "1F", "*o"), []float64{0, 0.5, 0.5, 0}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Boards too large for brute force still have to add up: to the number of
// mines in all, and to each clue around it.
func TestLargeBoardsAddUp(t *testing.T) {
	for name, open := range map[string]func(int) bool{
		"untouched":     func(int) bool { return false },
		"many islands":  func(i int) bool { return i/100%4 == 1 && i%4 == 1 },
		"long stripes":  func(i int) bool { return i/100%4 == 1 },
		"a wide island": func(i int) bool { return i/100 < 12 && i%100 < 12 && i/100%2 == 1 && i%2 == 1 },
	} {
		chance := game.NewChance(name)
		p, mined := randomPosition(&chance, 100, 100, 35, open)
		chances, err := odds.Chances(p, nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		total := 0.0
		for i, c := range chances {
			total += c
			if c == 0 && mined[i] || c == 1 && !mined[i] {
				t.Fatalf("%s: cell %d has chance %v, but mined is %v", name, i, c, mined[i])
			}
			sum := 0.0
			for _, n := range around(p, i) {
				sum += chances[n]
			}
			if p.Cells[i] >= 0 && !(math.Abs(sum-float64(p.Cells[i])) < 1e-9) {
				t.Fatalf("%s: the chances around the %d in cell %d add up to %v", name, p.Cells[i], i, sum)
			}
		}
		if !(math.Abs(total-float64(p.Mines)) < 1e-6) {
			t.Errorf("%s: the chances add up to %v, want %d", name, total, p.Mines)
		}
	}
}

// Each "1.1" holds one mine between its clues or two outside them. With mines
// for just the first way everywhere, one layout counts and 10⁶⁶⁰ others do not.
func TestTheCountPicksOneLayoutFromAstronomicallyMany(t *testing.T) {
	band := []string{strings.Repeat(".ooo.", 20), strings.Repeat(".1.1.", 20), strings.Repeat(".ooo.", 20)}
	rows := slices.Repeat(band, 33)
	for i, got := range chancesOf(t, 20*33, rows...) {
		if middle := i/100%3 == 1 && i%5 == 2; middle != (got == 1) || !middle && got != 0 {
			t.Fatalf("cell %d has chance %v", i, got)
		}
	}
}

func TestTooHard(t *testing.T) {
	chance := game.NewChance("hard")
	p, _ := randomPosition(&chance, 100, 100, 40, func(i int) bool { return i/100%2 == 1 && i%2 == 1 })
	polls := 0
	chances, err := odds.Chances(p, func() bool { polls++; return polls == 3 })
	if !errors.Is(err, odds.ErrTooHard) || chances != nil || polls != 3 {
		t.Errorf("told to stop: got %d chances and %v after %d polls", len(chances), err, polls)
	}
	if _, err := odds.Chances(p, nil); !errors.Is(err, odds.ErrTooHard) {
		t.Errorf("never told to stop: got %v", err)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, test := range []struct {
		rows  []string
		mines int
		want  string
	}{
		{nil, 0, "no rows"},
		{[]string{""}, 0, "not 0×1"},
		{[]string{strings.Repeat(".", 101)}, 1, "not 101×1"},
		{[]string{"..", "..."}, 1, "row 1 has 3 cells, but row 0 has 2"},
		{[]string{"..", ".9"}, 1, "row 1, column 1: '9'"},
		{[]string{".å"}, 1, "row 0, column 1: 'å'"},
		{[]string{".."}, -1, "cannot hold -1 mines"},
		{[]string{".."}, 3, "cannot hold 3 mines"},
	} {
		if _, err := odds.Parse(test.rows, test.mines); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("Parse(%q, %d): got %v, want %q", test.rows, test.mines, err, test.want)
		}
	}
}

func TestChancesNamesTheFault(t *testing.T) {
	for want, p := range map[string]odds.Position{
		"not 0×0":            {},
		"has 2 cells, not 1": {Width: 2, Height: 1, Cells: []int8{0}},
		"9 is not a clue":    {Width: 1, Height: 1, Cells: []int8{9}},
	} {
		if _, err := odds.Chances(p, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", p, err, want)
		}
	}
}

func BenchmarkChances(b *testing.B) {
	chance := game.NewChance("benchmark")
	p, _ := randomPosition(&chance, 30, 16, 21, func(i int) bool { return i%30 < 15 || i/30 == 8 })
	for b.Loop() {
		if _, err := odds.Chances(p, nil); err != nil {
			b.Fatal(err)
		}
	}
}
