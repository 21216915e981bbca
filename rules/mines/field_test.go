package mines_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
)

// Saved games depend on these layouts. They must never change.
func TestWhereASeedLaysTheMines(t *testing.T) {
	campo, _ := mines.Level(3)
	for _, test := range []struct {
		setup mines.Setup
		want  string
	}{
		{campo, `
			*.*....
			...*...
			..**.**
			.*.*...
			....**.
			..*..*.
			.*.*..*`},
		{classic(9, 9, 10), `
			.........
			.........
			.........
			*.......*
			*....*...
			.........
			..*.*....
			*........
			*..*....*`},
		{classic(5, 4, 15), `
			*****
			*****
			*...*
			.*.**`}, // no room for a zero
	} {
		if got := play(t, test.setup, "quartet", "open 2 3").Layout(); !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%+v is laid as\n%s", test.setup, strings.Join(got, "\n"))
		}
	}
}

func TestMinesLieUniformlyOnDistinctCells(t *testing.T) {
	const games = 3000
	campo, _ := mines.Level(3)
	for _, test := range []struct {
		name   string
		setup  mines.Setup
		spared []int // around a first click in the corner
	}{
		{"Campo Minato has no safe first click", campo, nil},
		{"Minesweeper spares a zero", classic(5, 4, 6), []int{0, 1, 5, 6}},
		{"a crowded board spares the click", classic(5, 4, 17), []int{0}},
	} {
		counts := make([]float64, test.setup.Width*test.setup.Height)
		for seed := range games {
			layout := strings.Join(play(t, test.setup, strconv.Itoa(seed), "open 0 0").Layout(), "")
			if got := strings.Count(layout, "*"); got != test.setup.Mines {
				t.Fatalf("%s: seed %d lays %d mines", test.name, seed, got)
			}
			for i, mark := range layout {
				if mark == '*' {
					counts[i]++
				}
			}
		}
		for i, got := range counts {
			p := float64(test.setup.Mines) / float64(len(counts)-len(test.spared))
			if slices.Contains(test.spared, i) {
				p = 0
			}
			if math.Abs(got-games*p) > 4*math.Sqrt(games*p*(1-p)) {
				t.Errorf("%s: cell %d is a mine %.0f times, want about %.0f", test.name, i, got, games*p)
			}
		}
	}
}

func TestTheFirstClickIsSafeAndAZeroWhereThereIsRoom(t *testing.T) {
	room := [4][4]int{ // the most mines that leave room for a zero
		{12, 10, 10, 12},
		{10, 7, 7, 10},
		{10, 7, 7, 10},
		{12, 10, 10, 12},
	}
	for count := 1; count < 16; count++ {
		for i := range 16 {
			row, column := i/4, i%4
			g := play(t, classic(4, 4, count), strconv.Itoa(i), click(row, column))
			if zero := g.Rows()[row][column] == '0'; g.Status() == game.Lost || zero != (count <= room[row][column]) {
				t.Errorf("%s among %d mines gives %v", click(row, column), count, g.Rows())
			}
		}
	}
}

func TestAnyFirstClickWinsThreeByThreeWithEightMines(t *testing.T) {
	for i := range 9 {
		if g := play(t, classic(3, 3, 8), "", click(i/3, i%3)); g.Status() != game.Won {
			t.Errorf("%s is %s", click(i/3, i%3), g.Status())
		}
	}
}

func TestOnlyAnOpenedCellLaysTheMines(t *testing.T) {
	early := []string{"flag 0 0", "open 0 0", "chord 4 4"}
	if g := play(t, classic(9, 9, 10), "", early...); g.Layout() != nil || !g.Row(0)[0].Flagged {
		t.Errorf("%q lay %v and show %v", early, g.Layout(), g.Rows())
	}
}

func TestTheSmallestAndLargestBoards(t *testing.T) {
	for _, setup := range []mines.Setup{classic(1, 2, 1), classic(2, 1, 1), classic(100, 100, 9999), classic(100, 100, 1)} {
		if g := play(t, setup, "", "open 0 0"); g.Status() != game.Won {
			t.Errorf("%+v is %s with %d cells open", setup, g.Status(), g.Score())
		}
	}
}

// neighbours returns the cells that touch one, by looking at the whole board.
func neighbours(layout []string, of mines.Cell) (cells []mines.Cell) {
	for r, row := range layout {
		for c := range row {
			if max(r-of.Row, of.Row-r, c-of.Column, of.Column-c) == 1 {
				cells = append(cells, mines.Cell{Row: r, Column: c})
			}
		}
	}
	return cells
}

// slowOpen opens a safe cell of view by the letter of the rules.
func slowOpen(layout []string, view map[mines.Cell]int, cell mines.Cell) {
	if _, open := view[cell]; open {
		return
	}
	view[cell] = slowClue(layout, cell)
	if view[cell] == 0 {
		for _, n := range neighbours(layout, cell) {
			slowOpen(layout, view, n)
		}
	}
}

func slowClue(layout []string, cell mines.Cell) (clue int) {
	for _, n := range neighbours(layout, cell) {
		if layout[n.Row][n.Column] == '*' {
			clue++
		}
	}
	return clue
}

// Clicking the zeros first, and then what is still covered, is a shortest game.
// So each such click adds one to the 3BV done, and the last completes it.
func TestCluesFloodsAnd3BVAgainstASlowGame(t *testing.T) {
	chance := game.NewChance("slow")
	for seed := range 200 {
		width, height := 1+chance.IntN(9), 3+chance.IntN(7)
		layout := play(t, classic(width, height, 1+chance.IntN(width*height/3)), strconv.Itoa(seed), "open 0 0").Layout()
		g := play(t, mines.Setup{Mode: mines.Classic, Layout: layout}, "")
		view := map[mines.Cell]int{}
		for _, zeros := range []bool{true, false} {
			for i := range width * height {
				cell := mines.Cell{Row: i / width, Column: i % width}
				if _, open := view[cell]; open || layout[cell.Row][cell.Column] == '*' || zeros && slowClue(layout, cell) > 0 {
					continue
				}
				slowOpen(layout, view, cell)
				g, _ = g.Play(click(cell.Row, cell.Column))
				if done, _ := g.ThreeBV(); g.Score() != len(view) || done != g.Moves() {
					t.Fatalf("%v shows %v with 3BV %d done, want %d cells and %d", layout, g.Rows(), done, len(view), g.Moves())
				}
			}
		}
		for cell, clue := range view {
			if got := g.Row(cell.Row)[cell.Column]; got != (mines.Square{Open: true, Clue: clue}) {
				t.Fatalf("%v shows %+v at %v, want the clue %d", layout, got, cell, clue)
			}
		}
		if _, total := g.ThreeBV(); g.Status() != game.Won || total != g.Moves() {
			t.Fatalf("%v is %s in %d clicks, with 3BV %d", layout, g.Status(), g.Moves(), total)
		}
	}
}
