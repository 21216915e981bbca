package coach

import (
	"testing"

	"quartet/app/games/mines/model"
	"quartet/rules/mines/coach"
)

func TestAdviceTakesAFlagOutOfTheWay(t *testing.T) {
	b, err := boardOf(model.Visible{Rows: []string{".....", "..F..", ".....", "....."}, Mines: 4})
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[int]string{6: "open 1 1", 7: "flag 1 2"} {
		if got := b.advise(&coach.Hint{Cell: cell, Reason: coach.Simple}).Move; got != want {
			t.Errorf("cell %d: advised %q, want %q", cell, got, want)
		}
	}
}
