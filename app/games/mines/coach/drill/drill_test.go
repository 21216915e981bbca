package drill

import (
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/review"
)

func TestASetShowsItsPatternFromEverySide(t *testing.T) {
	for _, set := range []string{OneOne, OneTwo, OneTwoOne, OneTwoTwoOne} {
		facing := map[mines.Cell]int{}
		for number := 1; number <= Length; number++ {
			d, err := Make(set, "seed", number)
			if err != nil {
				t.Fatal(err)
			}
			g, _ := mines.New(d.Setup, "")
			if g, err = game.Replay(g, d.Moves...); err != nil {
				t.Fatal(err)
			}
			proof := Proof(set, review.ViewOf(g))
			first, second, safe := proof.Clues[0], proof.Clues[1], proof.Safe[0]
			if first/side == second/side {
				facing[mines.Cell{Row: safe/side - first/side}]++
			} else {
				facing[mines.Cell{Column: safe%side - first%side}]++
			}
		}
		for _, way := range []mines.Cell{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}} {
			if facing[way] != 2 {
				t.Errorf("%s faces %+v in %d drills, want 2", set, way, facing[way])
			}
		}
	}
}

func TestTheLastLessonHasGuessesOfBothKinds(t *testing.T) {
	for number, corner := range []bool{true, true, false, true, false, true} {
		d, err := Make(Away, "seed", number)
		if err != nil {
			t.Fatal(err)
		}
		g, _ := mines.New(d.Setup, "")
		g, err = game.Replay(g, d.Moves...)
		if err != nil {
			t.Fatal(err)
		}
		if best := Shares((&board{Game: g}).position())[0]; (best.Clue < 0) != corner {
			t.Errorf("in exercise %d the safest cells are %+v", number, best)
		}
	}
}
