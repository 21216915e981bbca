package mines_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	page "quartet/app/games/mines"
	"quartet/app/games/mines/model"
	"quartet/app/shell"
)

const today = "/mines?daily&mode=" + model.PortraitDaily

type state struct {
	Status                      string
	Width, Height, Mines, Moves int
	Rows                        []string
}

func stateOf(tab *apptest.Tab) state { return apptest.Decode[state](tab, "mines.state") }

// coveredCells sorts the covered cells of the game on the page, each as its row and column.
func coveredCells(tab *apptest.Tab) (mined, nearClues, farOff []string) {
	a, err := siteOf(tab).Session().Attempt()
	tab.Device.Must(err)
	var setup struct{ Layout []string }
	tab.Device.Must(json.Unmarshal(a.Setup, &setup))
	at := siteOf(tab).Session().Snapshot().Position
	for i, mark := range strings.Join(setup.Layout, "") {
		c := at.Cell(i)
		name := fmt.Sprint(c.Row, c.Column)
		switch _, distance, _ := at.NearestClue(c); {
		case mark == '*':
			mined = append(mined, name)
		case at.Square(c).Open:
		case distance == 1:
			nearClues = append(nearClues, name)
		default:
			farOff = append(farOff, name)
		}
	}
	return mined, nearClues, farOff
}

func win(tab *apptest.Tab) *apptest.Tab {
	_, nearClues, farOff := coveredCells(tab)
	for _, cell := range append(nearClues, farOff...) {
		if stateOf(tab).Status == "playing" {
			tab.Play("mines", "open "+cell)
		}
	}
	return tab
}

func TestOnlyItsNameOpensThePortraitDaily(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	size := func() string { return fmt.Sprint(stateOf(tab).Width, stateOf(tab).Height) }
	tab.Await("mines.start", `{"portrait": true}`)
	d.Check("the free game", size(), "10 14")

	tab.Visit("/mines?daily")
	d.Check("a bare address", size(), "16 16")
	tab.Await("mines.start", `{"daily": true, "width": 10, "height": 14, "mines": 24}`)
	d.Check("the console", size(), "16 16")
	tab.Visit("/mines?daily&mode=" + model.SquareDaily)
	d.Check("the square mode", size(), "16 16")

	named := stateOf(tab.Visit(today))
	d.Check("the portrait mode", size(), "10 14")
	d.Check("the console's", apptest.Decode[state](tab, "mines.start", `{"daily": true, "portrait": true}`), named)
	d.Check("two sizes at once", tab.Call("mines.start", `{"portrait": true, "width": 9}`).Err != nil, true)
}

func TestTodayLeadsToThePortraitBoardAndEitherKeepsTheStreak(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/").Click("daily-mines")
	d.Check("Today's link", tab.Address(), today)
	win(tab).Shows("Streak 1")

	d.Wait(24 * time.Hour)
	win(tab.Visit("/mines?daily")).Shows("Streak 2")

	d.Wait(24 * time.Hour)
	tab.Visit(today) // a look at one board is no try
	win(tab.Visit("/mines?daily=2026-03-03&mode=" + model.SquareDaily)).Shows("Streak 3")
}

func TestADailyGameShowsNoWayToAnother(t *testing.T) {
	html := apptest.NewDevice(t).Open(today).Lacks("Free play").Lacks("Campo Minato").Lacks("Best").HTML()
	if strings.Contains(html, "<select") || strings.Contains(html, `type="radio"`) {
		t.Error("the page has a choice")
	}
}

func TestANewcomersFirstGuessIsHeldBackOnce(t *testing.T) {
	mined, nearClues, farOff := coveredCells(apptest.NewDevice(t).Open(today))
	for _, c := range []struct {
		taps []string
		want string
	}{
		{[]string{mined[0]}, "playing 0"},
		{[]string{farOff[0]}, "playing 0"},
		{[]string{mined[0], mined[0]}, "lost 1"},
		{[]string{nearClues[0]}, "playing 1"},
		{[]string{nearClues[0], mined[0]}, "lost 2"},
	} {
		tab := apptest.NewDevice(t).Open(today)
		for _, cell := range c.taps {
			give(tab, "tap "+cell)
		}
		tab.Device.Check(fmt.Sprint(c.taps), fmt.Sprint(stateOf(tab).Status, " ", stateOf(tab).Moves), c.want)
	}

	regular := win(apptest.NewDevice(t).Open("/mines?daily=2026-02-28&mode=" + model.PortraitDaily)).Visit(today)
	give(regular, "tap "+mined[0]).Shows("You hit a mine").Lacks("easy board")
}

func TestLosingByTheFirstTapTeachesTheRule(t *testing.T) {
	for _, address := range []string{today, "/mines?daily"} {
		d := apptest.NewDevice(t)
		tab := d.Open("/mines")
		tab.Await("mines.start", wall)
		free := stateOf(tab.Play("mines", "open 0 0"))

		mined, _, _ := coveredCells(tab.Visit(address))
		tab.Play("mines", "open "+mined[0]).Shows("It happens!").Shows("in the cells around it").Shows("Try an easy board")
		tab.Lacks("3BV").Lacks("Efficiency").Lacks("0.000").Lacks("Your rank")
		d.Check("framed numbers", strings.Count(tab.HTML(), ", framed"), 1)

		tab.Do("mines", func(s shell.Entry) { page.EasyBoard(s.(page.Site)) }).Shows("Beginner · 9×9")
		d.Check("the easy board", stateOf(tab.Play("mines", "open 0 0")).Rows[0][:1], "0")
		d.Check("the free game", stateOf(tab.Visit("/mines")), free)
	}
}

func TestABoardWithoutGuessingHasNoLuck(t *testing.T) {
	win(apptest.NewDevice(t).Open(today)).Click("review").Shows("Skill").Lacks("Luck ")
}
