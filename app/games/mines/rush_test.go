package mines_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/rush"
	"quartet/app/games/mines"
)

func rushIn(tab *apptest.Tab) *mines.Rush { return tab.Site.Entry("mines").Screen().(*mines.Rush) }

// runRush follows a script: ">" starts or goes on, "+" and "-" answer rightly and wrongly after a while, and "." stops.
func runRush(tab *apptest.Tab, each time.Duration, script string) *apptest.Tab {
	for _, step := range script {
		switch r := rushIn(tab); step {
		case '>':
			r.GoOn()
		case '.':
			r.Stop()
		default:
			tab.Device.Wait(each)
			r.Open(step == '+')
		}
		tab.Device.Settle()
	}
	return tab
}

func TestRushEndsAtTheThirdMistakeAndKeepsARecord(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/practice").Click("practice-rush").Shows("two minutes")
	runRush(tab, time.Second, ">+++").Shows("Time 1:57 Solved 3 Mistakes 0/3")
	runRush(tab, 2*time.Second, "+-").Shows("Time 1:53 Solved 4 Mistakes 1/3").Shows("not a safe choice")
	tab.Device.Wait(time.Hour) // the clock stands while the answer is shown
	runRush(tab, time.Second, "+>->-").Shows("Time 1:51 Solved 4 Mistakes 3/3")
	runRush(tab, 0, ">").Shows("A new record!").Shows("One number 1.0 s").Shows("2.0 s")

	runRush(tab.Click("rush-again"), time.Second, ">+->->->").Shows("third mistake").Shows("Solved 1 Best 4")
	tab.Click("rush-lesson").Shows("Example")
	tab.Visit("/practice").Reload().Shows("Pattern rush Best 4")
	tab.Device.Check("the games", len(tab.Device.Exported()), 0)
}

func TestRushLastsTwoMinutes(t *testing.T) {
	tab := runRush(apptest.NewDevice(t).Open("/mines?view=rush"), 59*time.Second, ">++").Shows("Time 0:02")
	runRush(tab, 100*time.Millisecond, "-").Shows("Mistakes 0/3") // the second half of a double tap
	runRush(tab, 2*time.Second, "+").Shows("A new record!").Shows("Solved 2")
}

func TestFriendGetsTheSameRushOnce(t *testing.T) {
	const link = "/mines?seed=ada&view=rush&show=12"
	own := runRush(apptest.NewDevice(t).Open("/mines?seed=ada&view=rush"), time.Second, ">+++")
	friend := apptest.NewDevice(t).Open(link).Shows("Your friend 12").Lacks("does not count")
	runRush(friend, time.Second, ">+->+")
	own.Device.Check("the fourth board", rushIn(friend).Rows(), rushIn(own).Rows())

	friend.Visit("/").Visit(link).Shows("Best 2").Shows("does not count")
	runRush(friend, time.Second, ">+++.").Shows("does not count").Shows("Solved 3 Your friend 12 Best 2")
	friend.Visit("/mines?seed=a+%25b&view=rush&show=12").Shows("seed in this link is damaged").Lacks("Your friend")
}

func TestRushWaitsForTheEngine(t *testing.T) {
	d := apptest.NewDevice(t)
	d.EngineDown = true
	tab := runRush(d.Open("/mines?view=rush"), 0, ">").Shows("coach")
	d.Wait(time.Hour)
	d.EngineDown = false
	runRush(tab, time.Second, ">>+").Shows("Time 1:59 Solved 1")
}

func TestRushKeepsItsRecordAndLatestRuns(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/credits")
	env := tab.Site.Env()
	for i := range 25 {
		rush.Keep(env, fmt.Sprint("run-", i), rush.Result{Score: (i + 23) % 25, Ended: int64(i)})
		d.Settle()
	}
	d.Check("the record and what is kept", []any{rush.Record(env), rush.Played(env, "run-4"), rush.Played(env, "run-5")}, "[24 false true]")

	for _, test := range []struct {
		bucket, key, value string
		want               bool
	}{
		{rush.RecordsBucket, "24", "1772366400000", true},
		{rush.RecordsBucket, "99999", "1772366400000", false},
		{rush.RunsBucket, "ada", `{"score": 1, "times": {"1-1": {"count": 1, "millis": 900}}}`, true},
		{rush.RunsBucket, "ada", `{"times": {"1-1": {"count": 1, "millis": -900}}}`, false},
		{rush.RunsBucket, "ada", "null", false},
	} {
		d.Check(test.key+" "+test.value, rush.Accepts(test.bucket, test.key, json.RawMessage(test.value)), test.want)
	}
}
