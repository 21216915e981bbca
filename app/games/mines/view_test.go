package mines

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
)

var corners = given(
	"*...*",
	".....",
	".....",
	"*...*",
)

func TestMarksAtTheEnd(t *testing.T) {
	lost := begin(t, corners, "flag 0 0", "flag 1 0", "open 0 4")
	if got, want := lost.marks(), []string{"F...X", "W....", ".....", "*...*"}; !slices.Equal(got, want) {
		t.Errorf("after a loss: %q, want %q", got, want)
	}
	if got, want := begin(t, given("*.."), "open 0 2").marks(), []string{"F10"}; !slices.Equal(got, want) {
		t.Errorf("after a win: %q, want %q", got, want)
	}
}

func TestNarration(t *testing.T) {
	at := begin(t, corners)
	for _, step := range []struct{ move, said string }{
		{"open 1 0", "1 at row 2, column 1."},
		{"flag 0 0", "Flag on row 1, column 1. Mines left: 3."},
		{"chord 1 0", "Opened 4 safe cells around row 2, column 1."},
		{"flag 0 0", "Flag off row 1, column 1. Mines left: 4."},
		{"open 0 2", "Opened 9 cells from row 1, column 3."},
		{"open 3 4", "Mine at row 4, column 5."},
	} {
		next, err := at.Play(step.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := (view{}).Narrate(at, step.move, next); got != step.said {
			t.Errorf("%s: said %q, want %q", step.move, got, step.said)
		}
		at = next.(position)
	}
}

func TestResults(t *testing.T) {
	var got []string
	for _, figure := range begin(t, corners, "open 0 2", "flag 0 0", "open 1 0", "open 3 0").results(500)[1:] {
		got = append(got, figure.Value)
	}
	if want := []string{"2/5", "4.00", "50%"}; !slices.Equal(got, want) {
		t.Errorf("3BV, speed and efficiency are %q, want %q", got, want)
	}
}

func TestAdviceTakesAFlagOutOfTheWay(t *testing.T) {
	at := begin(t, corners, "flag 1 2")
	for cell, want := range map[int]string{6: "open 1 1", 7: "flag 1 2"} {
		if got := at.advice(&coach.Hint{Cell: cell, Reason: coach.Simple}).Move; got != want {
			t.Errorf("cell %d: advised %q, want %q", cell, got, want)
		}
	}
}

func TestOnlyCertaintyIsZeroOrAHundred(t *testing.T) {
	for chance, want := range map[float64]int{0: 0, 1e-9: 1, 0.125: 13, 0.9999: 99, 1: 100} {
		if got := percent(chance); got != want {
			t.Errorf("percent(%g) = %d, want %d", chance, got, want)
		}
	}
}

// A link may carry any setup that the rules accept, and not only those that the page deals.
func TestViewsBearUnusualRecords(t *testing.T) {
	v := view{&reviewChoices{}}
	for _, at := range []position{
		begin(t, mines.Setup{Mode: mines.Campo, Width: 100, Height: 1, Mines: 99}),
		begin(t, mines.Setup{Mode: mines.Campo, Layout: []string{"*."}, Start: &mines.Cell{Column: 1}, Opened: true}),
		begin(t, mines.Setup{Mode: mines.Classic, Layout: []string{"*."}, Start: &mines.Cell{Column: 1}, Opened: true}),
		begin(t, mines.Setup{Mode: mines.Classic, Width: 1, Height: 9, Mines: 4}, "flag 0 0", "open 4 0"),
		begin(t, mines.Setup{Mode: mines.Classic, Width: 2, Height: 2, Mines: 1, NoGuess: true}, "flag 0 0", "flag 0 1"),
	} {
		html := app.HTMLString(v.Picture(stage.Scene{Position: at}))
		if got, want := strings.Count(html, `role="cell"`), at.setup.Width*at.setup.Height; got != want {
			t.Errorf("%+v is drawn with %d cells, want %d", at.setup, got, want)
		}
		squares, _ := v.Brag(at, referee.Desk{})
		words := squares + v.Caption(at, referee.Desk{}) + v.ModeName(at.Outcome().Mode) + at.results(0)[3].Value
		if strings.Contains(words, "{") || strings.Contains(words, "mines.") || strings.Contains(words, "NaN") {
			t.Errorf("%+v is put as %q", at.setup, words)
		}
	}
}
