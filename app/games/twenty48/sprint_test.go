package twenty48_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/games/twenty48/model"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
)

const today = "/2048?daily&mode=sprint"

type state struct {
	Status             game.Status
	Grid               [][]int
	Moves, Target, Par int
}

func stateOf(tab *apptest.Tab) state { return apptest.Decode[state](tab, "twenty48.state") }

// movesOf plays a game to its end, and returns the moves.
func movesOf(t *testing.T, setup twenty48.Setup, seed string, player players.Player) (moves []string, end twenty48.Game) {
	t.Helper()
	g, err := twenty48.New(setup, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost && (g.Target() == 0 || g.Status() == game.Playing) {
		moves = append(moves, player(g, &chance).String())
		g, err = g.Play(moves[len(moves)-1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return moves, g
}

func pace(g twenty48.Game, _ *game.Chance) twenty48.Direction {
	return twenty48.Pace(g.Grid(), g.Target())
}

// playSprint plays a day's sprint to its end.
func playSprint(t *testing.T, tab *apptest.Tab, date string, player players.Player) twenty48.Game {
	t.Helper()
	moves, end := movesOf(t, twenty48.Sprint("daily "+date), "daily "+date, player)
	tab.Visit("/2048?daily="+date+"&mode=sprint").Play(model.Name, moves...)
	return end
}

func TestOnlyItsNameOpensTheSprint(t *testing.T) {
	d := apptest.NewDevice(t)
	d.EngineDown = true
	tab := d.Open("/").Click("daily-twenty48").Lacks("Free play").Lacks("New game").Lacks("Auto")
	sprint, want := stateOf(tab), twenty48.Sprint("daily 2026-03-01")
	d.Check("Today's link", tab.Address(), today)
	d.Check("its game", sprint, state{game.Playing, want.Grid, 0, want.Target, want.Par})
	tab.Shows(fmt.Sprintf("Make %d Moves 0 Par %d", want.Target, want.Par))
	d.Check("the console's", apptest.Decode[state](tab, "twenty48.start", `{"daily": true, "sprint": true}`), sprint)

	tab.Await("twenty48.start", `{"sprint": true}`) // which must not become the player's own mode
	old, err := twenty48.New(twenty48.Setup{}, "daily 2026-03-01")
	d.Must(err)
	d.Check("a bare address", stateOf(tab.Visit("/2048?daily").Lacks("Free play")).Grid, old.Grid().Rows())
	d.Check("daily: true", apptest.Decode[state](tab, "twenty48.start", `{"daily": true}`).Grid, old.Grid().Rows())
	d.Check("a sprint with a size", tab.Call("twenty48.start", `{"sprint": true, "size": 5}`).Err, "a sprint takes no size and no grid")
}

func TestASprintIsMeasuredInMoves(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/")
	slow := playSprint(t, tab, "2026-02-27", players.Tidy)
	won := playSprint(t, tab, "2026-03-01", pace)
	if slow.Status() != game.Won || slow.Moves() <= won.Moves() {
		t.Fatalf("the earlier game should be a slower win, but is %s after %d moves", slow.Status(), slow.Moves())
	}
	d.Wait(time.Second) // for the coach
	moves := fmt.Sprint(won.Moves(), " moves")
	tab.Shows(fmt.Sprintf("You made %d!", won.Target())).Shows("just as the coach did").Shows("Streak 1").Shows("No. 1 of 2").Lacks("guess")

	shared := apptest.Decode[string](tab, "twenty48.share")
	if !strings.Contains(shared, fmt.Sprint(moves, " · Par ", won.Par())) || !strings.Contains(shared, "daily=2026-03-01&mode=sprint") {
		t.Errorf("Share sends %q", shared)
	}
	friend := apptest.NewDevice(t).Open(shared[strings.LastIndex(shared, "\n")+1:])
	d.Check("the friend's start", stateOf(friend).Grid, twenty48.Sprint("daily 2026-03-01").Grid)

	tab.Visit("/").Shows(moves)
	tab.Visit("/stats?game=twenty48").Shows("Sprint").Shows(fmt.Sprint("Best ", won.Moves())).Shows("Won · " + moves).Lacks("guess").Lacks("Best tile")
}

func TestALostSprintIsNeverTakenForAQuickOne(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	lost := playSprint(t, tab, "2026-03-01", players.Random)
	tab.Shows("The board filled up before you made").Lacks("Your rank")
	if shared := apptest.Decode[string](tab, "twenty48.share"); !strings.Contains(shared, fmt.Sprint("Stuck after ", lost.Moves())) {
		t.Errorf("Share sends %q", shared)
	}
	tab.Visit("/stats?game=twenty48").Lacks("Best")
}
