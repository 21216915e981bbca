package mines_test

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/games/mines/model"
)

func oddsOf(tab *apptest.Tab, rows []string, mines int) [][]*float64 {
	text, err := json.Marshal(rows)
	tab.Device.Must(err)
	return apptest.Decode[[][]*float64](tab, "mines.odds", string(text), strconv.Itoa(mines))
}

func TestOddsOfAKnownPosition(t *testing.T) {
	rows := []string{"001F", "002.", "003.", "002.", "112.", "", "", "", "", ""}
	for i, row := range rows {
		rows[i] += strings.Repeat(".", 10-len(row))
	}
	got := oddsOf(apptest.NewDevice(t).Open("/"), rows, 10)
	if got[0][0] != nil {
		t.Error("an open cell has a chance")
	}
	for cell, want := range map[[2]int]float64{{0, 3}: 0, {2, 3}: 1, {5, 2}: 0, {5, 1}: 71.0 / 77, {9, 9}: 6.0 / 77} {
		if chance := *got[cell[0]][cell[1]]; math.Abs(chance-want) > 1e-12 {
			t.Errorf("%v has chance %g, want %g", cell, chance, want)
		}
	}
}

// A flag on each cell that is about to be hinted at must neither sway the coach nor stall a script.
func TestHintsClearNoGuessBoardsByLogicAlone(t *testing.T) {
	for _, options := range []string{`{"width": 7, "height": 7, "mines": 16, "seed": 1}`, `{"daily": true, "portrait": true}`} {
		tab := apptest.NewDevice(t).Open("/mines")
		tab.Await("mines.start", options)
		hint := func() string { return apptest.Decode[struct{ Move string }](tab, "mines.hint").Move }
		if !strings.Contains(options, "daily") {
			tab.Play("mines", "open 0 3")
		}
		for stateOf(tab).Status == "playing" {
			open := hint()
			cell := model.Parsed(open).Cell
			tab.Play("mines", strings.Replace(open, "open", "flag", 1))
			if *oddsOf(tab, stateOf(tab).Rows, stateOf(tab).Mines)[cell.Row][cell.Column] != 0 {
				t.Fatalf("%s: %s is a guess", options, open)
			}
			tab.Play("mines", hint(), open)
		}
		tab.Device.Check(options, stateOf(tab).Status, "won")
	}
}
