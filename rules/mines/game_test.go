package mines_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
)

func play(t *testing.T, setup mines.Setup, seed string, moves ...string) mines.Game {
	g, err := mines.New(setup, seed)
	if err == nil {
		g, err = game.Replay(g, moves...)
	}
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
	return g
}

// given makes a setup from a drawn layout, whose rows stand apart by white space.
func given(mode mines.Mode, layout string) mines.Setup {
	return mines.Setup{Mode: mode, Layout: strings.Fields(layout)}
}

func click(row, column int) string {
	return mines.Move{Action: mines.Open, Cell: mines.Cell{Row: row, Column: column}}.String()
}

const yard = `
	.*...
	.....
	....*
	*....`

func TestMoves(t *testing.T) {
	for _, test := range []struct {
		name    string
		mode    mines.Mode
		moves   string
		status  game.Status
		counted int
		want    string
	}{
		{"Campo Minato has no clues and no flood", mines.Campo, "open 0 4, open 0 0", game.Playing, 2, `
			o...o
			.....
			.....
			.....`},
		{"a second click counts nothing", mines.Campo, "open 0 0, open 0 0", game.Playing, 1, `
			o....
			.....
			.....
			.....`},
		{"a bomb ends the game and shows all bombs", mines.Campo, "open 0 0, open 0 1", game.Lost, 2, `
			o*...
			.....
			....*
			*....`},
		{"a clue opens alone", mines.Classic, "open 0 0", game.Playing, 1, `
			1....
			.....
			.....
			.....`},
		{"a zero floods", mines.Classic, "open 0 4", game.Playing, 1, `
			..100
			..111
			.....
			.....`},
		{"a flood leaves flags shut", mines.Classic, "flag 0 3, open 0 4", game.Playing, 2, `
			...F0
			...11
			.....
			.....`},
		{"a flag guards its cell, and comes off again", mines.Classic, "flag 0 1, open 0 1, flag 0 0, flag 0 0", game.Playing, 3, `
			.F...
			.....
			.....
			.....`},
		{"an open cell takes no flag", mines.Classic, "open 0 0, flag 0 0", game.Playing, 1, `
			1....
			.....
			.....
			.....`},
		{"a chord without a flag opens nothing", mines.Classic, "open 0 0, chord 0 0, chord 3 3", game.Playing, 1, `
			1....
			.....
			.....
			.....`},
		{"nor does one with too many", mines.Classic, "open 0 0, flag 0 1, flag 1 1, chord 0 0", game.Playing, 3, `
			1F...
			.F...
			.....
			.....`},
		{"a chord opens the rest, and floods", mines.Classic, "open 0 2, flag 0 1, chord 0 2", game.Playing, 3, `
			.F100
			.1111
			.....
			.....`},
		{"a chord on a wrong flag loses", mines.Classic, "open 0 0, flag 1 1, chord 0 0", game.Lost, 3, `
			1*...
			1F...
			....*
			*....`},
		{"a given layout has no safe first click", mines.Classic, "open 3 0", game.Lost, 1, `
			.*...
			.....
			....*
			*....`},
		{"flags do not win", mines.Classic, "flag 0 1, flag 2 4, flag 3 0", game.Playing, 3, `
			.F...
			.....
			....F
			F....`},
		{"every safe cell wins", mines.Classic, "open 0 4, open 2 2, open 0 0, open 1 0, open 2 0, open 3 4", game.Won, 6, `
			1.100
			11111
			1101.
			.1011`},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := play(t, given(test.mode, yard), "", strings.Split(test.moves, ", ")...)
			if !slices.Equal(g.Rows(), strings.Fields(test.want)) || g.Status() != test.status || g.Moves() != test.counted {
				t.Errorf("%s at move %d:\n%s", g.Status(), g.Moves(), strings.Join(g.Rows(), "\n"))
			}
			score := 0
			for _, mark := range "o012345678" {
				score += strings.Count(test.want, string(mark))
			}
			if flags := strings.Count(test.want, "F"); g.Score() != score || g.Flags() != flags {
				t.Errorf("score %d and %d flags, want %d and %d", g.Score(), g.Flags(), score, flags)
			}
		})
	}
}

