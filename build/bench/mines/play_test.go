package main

import (
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines/odds"
)

func TestDealSparesOnlyTheCorner(t *testing.T) {
	mined := deal(level{"full", 3, 2, 5}, game.NewChance("deal")).mined
	if want := []bool{false, true, true, true, true, true}; !slices.Equal(mined, want) {
		t.Errorf("got %v, want %v", mined, want)
	}
}

// A player who could see the layout would win every game on a 2×2 board. One
// who cannot has to pick the one safe cell of three.
func TestThePlayerCannotPeek(t *testing.T) {
	wins := 0
	for safe := 1; safe < 4; safe++ {
		table := deal(level{"tiny", 2, 2, 2}, game.Chance{})
		table.mined = []bool{false, true, true, true}
		table.mined[safe] = false
		won, err := table.play(func(odds.Position) {})
		if err != nil {
			t.Fatal(err)
		}
		if won {
			wins++
		}
	}
	if wins != 1 {
		t.Errorf("won %d of the 3 layouts, want 1", wins)
	}
}
