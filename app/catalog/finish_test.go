package catalog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"quartet/app/apptest"
	"quartet/app/shell"
)

// clearBoard wins a new game of Minesweeper in some time.
func clearBoard(tab *apptest.Tab, taking time.Duration) *apptest.Tab {
	tab.Await("mines.start", `{"mode":"classic","width":9,"height":9,"mines":10,"noGuess":false,"seed":1}`)
	tab.Play("mines", "open 4 4").Device.Wait(taking)
	var setup struct{ Layout []string }
	tab.Device.Must(json.Unmarshal(recordOf(tab, "mines").Setup, &setup))
	for i, cell := range strings.Join(setup.Layout, "") {
		if cell == '.' {
			tab.Play("mines", fmt.Sprint("open ", i/9, " ", i%9))
		}
	}
	return tab
}

func TestRecordLeadsTheSheetWithTheOldFigure(t *testing.T) {
	tab := clearBoard(newDevice(t).Open("/"), 57800*time.Millisecond).Shows("Your first win Beginner")
	clearBoard(tab, 37700*time.Millisecond).Shows("New record 37.7 s was 57.8 s").Shows("Play again Share")
	tab = tab.Reload().Shows("New record 37.7 s was 57.8 s")
	clearBoard(tab, 40*time.Second).Lacks("New record").Shows("Most wins in a row 3 was 2")

	tab.Await("word.start", `{"answer":"pearl"}`)
	winWord(tab).Lacks("first win")
}

func TestStreakMilestonesLeadTheSheet(t *testing.T) {
	tab := newDevice(t).Open("/")
	for _, news := range []string{"Your first win", "", "Days in a row 3", "", "missed", "", "", "Days in a row 3", "", "Most days in a row 5 was 4", ""} {
		if news != "missed" {
			solveToday(tab.Visit("/"), 3)
			tab.Shows(news).Device.Check("there is news", strings.Contains(tab.HTML(), `id="news"`), news != "")
		}
		tab.Device.Wait(oneDay)
	}
}

func TestTodayCardSaysWhatHappenedAndFollowsMidnight(t *testing.T) {
	lost := loseWord(newDevice(t).Open("/word?daily")).Visit("/").Shows("Word game Lost · X/6")
	lost.Device.Check("a tick after a loss", strings.Contains(lost.HTML(), "#i-good"), false)

	helped := newDevice(t).Open("/word?daily")
	helped.Await("word.hint")
	winWord(helped).Visit("/").Shows("Won · 1/6 · Assisted")
	redraws := 0
	helped.Site.Subscribe(func() { redraws++ })
	helped.Device.Wait(12*time.Hour - time.Second)
	helped.Device.Check("redraws before midnight", redraws, 0)
	helped.Device.Wait(time.Second)
	helped.Shows("Word game New today").Device.Check("redraws at midnight", redraws, 1)
}

func TestCountdownKnowsOfAChangeOfTheClocks(t *testing.T) {
	d := newDevice(t)
	newYork, err := time.LoadLocation("America/New_York")
	d.Must(err)
	d.SetClock(time.Date(2027, 3, 14, 0, 30, 0, 0, newYork))
	winWord(d.Open("/word?daily")).Shows("22 h 30 min")
}

func TestHomeCardOfAFinishedGameBeginsANewOne(t *testing.T) {
	tab := winWord(newDevice(t).Open("/word")).Reload().Shows("Got it!")
	tab.Visit("/").Click("free-word").Lacks("Got it!").Device.Check("the address", tab.Address(), "/word")
	tab.Play("word", "xylem").Visit("/").Click("free-word").Shows("X Y L E M")
	tab.Back().Shows("Today’s games")
}

func TestStatisticsOpenOnTheGameLastPlayedWithAverageGuesses(t *testing.T) {
	tab := winWord(newDevice(t).Open("/word"), "xylem")
	winWord(tab.Do("word", func(e shell.Entry) { e.Again() }), "xylem", "quaff")
	tab.Device.Open("/stats").Shows("Average guesses 2.5")
}

func TestDailyGameShowsNoControlThatChoosesAnother(t *testing.T) {
	for _, address := range []string{"/word?daily", "/mines?daily", "/2048?daily"} {
		page := newDevice(t).Open(address).HTML()
		for _, control := range []string{`id="new-game"`, `id="word-plate"`, "<select"} {
			if strings.Contains(page, control) {
				t.Errorf("%s has %s", address, control)
			}
		}
	}
}
