package catalog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/shell"
)

// lose2048 goes round the directions until no move is left.
func lose2048(tab *apptest.Tab) {
	for !strings.Contains(tab.Await("twenty48.state"), `"lost"`) {
		tab.Play("twenty48", "left", "up", "right", "down")
	}
}

// answerOf returns the answer of the word game that is shown.
func answerOf(tab *apptest.Tab) string {
	var setup struct{ Answer string }
	tab.Device.Must(json.Unmarshal(recordOf(tab, "word").Setup, &setup))
	return setup.Answer
}

func winWord(tab *apptest.Tab, wrong ...string) *apptest.Tab {
	return tab.Play("word", append(wrong, answerOf(tab))...).Shows("Got it!")
}

func friendsLink(t *testing.T, name, options string, moves ...string) string {
	friend := newDevice(t).Open("/")
	friend.Await(name+".start", options)
	return apptest.Decode[string](friend.Play(name, moves...), name+".link")
}

func TestOwnDailyAndFriends2048InTurn(t *testing.T) {
	d := newDevice(t)
	tab, states := d.Open("/"), map[string]string{}
	for _, move := range []string{"left", "up", "right", "down"} {
		for _, address := range []string{"/2048", "/2048?daily", friendsLink(t, "twenty48", `{"seed":1}`, "left", "up")} {
			if tab = tab.Visit(address).Reload(); states[address] != "" {
				d.Check(address, stateOf(tab, "twenty48"), states[address])
			}
			states[address] = stateOf(tab.Play("twenty48", move), "twenty48")
		}
	}
	d.Check("games", len(d.Results("twenty48")), 3)
}

func TestTodays2048InTwoTabsIsOneTry(t *testing.T) {
	d := newDevice(t)
	first, second := d.Open("/2048?daily"), d.Open("/2048?daily")
	lose2048(first)
	d.Check("the other tab", stateOf(second.Play("twenty48", "left", "up"), "twenty48"), stateOf(first, "twenty48"))
	second.Visit("/stats?game=twenty48").Shows("Played 1")
	d.Check("games", len(d.Exported()), 1)
}

func TestCampoMinatoAndMinesweeperEachKeepAFreeGame(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/mines").Shows("Open cells one by one")
	campo := stateOf(tab.Play("mines", "open 0 0"), "mines")
	classic := stateOf(tab.Visit("/mines?mode=classic").Play("mines", "open 4 4"), "mines")
	d.Check("the bare path", stateOf(tab.Reload(), "mines"), classic)

	tab = d.Open("/mines?daily").Do("mines", func(s shell.Entry) { s.OpenVariant("campo") })
	d.Check("Campo Minato", stateOf(tab, "mines"), campo)
	tab.Do("mines", func(s shell.Entry) { s.Again() }).Do("mines", func(s shell.Entry) { s.OpenVariant("classic") })
	d.Check("Minesweeper", tab.Address()+" "+stateOf(tab, "mines"), "/mines "+classic)
}

func TestFriendsWordResumesAndLeavesTheOwnSettings(t *testing.T) {
	d, url := newDevice(t), friendsLink(t, "word", `{"lang":"sv","length":7,"seed":1}`)
	tab := d.Open("/word")
	tab.Await("word.start", `{"lang":"fr","length":6}`)
	guessed := stateOf(tab.Visit(url).Play("word", "kvinnor").Shows("5 guesses left"), "word")
	tab.Visit("/").Click("daily-word").Shows("Français · 6 letters")
	d.Check("the link again", stateOf(d.Open(url), "word"), guessed)
}

func TestTomorrowTheDailyAddressHasTheNewWord(t *testing.T) {
	d := newDevice(t)
	tab := winWord(d.Open("/word?daily"))
	yesterdays := answerOf(tab)
	d.Wait(24 * time.Hour)
	if answerOf(tab.Reload().Lacks("Got it!")) == yesterdays {
		t.Error("the new day has the old word")
	}
	d.Open("/word?daily=2026-03-01").Shows("Got it!")
}

