package catalog_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/console"
	"quartet/app/features/review"
)

// allMoves returns the URL of a review's moves, which open at the last. Any other URL stays as it is.
func allMoves(url string) string {
	if !strings.Contains(url, "review=") {
		return url
	}
	return strings.Replace(url, "?", "?view=moves&", 1)
}

func inReview(tab *apptest.Tab, name string, commands func(review.Commands)) *apptest.Tab {
	commands(tab.Site.Entry(name).Review())
	tab.Device.Settle()
	return tab
}

func TestReviewHasAnAddressAndLeavesTheGameUnderWay(t *testing.T) {
	d := newDevice(t)
	tab := winWord(d.Open("/word"), "xylem")
	tab.Await("word.start", `{"lang":"sv"}`)
	underWay := stateOf(tab.Play("word", "cykla"), "word")

	const history = "/stats?game=word&mode=en-5"
	tab = tab.Visit(history).Click("open-").Shows("Skill").Reload().Shows("Skill")
	reviewed := tab.Address()
	d.Check("back", tab.Back().Shows("History").Address(), history)
	tab.Forward().Shows("Skill")
	d.Open(allMoves(reviewed) + "&show=1").Shows("1 of 2: XYLEM")
	d.Check("the game under way", stateOf(tab.Visit("/word"), "word"), underWay)
}

func TestReviewThatCannotOpenSaysWhy(t *testing.T) {
	d := newDevice(t)
	d.Open("/mines?mode=classic").Play("mines", "open 4 4")
	d.Open("/mines?review=" + d.Results("mines")[0].ID).Shows("can be reviewed once it is over")
	d.Open("/mines?review=unknown").Shows("not stored in this browser")
}

func TestReviewShowsTheGameWhileTheEngineIsSlowOrDown(t *testing.T) {
	d := newDevice(t)
	winWord(d.Open("/word"), "xylem")
	reviewed := "/word?review=" + d.Results("word")[0].ID

	d.EngineLoading = true
	tab := d.Open(reviewed).Shows("The coach is on its way").Shows("After 2 moves")
	d.EngineLoading = false
	d.Settle()
	tab.Shows("Skill")

	d.EngineDown = true
	tab = d.Open(reviewed).Shows("The coach could not be loaded").Shows("After 2 moves").Shows("Try again")
	inReview(tab, "word", review.Commands.Retry).Shows("Try again")
	d.EngineDown = false
	inReview(tab, "word", review.Commands.Retry).Shows("Skill").Lacks("could not be loaded").Lacks("Try again")
}

// loseToAHabit opens the review of a match with three findings: how it went, one with a move, and advice.
func loseToAHabit(d *apptest.Device) (tab *apptest.Tab, findings []string) {
	tab = d.Open("/rps")
	tab.Await("rps.start", `{"endless": true, "opponent": "adaptive", "seed": 1}`)
	tab.Play("rps", append(slices.Repeat([]string{"3"}, 40), "stop")...)
	findings = apptest.Decode[console.Review](tab, "review", tab.Await("rps.link")).Summary
	return tab.Click("review"), findings
}

func TestReviewTellsOneFindingAtATime(t *testing.T) {
	tab, findings := loseToAHabit(newDevice(t))
	tab.Shows("Skill").Shows(findings[0]).Shows("Blunder").Shows("1 of 2").Shows(findings[1])
	tab.Lacks(findings[2]).Lacks("List of moves")

	inReview(tab, "rps", func(r review.Commands) { r.Tell(1) })
	tab.Reload().Shows(findings[0]).Shows("2 of 2").Shows(findings[2]).Lacks(findings[1])
}

func TestStepInAReviewOutlastsAReload(t *testing.T) {
	d := newDevice(t)
	tab, findings := loseToAHabit(d)
	for at := range 40 {
		tab = inReview(tab, "rps", func(r review.Commands) { r.GoTo(at) }).Reload()
		tab.Shows(fmt.Sprint(at+1, " of 40:")).Shows("List of moves").Lacks(findings[1])
	}

	inReview(tab, "rps", func(r review.Commands) { r.GoTo(5) })
	inReview(tab, "rps", func(r review.Commands) { r.GoTo(6) })
	d.Check("the move in the address at once", address.Parse(tab.Address()).Show, 6)
	d.Wait(time.Second)
	d.Check("the move in the address after a rest", address.Parse(tab.Address()).Show, 7)
	d.Check("back", tab.Back().Address(), "/rps")
}

func TestLateStepLeavesTheAddressOfATry(t *testing.T) {
	d := newDevice(t)
	tab := inReview(lose(d, "mines").Click("review"), "mines", func(r review.Commands) {
		r.GoTo(0)
		r.GoTo(1)
	})
	tried := tab.Click("try-move").Address()
	d.Wait(time.Second)
	d.Check("the address", tab.Address(), tried)
}

func TestReviewOfAFriendsGameSaysWhoseItIsFromTheStart(t *testing.T) {
	url := friendsLink(t, "word", `{"lang":"en","answer":"plant"}`, "xylem", "plant")
	d := newDevice(t)
	d.EngineLoading = true
	tab := d.Open(url).Click("review").Shows("The coach’s “you” is that player")
	d.EngineLoading = false
	d.Settle()
	tab.Shows("Skill").Shows("The coach’s “you” is that player").Lacks("You 2")
}

func TestConsoleReviewsCostsAddUp(t *testing.T) {
	for name := range losses {
		tab := lose(newDevice(t), name)
		r := apptest.Decode[console.Review](tab, "review", tab.Await(name+".link"))
		var sum float64
		for _, move := range r.Moves {
			sum += move.Cost
		}
		if sum == 0 || math.Abs(sum-float64(100-*r.Skill)) > 0.51 {
			t.Errorf("%s: the skill is %d, and the costs are %.2f", name, *r.Skill, sum)
		}
	}
}

func TestConsoleReviewNamesWhatIsWrong(t *testing.T) {
	tab := newDevice(t).Open("/")
	for argument, cause := range map[string]string{
		`null`: "missing", `7`: "expected an object", `"https://quartet.example/word#1.abc"`: "cut",
		`{"game":"chess"}`: `"chess" is not one of the games`, `{"game":"twenty48","moves":["sideways"]}`: "not a direction",
	} {
		if err := tab.Call("review", argument).Err; err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error with %q", argument, err, cause)
		}
	}
}
