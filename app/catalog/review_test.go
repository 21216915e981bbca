package catalog_test

import (
	"strings"
	"testing"
)

func TestReviewHasAnAddressAndLeavesTheGameUnderWay(t *testing.T) {
	d := newDevice(t)
	tab := winWord(d.Open("/word"), "xylem")
	tab.Await("word.start", `{"lang":"sv"}`)
	underWay := stateOf(tab.Play("word", "cykla"), "word")

	const history = "/stats?game=word&mode=en-5"
	review := tab.Visit(history).Click("open-").Shows("After 2 moves").Address()
	tab = tab.Reload().Shows("After 2 moves").Shows("Skill")
	d.Check("back", tab.Back().Shows("History").Address(), history)
	tab.Forward().Shows("After 2 moves")
	d.Open(review + "&show=1").Shows("1 of 2: XYLEM")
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
	review := "/word?review=" + d.Results("word")[0].ID

	d.EngineLoading = true
	tab := d.Open(review).Shows("The coach is on its way").Shows("After 2 moves")
	d.EngineLoading = false
	d.Settle()
	tab.Shows("Skill")

	d.EngineDown = true
	d.Open(review).Shows("The coach could not be loaded").Shows("After 2 moves")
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