func TestEverySafeCellWinsCampoMinato(t *testing.T) {
	for level, want := range map[int]int{1: 84, 2: 65, 3: 33} {
		setup, _ := mines.Level(level)
		var moves []string
		for r, row := range play(t, setup, "win").Layout() {
			for c, mark := range row {
				if mark == '.' {
					moves = append(moves, click(r, c))
				}
			}
		}
		if g := play(t, setup, "win", moves...); g.Status() != game.Won || g.Score() != want {
			t.Errorf("level %d is %s with score %d, want won with %d", level, g.Status(), g.Score(), want)
		}
	}
}

func TestNoCellReactsAfterTheEnd(t *testing.T) {
	for _, mode := range []mines.Mode{mines.Campo, mines.Classic} {
		for _, last := range []string{"open 0 0", "open 0 1"} {
			if _, err := play(t, given(mode, "*."), "", last).Play("open 0 1"); !errors.Is(err, game.ErrOver) {
				t.Errorf("%s: a move after %s gives %v", mode, last, err)
			}
		}
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	classic, campo := given(mines.Classic, yard), given(mines.Campo, yard)
	noGuess := mines.Setup{Mode: mines.Classic, Width: 9, Height: 9, Mines: 10, NoGuess: true}
	for _, test := range []struct {
		setup      mines.Setup
		move, want string
	}{
		{classic, "", "not a move"},
		{classic, "open 1", "not a move"},
		{classic, "open 1 2 3", "not a move"},
		{classic, "dig 1 2", "not a move"},
		{classic, "open a 2", "not a move"},
		{classic, "open 1 2.5", "not a move"},
		{classic, "open 4 0", "row must be from 0 to 3, not 4"},
		{classic, "flag -1 0", "row must be from 0 to 3, not -1"},
		{classic, "chord 0 5", "column must be from 0 to 4, not 5"},
		{campo, "flag 0 0", "no flag in Campo Minato"},
		{campo, "chord 0 0", "no chord in Campo Minato"},
		{noGuess, "open 0 0", "needs its layout"}, // and never falls back to an ordinary board
		{noGuess, "open 9 0", "row must be from 0 to 8, not 9"},
	} {
		next, err := play(t, test.setup, "").Play(test.move)
		if !reflect.DeepEqual(next, play(t, test.setup, "")) || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q gives %v and %v, want %q", test.move, next.Rows(), err, test.want)
		}
	}
}

func TestAMoveAsText(t *testing.T) {
	if move, err := mines.ParseMove("  Chord  3 14\n"); err != nil || move.String() != "chord 3 14" || move.Row != 3 {
		t.Errorf("got %#v, %v", move, err)
	}
}

func TestPositionsAreImmutable(t *testing.T) {
	setup := mines.Setup{Mode: mines.Classic, Width: 6, Height: 6, Mines: 8}
	chance := game.NewChance("immutable")
	for seed := range strings.SplitSeq("abcdefghijklmnopqrst", "") {
		var moves []string
		history := []mines.Game{play(t, setup, seed)}
		for g := history[0]; g.Status() == game.Playing && len(moves) < 40; history = append(history, g) {
			action := []mines.Action{mines.Open, mines.Flag, mines.Chord}[chance.IntN(3)]
			moves = append(moves, mines.Move{Action: action, Cell: mines.Cell{Row: chance.IntN(6), Column: chance.IntN(6)}}.String())
			g, _ = g.Play(moves[len(moves)-1])
		}
		for n, g := range history {
			if !reflect.DeepEqual(g, play(t, setup, seed, moves[:n]...)) {
				t.Fatalf("seed %s: later moves changed the position after %q", seed, moves[:n])
			}
		}
	}
}
