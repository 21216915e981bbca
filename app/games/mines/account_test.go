package mines_test

import (
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/games/mines/model"
)

// winSlowly wins a beginner's board by the coach's moves, with a long wait before the fifth.
func winSlowly(tab *apptest.Tab, seed string, pause time.Duration) *apptest.Tab {
	options := `{"mode": "classic", "width": 9, "height": 9, "mines": 10, "noGuess": true, "seed": ` + seed + `}`
	other := apptest.NewDevice(tab.Device.TB).Open("/mines")
	other.Await("mines.start", options)
	tab.Await("mines.start", options)
	for i := 0; apptest.Decode[struct{ Status string }](other, "mines.state").Status == "playing"; i++ {
		move := apptest.Decode[struct{ Move string }](other, "mines.hint").Move
		other.Play("mines", move)
		if i == 4 {
			tab.Device.Wait(pause)
		}
		tab.Device.Wait(510 * time.Millisecond)
		tab.Play("mines", move)
	}
	return tab
}

func TestAccountOfAWinAndOfRecentOnes(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/practice").Click("practice-speed").Shows("Win a game")
	winSlowly(tab, "1", 6*time.Second).Shows("Cleared in 14.7 s").Click("review").Click("review-further")
	tab.Shows("The whole game: 14.7 s").Shows("Plain clicks: you can save most here, about 6.0 s")
	tab.Shows("See the slowest: 6.5 s").Click("account-slowest").Shows("Move 5").Shows("A pause of 6.5 s before move 5")

	winSlowly(tab, "2", 0).Click("review").Click("review-further").Shows("11.2 s").Shows("Your pace was even")
	tab.Click("account-recent").Shows("Average of your last 2 wins: 12.9 s").Shows("about 3.0 s")
	tab.Click("account-exercise").Shows("two minutes")
}

func TestAccountOfAReplayFile(t *testing.T) {
	replay := save(playTimed(apptest.NewDevice(t), pondered), model.EVF)
	tab := underWay(t)
	_, offered := open(tab, replay)
	tab.Visit(offered).Click("review-further").Shows("8.0 s Guesses 4.7 s Plain clicks 2.7 s Wasted clicks 0.6 s")
	tab.Shows("Guesses: you can save most").Click("account-exercise").Shows("Guess by the odds")
}

func TestOnlyAWinHasAnAccount(t *testing.T) {
	tab := playTimed(apptest.NewDevice(t), []timedClick{{0, "open 0 0"}, {900, "open 0 3"}})
	tab.Click("review").Lacks("Get faster")
	tab.Visit(tab.Address() + "&view=speed").Shows("Win a game")
	tab.Visit("/mines?review=gone&view=speed").Shows("not stored in this browser")
}
