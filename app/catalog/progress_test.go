package catalog_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/engine"
	"quartet/app/store"
)

const wordStats = "/stats?game=word"

// playWords plays games unaided, each with the same wrong guesses and then the answer, and leaves each at once.
func playWords(tab *apptest.Tab, games int, wrong ...string) *apptest.Tab {
	for range games {
		tab.Await("word.start", `{"lang":"en","length":4,"seed":`+quote(tab.Device.NewID())+`}`)
		winWord(tab, wrong...).Device.Wait(time.Millisecond)
	}
	return tab
}

func assessments(d *apptest.Device) int { return d.Jobs[string(engine.AssessJob)] }

func TestProgressNeedsGamesAndAssessesEachOnce(t *testing.T) {
	d := newDevice(t)
	tab := playWords(d.Open("/word"), 9, "fizz", "fizz").Visit(wordStats).Shows("going through 9 more games")
	d.Wait(time.Second)
	tab.Shows("Too few games for a trend: 9 of the 10").Lacks("5-game average").Lacks("going through")
	tab.Shows("Your commonest mistake lately").Shows("in your last 9 games").Lacks("word.mistake")

	playWords(tab, 1, "fizz", "fizz").Device.Wait(time.Second) // the result sheet's verdict serves too
	tab.Visit(wordStats).Shows("in your last 5 games, against").Shows("5-game average").Lacks("Too few")
	_, before, _ := strings.Cut(tab.Text(), "Progress")
	before, _, _ = strings.Cut(before, "History")
	tab = tab.Reload()
	d.Wait(time.Minute)
	tab.Shows(before)
	d.Check("assessments", assessments(d), 10)
}

func TestProgressLeavesOutHelpFriendsAndPureChance(t *testing.T) {
	d := newDevice(t)
	tab := d.Open(friendsLink(t, "word", `{"lang":"en","answer":"plant"}`, "xylem", "plant"))
	tab.Await("word.start", `{"lang":"en","seed":1}`)
	tab.Await("word.move", `"xylem"`)
	winWord(tab)
	for i := 0; !strings.Contains(tab.Visit("/rps").Text(), "Share"); i++ {
		tab.Play("rps", fmt.Sprint(i%3+1))
	}
	tab.Visit(wordStats).Device.Wait(time.Minute)
	d.Check("assessments", assessments(d), 3)
	tab.Shows("0 of the 10").Visit("/stats?game=rps").Shows("0 of the 10")
}

func TestProgressWaitsForPlayAndForTheEngine(t *testing.T) {
	d := newDevice(t)
	tab := playWords(d.Open("/word"), 2, "fizz").Visit("/2048")
	d.Wait(time.Minute)
	d.Check("assessments during play", assessments(d), 0)

	d.EngineDown = true
	tab.Visit(wordStats).Device.Wait(time.Minute)
	tab.Shows("0 of the 10").Lacks("going through")
	d.EngineDown = false
	tab = tab.Reload()
	d.Wait(time.Minute)
	tab.Shows("2 of the 10")
}

func TestANewCoachRefillsTheWholeTrend(t *testing.T) {
	d := newDevice(t)
	tab := playWords(d.Open("/word"), 44, "fizz")
	earlier := store.NewCache[map[string]any](tab.Store, store.AssessmentsCache)
	for _, r := range d.Results("word")[4:] {
		earlier.Put(r.Key(), map[string]any{"coach": engine.CoachVersion - 1, "skill": 0.5})
	}
	d.Settle()

	tab = tab.Visit(wordStats).Reload().Shows("going through 40 more games")
	d.Wait(time.Minute)
	tab.Shows("in your last 20 games, against")
	d.Check("assessments", assessments(d), 40)
}