func TestStreakCountsUnaidedWinsBegunOnTheirDay(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	streaks := func(want string) {
		t.Helper()
		tab.Visit("/stats?game=word").Shows("Days in a row " + want)
	}
	winWord(tab.Click("daily-word"))
	d.Wait(48 * time.Hour)
	winWord(tab.Visit("/word?daily"))
	streaks("1 Most days in a row 1")

	d.Wait(24*time.Hour + 11*time.Hour + 59*time.Minute)
	tab.Visit("/word?daily").Play("word", "xylem")
	d.Wait(2 * time.Minute) // past midnight
	winWord(tab)
	streaks("2 Most days in a row 2")

	winWord(tab.Visit("/word?daily=2026-03-02")) // late, which mends no streak
	tab.Visit("/word?daily").Await("word.move", quote(answerOf(tab)))
	tab.Visit("/").Shows("2-day streak")
	d.Wait(24 * time.Hour)
	streaks("0 Most days in a row 2")
}

func TestLostDaily2048IsLostAndCountsForTheStreak(t *testing.T) {
	tab := newDevice(t).Open("/2048?daily&mode=3")
	lose2048(tab)
	tab.Visit("/").Shows("2048 Lost").Shows("points 1-day streak")
}

func TestBestScoreStandsAfterAnUndo(t *testing.T) {
	tab := newDevice(t).Open("/2048")
	for range 10 {
		tab.Play("twenty48", "left", "up", "right", "down")
	}
	best := fmt.Sprint("Best ", apptest.Decode[struct{ Score int }](tab, "twenty48.state").Score, " ")
	for range 10 {
		tab.Await("twenty48.undo")
	}
	tab.Visit("/stats").Shows(best)
	tab.Visit("/2048").Do("twenty48", func(s shell.Entry) { s.Again() }).Visit("/stats").Reload().Shows(best)
}

func TestHistoryShowsAGameAsItStandsNow(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word").Play("word", "xylem")
	tab.Do("word", func(s shell.Entry) { s.Again() }).Visit("/stats").Shows("1 move").Click("open-")
	tab.Play("word", "quaff").Visit("/stats").Shows("2 moves").Lacks("1 move")

	elsewhere := newDevice(t).Open("/stats?game=word")
	for _, want := range []string{"2 moves", "3 moves"} {
		_, err := elsewhere.Import(tab.Export())
		d.Must(err)
		elsewhere.Shows(want)
		tab.Play("word", "jumpy")
	}
	d.Check("games", len(elsewhere.Results("word")), 1)
}

func TestStatisticsCountUnaidedGames(t *testing.T) {
	tab := newDevice(t).Open("/stats").Shows("No game to count")
	start := func() *apptest.Tab {
		tab.Device.Wait(time.Second)
		tab.Await("word.start", `{"seed":1}`)
		return tab
	}
	winWord(start(), "xylem")
	winWord(start(), "xylem")
	start().Play("word", "xylem", "risks", "moody", "quaff", "jumpy", "vixen")
	winWord(start(), "xylem", "risks")
	start().Await("word.move", quote(answerOf(tab)))
	tab.Visit("/stats").Reload().Shows("Played 4 Best 2 Average guesses 2.3 Won 3 Win rate 75% Wins in a row 1 Most wins in a row 2").
		Shows("Wins by number of guesses 1 0 2 2 3 1").Shows("Trend over 3 games").Shows("History Won · 1 guess 2026-03-01 · 1 move · Assisted")
}

func TestWordListThatHangsHoldsUpNothingElse(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word")
	d.Hanging = "sv-5"
	tab.Do("word", func(s shell.Entry) { s.NewGame(map[string]string{"lang": "sv"}) })
	d.Wait(time.Second)
	tab.Shows("slow to load").Shows("Try again").Shows("English · 5 letters").Lacks("Svenska")
	d.Check("the console", apptest.Decode[struct{ Lang string }](tab, "word.state").Lang, "en")

	d.Hanging = ""
	tab.Do("word", shell.Entry.Retry).Shows("Svenska · 5 letters")
}
