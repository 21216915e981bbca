package mines_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/games/mines/model"
	"quartet/app/saved"
)

// wall is a board with a 3BV of 3: the opening on the left, and the two cells behind the mines.
const wall = `{"mode": "classic", "layout": ["...*.", "...*."]}`

// clickThrough makes a click every 250 ms.
func clickThrough(tab *apptest.Tab, clicks ...string) *apptest.Tab {
	for _, click := range clicks {
		tab.Play("mines", click).Device.Wait(250 * time.Millisecond)
	}
	return tab
}

func TestEveryClickIsKeptAndTravels(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	tab.Await("mines.start", wall)
	clickThrough(tab, "open 0 0", "chord 0 2", "flag 0 3", "open 0 3")
	tab.Await("mines.move", `"open 0 0"`) // a script's is not counted
	tab = clickThrough(tab.Reload(), "open 0 4", "flag 0 4", "open 1 4")
	d.Check("the console's moves", apptest.Decode[struct{ Moves int }](tab, "mines.state").Moves, 4)

	own := d.Exported()[0]
	d.Check("the log", own.Log, "{[0 500 750 1250] [{1 250 chord 0 2} {2 750 open 0 3} {3 1000 flag 0 4}] true}")
	d.Check("the history", model.EffortOf(d.Results("mines")[0]), model.Effort{Work: 3, Clicks: 7, Flags: 1})

	friend := apptest.NewDevice(t)
	friend.Open(apptest.Decode[string](tab, "mines.link"))
	theirs := friend.Exported()[0]
	d.Check("the linked log", theirs.Log, own.Log)
	d.Check("its time and effort", []any{theirs.Millis, model.EffortOf(theirs.Result())}, []any{1250, model.EffortOf(own.Result())})
	d.Check("it is theirs, and counts", []bool{theirs.Friend().PlayedAll, theirs.Result().Counts()}, "[true false]")
}

func TestClicksThatChangeNothingLowerTheEfficiency(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/mines")
	tab.Await("mines.start", wall)
	clickThrough(tab, "open 0 0", "chord 0 2", "open 0 4", "open 1 4").Shows("Cleared in 0.8 s").Lacks("3BV").Lacks("Efficiency").Lacks("0.750")
	tab.Store.Set("mines-figures", "on")
	tab.Shows("Time 0.750 s 3BV 3 3BV/s 4.00 Clicks 4 Efficiency 75%")
}

// clearByHand wins a board unaided, with some clicks after the first.
func clearByHand(tab *apptest.Tab, extra func(mine string) []string) {
	const options = `{"mode": "classic", "width": 8, "height": 8, "noGuess": false, "seed": "records"}`
	scout := apptest.NewDevice(tab.Device.TB)
	other := scout.Open("/mines")
	other.Await("mines.start", options)
	other.Play("mines", "open 4 4")
	var setup struct{ Layout []string }
	scout.Must(json.Unmarshal(scout.Exported()[0].Setup, &setup))
	layout := strings.Join(setup.Layout, "")
	cell := func(i int) string { return fmt.Sprint(i/8, i%8) }

	tab.Await("mines.start", options)
	clickThrough(clickThrough(tab, "open 4 4"), extra(cell(strings.Index(layout, "*")))...)
	for i, mark := range layout {
		if mark == '.' && apptest.Decode[struct{ Rows []string }](tab, "mines.state").Rows[i/8][i%8] == '.' {
			clickThrough(tab, "open "+cell(i))
		}
	}
}

func TestRecordsKeepGamesWithoutFlagsApart(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	clearByHand(tab, func(string) []string { return []string{"open 4 4", "open 4 4"} })
	clearByHand(tab, func(mine string) []string { return []string{"flag " + mine} })
	plain, flagged := d.Results("mines")[0], d.Results("mines")[1]
	seconds := func(r saved.Result) float64 { return float64(model.EffortOf(r).Clicks-1) / 4 }
	speed := func(r saved.Result) float64 { return float64(model.EffortOf(r).Work) / seconds(r) }
	efficiency := func(r saved.Result) float64 {
		return 100 * float64(model.EffortOf(r).Work) / float64(model.EffortOf(r).Clicks)
	}
	d.Check("the game without flags has a click more", model.EffortOf(plain).Clicks, model.EffortOf(flagged).Clicks+1)

	tab.Visit("/stats?game=mines&mode=classic-8x8-10").Shows("Beginner · 8×8").Lacks("3BV/s")
	tab.Store.Set("mines-figures", "on")
	tab.
		Shows(fmt.Sprintf("With flags No flags Time %.3f s %.3f s 3BV/s %.2f %.2f Efficiency %.0f%% %.0f%%",
			seconds(flagged), seconds(plain), speed(flagged), speed(plain), efficiency(flagged), efficiency(plain))).
		Shows("3BV/s · Trend over 2 games").Shows("Efficiency · Trend over 2 games").
		Shows(fmt.Sprintf("3BV/s %.2f · Efficiency %.0f%% · No flags", speed(plain), efficiency(plain)))

	assisted := apptest.NewDevice(t).Open("/mines")
	assisted.Store.Set("mines-figures", "on")
	assisted.Await("mines.start", wall)
	clickThrough(assisted, "open 0 0", "open 0 4", "open 1 4").Visit("/stats?game=mines").Shows("Efficiency 100%").Lacks("With flags")
}
