package twenty48_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func play(tb testing.TB, setup twenty48.Setup, seed string, moves ...string) twenty48.Game {
	g, err := twenty48.New(setup, seed)
	if err == nil {
		g, err = game.Replay(g, moves...)
	}
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
	return g
}

func lastInserted(grid twenty48.Grid) []twenty48.Place {
	return slices.DeleteFunc(places(grid.Size()), func(at twenty48.Place) bool {
		return !grid.At(at.Row, at.Column).LastInserted
	})
}

func TestAGameStartsWithTwoTiles(t *testing.T) {
	for _, size := range []int{0, 3, 4, 5, 6} {
		for seed := range 50 {
			g := play(t, twenty48.Setup{Size: size}, strconv.Itoa(seed))
			grid := g.Grid()
			tiles := slices.DeleteFunc(slices.Concat(grid.Rows()...), func(value int) bool { return value == 0 })
			if grid.Size() != cmp.Or(size, 4) || len(tiles) != 2 || grid.Largest() > 4 || len(lastInserted(grid)) != 1 || g.Score() != 0 {
				t.Fatalf("size %d starts as %v, last inserted %v, score %d", size, grid.Rows(), lastInserted(grid), g.Score())
			}
		}
	}
}

func TestABadSetupNamesItsFault(t *testing.T) {
	for want, setup := range map[string]twenty48.Setup{
		"from 3 to 6, not 2":                 {Size: 2},
		"from 3 to 6, not 7":                 {Size: 7},
		"from 3 to 6, not -4":                {Size: -4},
		"from 3 to 6, not 0":                 {Grid: [][]int{}},
		"size is 4, but the grid has 3 rows": {Size: 4, Grid: drawn("2 . . / . . . / . . .")},
		"the grid is empty":                  {Grid: drawn(". . . / . . . / . . .")},
	} {
		if _, err := twenty48.New(setup, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", setup, err, want)
		}
	}
}

func TestAMoveThatShiftsNothingChangesNothing(t *testing.T) {
	g := play(t, twenty48.Setup{Grid: drawn("2 4 . / 8 . . / . . .")}, "")
	for move, refused := range map[string]bool{"left": false, "up": false, "sideways": true} {
		if next, err := g.Play(move); next != g || (err != nil) != refused {
			t.Errorf("%s gives %v, %v", move, next.Grid().Rows(), err)
		}
	}
}

func TestStatus(t *testing.T) {
	for picture, want := range map[string]game.Status{
		"1024 1024 . / . . . / . . .": game.Playing,
		"2 4 2 / 4 2 4 / 2 8 8":       game.Playing, // full, but a row can merge
		"2 4 2 / 4 2 8 / 2 4 8":       game.Playing, // or a column
		"2048 . . / . . . / . . .":    game.Won,
		"4096 . . / . . . / . . .":    game.Won,
		"2 4 2 / 4 2 4 / 2 4 2":       game.Lost,
		"2 4 2 / 4 2048 4 / 2 4 2":    game.Lost,
	} {
		g := play(t, twenty48.Setup{Grid: drawn(picture)}, "")
		if _, err := g.Play("right"); g.Status() != want || errors.Is(err, game.ErrOver) != (want == game.Lost) {
			t.Errorf("%s is %s and a move gives %v, want %s", picture, g.Status(), err, want)
		}
	}
}

func TestANewTileIsATwoNineTimesInTenInAnyEmptyBox(t *testing.T) {
	const games = 12_000
	setup := twenty48.Setup{Grid: drawn(". . 8 / 16 32 . / 64 . .")} // five boxes are empty after a move left
	boxes, values := map[twenty48.Place]float64{}, map[int]float64{}
	for seed := range games {
		grid := play(t, setup, strconv.Itoa(seed), "left").Grid()
		at := lastInserted(grid)[0]
		boxes[at]++
		values[grid.At(at.Row, at.Column).Value]++
	}
	near := func(count, p float64) bool { return math.Abs(count-games*p) < 4*math.Sqrt(games*p*(1-p)) }
	if !near(values[2], 0.9) || values[2]+values[4] != games {
		t.Errorf("the new values are %v", values)
	}
	for at, count := range boxes {
		if !near(count, 1.0/5) {
			t.Errorf("%v got %.0f of %d tiles, want a fifth", at, count, games)
		}
	}
}

func TestEachMoveIsASlideAndOneNewTile(t *testing.T) {
	chance := game.NewChance("moves")
	for seed := range 20 {
		for g := play(t, twenty48.Setup{Size: 3 + seed%2}, strconv.Itoa(seed)); g.Status() != game.Lost; {
			d, before := directions[chance.IntN(4)], g
			slid, gained, moved := g.Grid().Slide(d)
			next, err := g.Play(d.String())
			if again, _ := g.Play(d.String()); err != nil || again != next || g != before {
				t.Fatalf("%v %s gives %v, or another game when it is played again", g.Grid().Rows(), d, err)
			}
			if g = next; !moved {
				continue
			}
			rows, last := g.Grid().Rows(), lastInserted(g.Grid())
			if len(last) != 1 {
				t.Fatalf("%v has %v last inserted", rows, last)
			}
			rows[last[0].Row][last[0].Column] = 0
			if !reflect.DeepEqual(rows, slid.Rows()) || g.Score() != before.Score()+gained || g.Moves() != before.Moves()+1 {
				t.Fatalf("%v %s gives %v, score %d, move %d", before.Grid().Rows(), d, g.Grid().Rows(), g.Score(), g.Moves())
			}
		}
	}
}

func TestAGameSharesNoMemoryWithItsCaller(t *testing.T) {
	rows := drawn("2 . . / . . . / . . .")
	g := play(t, twenty48.Setup{Grid: rows}, "")
	rows[0][0], g.Grid().Rows()[0][0] = 4, 8
	if got := g.Grid().At(0, 0).Value; got != 2 {
		t.Errorf("the tile became %d", got)
	}
}

func TestNothingComesFromOutsideTheGrid(t *testing.T) {
	g := play(t, twenty48.Setup{Grid: drawn("2 2 2 / 2 2 2 / 2 2 2")}, "", "left")
	for _, at := range []twenty48.Place{{Row: -1}, {Column: 3}, {Row: 99}} {
		if got := g.Origins(at); got != nil {
			t.Errorf("%v comes from %v", at, got)
		}
	}
}

// Saved games depend on every tile that a seed gives. They must never change.
func TestWhatASeedGivesInALongGame(t *testing.T) {
	setup := twenty48.Setup{Size: twenty48.MaxSize}
	g := play(t, setup, "marathon", circle(t, play(t, setup, "marathon"), 30_000)...)
	want := drawn(`
		     4   256     2 65536     .     .
		    16     8     2     .     .     .
		     4   128     4     .     .     .
		    32     4     .     .     .     .
		    64     .     .     .     .     .
		     2     .     .     .     .     2`)
	if !reflect.DeepEqual(g.Grid().Rows(), want) || g.Score() != 974008 {
		t.Errorf("30,000 moves give %v and score %d", g.Grid().Rows(), g.Score())
	}
}

func Example() {
	g, _ := twenty48.New(twenty48.Setup{Grid: [][]int{
		{8, 8, 16},
		{0, 0, 0},
		{0, 0, 2},
	}}, "example")
	g, _ = g.Play("left")
	fmt.Println(g.Grid().Rows()[0][:2], "score", g.Score())
	fmt.Println("the corner came from", g.Origins(twenty48.Place{Row: 0, Column: 0}))
	// Output:
	// [16 16] score 16
	// the corner came from [{0 0} {0 1}]
}
