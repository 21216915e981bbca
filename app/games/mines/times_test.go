package mines_test

import (
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/games/mines/model"
)

func TestAGameHasOneTimeFromTheFirstOpen(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	tab.Await("mines.start", wall)
	tab.Play("mines", "flag 0 3")
	d.Wait(4 * time.Second)
	clickThrough(tab, "open 0 0", "open 0 4", "open 1 4").Shows("Cleared in 0.5 s")
	replay := apptest.Decode[model.Replay](tab, "mines.read", uint8Array(save(tab, model.EVF)))
	d.Check("the saved replay's time", replay.Seconds, 0.5)
}

// winIn wins a small board unaided, in so many seconds.
func winIn(tab *apptest.Tab, seconds int) {
	tab.Await("mines.start", `{"width": 6, "height": 6, "mines": 8, "seed": 1}`)
	tab.Play("mines", "open 0 0").Device.Wait(time.Duration(seconds) * time.Second)
	win(tab).Shows("You won")
}

func TestStatisticsHaveAveragesAndTheBestOverTime(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	for i, seconds := range []int{99, 60, 70, 40, 50, 50, 50, 50, 30, 41, 42, 43, 44} {
		winIn(tab, seconds)
		tab.Visit("/stats?game=mines")
		if i == 3 {
			tab.Lacks("Average")
		}
		d.Wait(24 * time.Hour)
	}
	tab.Shows("Best 30.0 s Average of last 5 40.0 s Average of last 12 47.5 s")
	tab.Shows("Trend over 13 games 99.0 s 30.0 s Earliest Latest: 44.0 s")
	tab.Shows("How your best time has fallen 99.0 s 0.0 s 2026-03-01 2026-03-09")
	var records []int
	for _, best := range tab.Reload().Store.Tally("mines", "classic-6x6-8").BestTimes {
		records = append(records, best.Millis/1000)
	}
	d.Check("the records", records, []int{99, 60, 40, 30})
}

func TestANewVisitToStatisticsShowsTheGameLastPlayed(t *testing.T) {
	d := apptest.NewDevice(t)
	winIn(d.Open("/mines"), 7)
	d.Wait(time.Minute)
	d.Open("/stats").Shows("Best 7.0 s")

	tab := d.Open("/word")
	tab.Await("word.start", `{"lang": "en", "answer": "crane"}`)
	tab.Play("word", "crane")
	d.Wait(time.Minute)
	d.Open("/stats").Shows("1 guess").Lacks("7.0 s")
}
