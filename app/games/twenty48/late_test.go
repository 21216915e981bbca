package twenty48_test

import (
	"fmt"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/games/twenty48/model"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/search"
)

// playOn has a player make so many moves in the game on the page, or fewer if it ends.
func playOn(t *testing.T, tab *apptest.Tab, player players.Player, moves int) state {
	t.Helper()
	now := stateOf(tab)
	chance := game.NewChance(fmt.Sprint("keys ", now.Moves))
	for ; moves > 0 && now.Status == game.Playing; moves-- {
		g, err := twenty48.New(twenty48.Setup{Grid: now.Grid}, "")
		if err != nil {
			t.Fatal(err)
		}
		now = stateOf(tab.Play(model.Name, player(g, &chance).String()))
	}
	return now
}

const toTheEnd = 1000

func searching() players.Player {
	player := search.New()
	return func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := player.Choose(g.Grid())
		return advice.Best
	}
}

func TestLateStartsKeepARateOfSuccess(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/2048")
	free := playOn(t, tab, players.Tidy, 3)
	tab.Visit("/practice").Click("late-2048").Shows("Make 2048 Moves 0").Lacks("Par")
	begun := playOn(t, tab, searching(), 2)
	d.Check("the try under way", stateOf(tab.Visit("/practice").Click("late-2048")), begun)

	d.Check("the coach's try", playOn(t, tab, searching(), toTheEnd).Status, game.Won)
	tab.Shows("You made 2048!").Shows("1 of 1").Click("late-another").Shows("Moves 0")
	d.Check("a random try", playOn(t, tab, players.Random, toTheEnd).Status, game.Lost)
	tab.Shows("1 of 2").Await("twenty48.undo")
	playOn(t, tab, players.Random, toTheEnd)
	tab.Shows("1 of 2").Click("late-another")

	playOn(t, tab, searching(), 1)
	tab.Await("twenty48.undo")
	d.Check("a helped try", playOn(t, tab, searching(), toTheEnd).Status, game.Won)
	d.Wait(time.Second)
	d.Open("/practice").Shows("Last stretch to 2048 Won 1 of 3").Shows("Last stretch to 16384")
	d.Check("the free game", stateOf(tab.Visit("/2048")), free)
	d.Check("games in the history", len(d.Results(model.Name)), 1)
	tab.Visit("/stats?game=twenty48").Lacks("Last stretch").Lacks("Best tile 2048")

	other := apptest.NewDevice(t).Open("/")
	_, err := other.Import(tab.Export())
	d.Must(err)
	other.Visit("/practice").Shows("Last stretch to 2048 Won 1 of 3")
}

func TestALateStartSurvivesAReloadBeforeItsFirstMove(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/2048?mode=late-8192")
	dealt := stateOf(tab)
	d.Wait(time.Second)
	d.Check("the position", stateOf(tab.Reload().Shows("Make 8192")), dealt)
}

func TestTheRateIsOfTheLastTenTries(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/2048?mode=late-16384")
	for range 11 {
		playOn(t, tab, players.Random, toTheEnd)
		d.Wait(time.Second)
		tab.Click("late-another")
	}
	tab.Visit("/practice").Shows("Last stretch to 16384 Won 0 of 10")
}

func TestAnUnknownLateStartNamesThoseThatExist(t *testing.T) {
	apptest.NewDevice(t).Open("/2048?mode=late-3000").Shows("2048, 4096, 8192 or 16384")
}
