package mines_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/rules/mines"
)

func TestRowTellsMinesOnlyOnceTheGameIsOver(t *testing.T) {
	type row = []mines.Square
	for _, test := range []struct {
		name  string
		mode  mines.Mode
		moves string
		want  row
	}{
		{"playing", mines.Classic, "open 0 1, flag 0 0", row{{Flagged: true}, {Open: true, Clue: 2}, {}, {}}},
		{"no clues", mines.Campo, "open 0 1", row{{}, {Open: true}, {}, {}}},
		{"won", mines.Classic, "open 0 1, open 0 3", row{{Mine: true}, {Open: true, Clue: 2}, {Mine: true}, {Open: true, Clue: 1}}},
		{"a right flag, the fatal mine and a wrong flag", mines.Classic, "flag 0 0, flag 0 3, open 0 2",
			row{{Flagged: true, Mine: true}, {}, {Open: true, Mine: true}, {Flagged: true}}},
	} {
		g := play(t, given(test.mode, "*.*."), "", strings.Split(test.moves, ", ")...)
		if got := g.Row(0); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
		if g.Row(-1) != nil || g.Row(1) != nil {
			t.Errorf("%s: there are rows outside the board", test.name)
		}
	}
}

func TestThreeBV(t *testing.T) {
	for _, test := range []struct {
		name        string
		setup       mines.Setup
		moves       []string
		done, total int
	}{
		{"no mines laid", classic(9, 9, 10), nil, 0, 0},
		{"one opening", given(mines.Classic, "*.. ... ..."), nil, 0, 1},
		{"no opening", given(mines.Classic, "... .*. ..."), []string{"open 0 0"}, 1, 8},
		{"two openings and four clues", given(mines.Classic, yard), []string{"open 0 4", "open 0 0"}, 2, 6},
		{"a rim is no click of its own", given(mines.Classic, yard), []string{"open 0 2"}, 0, 6},
		{"a flag holds back part of an opening", given(mines.Classic, "....*"), []string{"flag 0 1", "open 0 0"}, 0, 1},
		{"Campo Minato has no openings", given(mines.Campo, yard), []string{"open 0 4"}, 1, 17},
	} {
		if done, total := play(t, test.setup, "", test.moves...).ThreeBV(); done != test.done || total != test.total {
			t.Errorf("%s: %d of %d, want %d of %d", test.name, done, total, test.done, test.total)
		}
	}
}

func Example() {
	g, _ := mines.New(mines.Setup{Mode: mines.Classic, Layout: []string{
		".*...",
		".....",
		"....*",
	}}, "")
	g, _ = g.Play("open 0 4")
	g, _ = g.Play("flag 0 1")
	fmt.Println(strings.Join(g.Rows(), "\n"))
	// Output:
	// .F100
	// ..111
	// .....
}
