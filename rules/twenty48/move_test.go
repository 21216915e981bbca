package twenty48_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

var directions = []twenty48.Direction{twenty48.Up, twenty48.Down, twenty48.Left, twenty48.Right}

func TestDirectionsAsText(t *testing.T) {
	for i, name := range []string{"up", "down", "left", "right"} {
		for _, text := range []string{name, " " + strings.ToUpper(name) + "\n"} {
			if d, err := twenty48.ParseDirection(text); d != directions[i] || err != nil || d.String() != name {
				t.Errorf("%q is read as %v, %v", text, d, err)
			}
		}
	}
	for _, text := range []string{"", "w", "upp", "left left"} {
		if _, err := twenty48.ParseDirection(text); err == nil || !strings.Contains(err.Error(), "not a direction") {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if got := twenty48.Direction(4).String(); got != "Direction(4)" {
		t.Errorf("a fifth direction is %s", got)
	}
}

func TestARowSlidesLeft(t *testing.T) {
	const rest = "/ . . . . / . . . . / . . . ."
	for _, test := range []struct {
		row, want string
		gained    int
	}{
		{". . . .", ". . . .", 0},
		{"2 4 2 4", "2 4 2 4", 0},
		{". 2 . 4", "2 4 . .", 0},
		{"2 . . 2", "4 . . .", 4},
		{"2 2 2 .", "4 2 . .", 4}, // merging starts from the side
		{"2 2 2 2", "4 4 . .", 8},
		{"8 8 16 .", "16 16 . .", 16}, // a tile merges once a move
		{"16 8 8 .", "16 16 . .", 16},
		{"65536 65536 2 2", "131072 4 . .", 131076},
	} {
		next, gained, moved := newGrid(t, drawn(test.row+rest)).Slide(twenty48.Left)
		if next != newGrid(t, drawn(test.want+rest)) || gained != test.gained || moved != (test.row != test.want) {
			t.Errorf("%+v: got %v, gained %d, moved %t", test, next.Rows(), gained, moved)
		}
	}
}

func TestTheFourDirections(t *testing.T) {
	grid := newGrid(t, drawn(`
		2 2 2
		. 4 2
		2 . 2`))
	for d, want := range map[twenty48.Direction]string{
		twenty48.Up: `
			4 2 4
			. 4 2
			. . .`,
		twenty48.Down: `
			. . .
			. 2 2
			4 4 4`,
		twenty48.Left: `
			4 2 .
			4 2 .
			4 . .`,
		twenty48.Right: `
			. 2 4
			. 4 2
			. . 4`,
	} {
		if next, _, _ := grid.Slide(d); next != newGrid(t, drawn(want)) {
			t.Errorf("%s gives %v, want %s", d, next.Rows(), want)
		}
	}
}

func TestASlideLeavesNoTileLastInserted(t *testing.T) {
	for seed := range 20 {
		grid := play(t, twenty48.Setup{}, strconv.Itoa(seed), "left", "down").Grid()
		for _, d := range directions {
			if next, _, moved := grid.Slide(d); moved && len(lastInserted(next)) > 0 || !moved && next != grid {
				t.Errorf("%v %s (moved: %t) flags %v", grid.Rows(), d, moved, lastInserted(next))
			}
		}
	}
}

func places(size int) (all []twenty48.Place) {
	for i := range size * size {
		all = append(all, twenty48.Place{Row: i / size, Column: i % size})
	}
	return all
}

// A walker is a tile that remembers where it came from.
type walker struct {
	value   int
	origins []twenty48.Place
}

// walk is a move done by hand. The tiles nearest the side go first, and each
// steps box by box until it meets the edge, or a tile that it may merge with.
func walk(rows [][]int, d twenty48.Direction) (board map[twenty48.Place]walker, gained int) {
	down, right := []int{-1, 1, 0, 0}[d], []int{0, 0, -1, 1}[d]
	order := places(len(rows))
	if down+right > 0 {
		slices.Reverse(order)
	}
	board = map[twenty48.Place]walker{}
	for _, at := range order {
		w := walker{rows[at.Row][at.Column], []twenty48.Place{at}}
		if w.value == 0 {
			continue
		}
		for {
			ahead := twenty48.Place{Row: at.Row + down, Column: at.Column + right}
			other, taken := board[ahead]
			if other.value == w.value && len(other.origins) == 1 {
				at, w = ahead, walker{2 * w.value, append(other.origins, w.origins...)}
				gained += w.value
			}
			if taken || !slices.Contains(order, ahead) {
				break
			}
			at = ahead
		}
		board[at] = w
	}
	return board, gained
}

// compareWithWalk checks Slide, Play and Origins on one position.
func compareWithWalk(t *testing.T, rows [][]int, d twenty48.Direction) {
	board, wantGained := walk(rows, d)
	slid, gained, moved := newGrid(t, rows).Slide(d)
	g := play(t, twenty48.Setup{Grid: rows}, "walk")
	g, _ = g.Play(d.String()) // a full board may be over, and then stays as it is
	if gained != wantGained || g.Score() != wantGained || moved == reflect.DeepEqual(slid.Rows(), rows) {
		t.Fatalf("%v %s: gained %d, scored %d, moved %t; want %d gained", rows, d, gained, g.Score(), moved, wantGained)
	}
	for _, at := range places(len(rows)) {
		want, box := board[at], g.Grid().At(at.Row, at.Column)
		if !moved {
			want.origins = nil
		}
		if box.LastInserted {
			box.Value = 0
		}
		if slid.At(at.Row, at.Column).Value != want.value || box.Value != want.value || !slices.Equal(g.Origins(at), want.origins) {
			t.Fatalf("%v %s slides to %v and plays to %v, with %v from %v; want %v there", rows, d, slid.Rows(), g.Grid().Rows(), at, g.Origins(at), want)
		}
	}
}

func TestEveryLineAgainstASlowMove(t *testing.T) {
	values := []int{0, 2, 4, 8}
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		for pattern := 1; pattern < 1<<(2*size); pattern++ {
			rows := filled(size, func(at twenty48.Place) int {
				if at.Row > 0 {
					return 0
				}
				return values[pattern>>(2*at.Column)&3]
			})
			compareWithWalk(t, rows, twenty48.Left)
		}
	}
}

func TestRandomBoardsAgainstASlowMove(t *testing.T) {
	values := []int{2, 2, 4, 8, 65536, 0, 0, 0}
	chance := game.NewChance("boards")
	for range 1000 {
		size, kinds := twenty48.MinSize+chance.IntN(4), 5+chance.IntN(4) // from full to sparse
		rows := filled(size, func(twenty48.Place) int { return values[chance.IntN(kinds)] })
		for _, d := range directions {
			compareWithWalk(t, rows, d)
		}
	}
}

func filled(size int, value func(twenty48.Place) int) [][]int {
	rows := make([][]int, size)
	for _, at := range places(size) {
		rows[at.Row] = append(rows[at.Row], value(at))
	}
	return rows
}
