package rps_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
)

// Rounds of an adaptive match, in which the move names both throws.
const win, draw, loss = "1 2", "1 1", "1 3"

func play(t *testing.T, setup rps.Setup, seed string, moves ...string) rps.Game {
	t.Helper()
	g, err := rps.New(setup, seed)
	if err == nil {
		g, err = game.Replay(g, moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestBestOfIsAPositiveOddNumberBelowTen(t *testing.T) {
	for text, want := range map[string]int{"1": 1, "3": 3, "5": 5, "7": 7, "9": 9, "  3  ": 3} {
		if got, err := rps.ParseBestOf(text); got != want || err != nil {
			t.Errorf("ParseBestOf(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"2", "10", "11", "0", "-1", "3.5", "3abc", "", " ", "0x3", "1e0", "259", "1 1"} {
		if _, err := rps.ParseBestOf(text); err == nil || !strings.Contains(err.Error(), "invalid") {
			t.Errorf("ParseBestOf(%q) gives %v, want an error that says invalid", text, err)
		}
	}
	for _, bestOf := range []int{-1, 0, 2, 11} {
		if _, err := rps.New(rps.Setup{BestOf: bestOf}, ""); err == nil {
			t.Errorf("a match of best of %d starts", bestOf)
		}
	}
}

func TestAMajorityEndsTheMatch(t *testing.T) {
	for bestOf, majority := range map[int]int{1: 1, 3: 2, 5: 3, 7: 4, 9: 5} {
		setup := rps.Setup{BestOf: bestOf, Adaptive: true}
		level := append(slices.Repeat([]string{win, loss, draw}, majority-1), draw)
		if got := play(t, setup, "", level...).Status(); got != game.Playing {
			t.Errorf("best of %d is %s at %d all", bestOf, got, majority-1)
		}
		for last, want := range map[string]game.Status{win: game.Won, loss: game.Lost} {
			for _, moves := range [][]string{append(level, last), slices.Repeat([]string{last}, majority)} {
				g := play(t, setup, "", moves...)
				if _, err := g.Play(win); g.Status() != want || !errors.Is(err, game.ErrOver) {
					t.Errorf("best of %d after %q is %s and one more round gives %v, want %s and over", bestOf, moves, g.Status(), err, want)
				}
			}
		}
	}
}

func TestAForfeitGivesTheRoundToTheComputer(t *testing.T) {
	g := play(t, rps.Setup{Endless: true}, "", slices.Repeat([]string{"forfeit"}, 20)...)
	if player, computer := g.Score(); player != 0 || computer != 20 {
		t.Errorf("20 forfeits score %d-%d", player, computer)
	}
}

func TestEndlessMatch(t *testing.T) {
	setup := rps.Setup{Endless: true, BestOf: 3, Adaptive: true}
	if g := play(t, setup, "", slices.Repeat([]string{win}, 50)...); g.Status() != game.Playing || g.Setup().BestOf != 0 {
		t.Errorf("after 50 wins the match is %s with %+v", g.Status(), g.Setup())
	}
	if _, err := play(t, setup, "", win, loss).Play("stop"); !errors.Is(err, rps.ErrLevel) {
		t.Errorf("stopping at 1-1 gives %v", err)
	}
	for round, want := range map[string]game.Status{win: game.Won, loss: game.Lost} {
		if g := play(t, setup, "", draw, round, "stop"); g.Status() != want || g.Moves() != 3 || len(g.Rounds()) != 2 {
			t.Errorf("stopping after %q: %s, %d moves, rounds %v", round, g.Status(), g.Moves(), g.Rounds())
		}
	}
}

func TestSpacesAroundAMoveDoNotMatter(t *testing.T) {
	g := play(t, rps.Setup{Endless: true, Adaptive: true}, "", " 1 2 ", " forfeit 3", "3  1", " stop ")
	want := []rps.Round{
		{Player: rps.Scissors, Computer: rps.Paper},
		{Player: rps.Forfeit, Computer: rps.Rock},
		{Player: rps.Rock, Computer: rps.Scissors},
	}
	if !slices.Equal(g.Rounds(), want) {
		t.Errorf("the rounds are %v, want %v", g.Rounds(), want)
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	for _, test := range []struct {
		adaptive   bool
		move, want string
	}{
		{false, "4", `"4" is not a throw`},
		{false, "", `"" is not a throw`},
		{false, "stop", `"stop" is not a throw`},
		{false, "1 2", `"1 2" is not a throw`},
		{true, "1", "the computer's throw"},
		{true, "1 forfeit", "the computer's throw"},
		{true, "4 1", `"4" is not a throw`},
	} {
		g := play(t, rps.Setup{BestOf: 3, Adaptive: test.adaptive}, "")
		if next, err := g.Play(test.move); next != g || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v, and changed is %t", test, err, next != g)
		}
	}
}

func TestPositionsAreImmutable(t *testing.T) {
	setup := rps.Setup{Endless: true}
	before := play(t, setup, "fork", "1", "2")
	first, _ := before.Play("1")
	second, _ := before.Play("3")
	before.Rounds()[0] = rps.Round{}

	if want := play(t, setup, "fork", "1", "2"); !slices.Equal(before.Rounds(), want.Rounds()) {
		t.Errorf("the earlier position has %v, want %v", before.Rounds(), want.Rounds())
	}
	a, b := first.Rounds()[2], second.Rounds()[2]
	if a.Player != rps.Scissors || b.Player != rps.Rock || a.Computer != b.Computer {
		t.Errorf("two tries at one round give %v and %v, want the same reply to each", a, b)
	}
}

func TestTheComputerThrowsUniformly(t *testing.T) {
	// Pairs of throws show a lean on the seed or on the throw before, too.
	const matches, pairs = 9000, 9
	counts := map[[2]rps.Throw]float64{}
	for seed := range matches {
		rounds := play(t, rps.Setup{BestOf: 9}, strconv.Itoa(seed), "1", "1").Rounds()
		counts[[2]rps.Throw{rounds[0].Computer, rounds[1].Computer}]++
	}
	for pair, got := range counts {
		if want := float64(matches / pairs); math.Abs(got-want) > 4*math.Sqrt(want) || slices.Contains(pair[:], rps.Forfeit) {
			t.Errorf("the throws %v came %.0f times in %d matches", pair, got, matches)
		}
	}
}

func Example() {
	g, _ := rps.New(rps.Setup{BestOf: 3}, "example")
	for g.Status() == game.Playing {
		g, _ = g.Play("3") // rock
	}
	player, computer := g.Score()
	fmt.Printf("%s %d-%d in %d rounds\n", g.Status(), player, computer, g.Moves())
	// Output: won 2-0 in 2 rounds
}

func TestRecentGivesTheLastRounds(t *testing.T) {
	g := play(t, rps.Setup{Endless: true, Adaptive: true}, "", win, draw, win, "stop")
	won, drawn := rps.Round{Player: rps.Scissors, Computer: rps.Paper}, rps.Round{Player: rps.Scissors, Computer: rps.Scissors}
	all := []rps.Round{won, drawn, won}
	for n, want := range map[int][]rps.Round{-1: nil, 0: nil, 2: all[1:], 3: all, 4: all} {
		if got := g.Recent(n); !slices.Equal(got, want) {
			t.Errorf("Recent(%d) = %v, want %v", n, got, want)
		}
	}
}
