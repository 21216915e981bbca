package shell_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/shell"
	"quartet/rules/game"
)

func TestNewGameCanBeTakenBack(t *testing.T) {
	d := newDevice(t)
	long := strings.Repeat("a", 600)
	d.open().play(long).start("").start("").Close()
	tab := d.open()
	tab.Click("take-back")
	d.Check("after two new games and a reload", tab.word(), long)
	d.Check("its address", tab.Address(), "/spelling")

	tab.start("").play("b")
	d.Check("after a move in the new game", tab.takeBack().word(), long)
	d.Check("and back again", tab.takeBack().word(), "b")
	tab.takeBack().play("w.")
	d.Check("history", d.history(), long+"w.* b")
	tab.must(tab.entry.Again()).Click("take-back")
	d.Check("a finished game", tab.word(), long+"w.")
}

func TestTakingBackKeepsTheClock(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	d.Wait(3 * time.Second)
	tab.start("")
	d.Wait(time.Minute)
	d.Check("time", tab.takeBack().Millis(), 3000)
}

func TestRefusedStartChangesNothing(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	for want, options := range map[string]string{
		`unknown option "size"`:                     `{"size":4}`,
		"mode: expected a string, got number":       `{"mode":4}`,
		"given: expected true or false, got string": `{"given":"yes"}`,
		"options: expected an object, got array":    `[]`,
		"a daily game takes no seed":                `{"seed":7,"daily":true}`,
	} {
		d.Check(options, tab.Call("spelling.start", options).Err, want)
	}
	d.Check("state", d.open().word(), "a")
}

func TestAddressThatNamesNoGameSaysSoAndOpensTheFreeGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	other, badSetup, newer := recordOf("a"), recordOf("a"), recordOf("a")
	other.Game, badSetup.Setup, newer.Setup = "chess", json.RawMessage(`7`), json.RawMessage(`{"later":1}`)
	for address, says := range map[string]string{
		"/spelling?game=unknown":     "not stored in this browser",
		"/spelling?daily=soon":       "no such daily game",
		"/spelling?daily=2025-12-31": "no such daily game",
		"/spelling?daily=2026-03-03": "no such daily game",
		d.linkTo(recordOf("a!")):     "altered",
		d.linkTo(recordOf("a-")):     "altered",
		d.linkTo(recordOf(".a")):     "altered",
		d.linkTo(other):              "altered",
		d.linkTo(badSetup):           "altered",
		d.linkTo(newer):              "newer version",
	} {
		tab.Visit(address).Shows(says)
		d.Check(address, tab.Address()+" "+tab.word(), "/spelling a")
	}
	d.Check("history", d.history(), "a")
}

func TestGamesOfEachPurposeLiveSideBySide(t *testing.T) {
	d := newDevice(t)
	addresses := []string{"/spelling", "/spelling?daily", "/spelling?daily=2026-02-01", "/spelling?daily&mode=hard", d.linkTo(recordOf("f"))}
	words := []string{"", "", "", "", "f"}
	chance, tab := game.NewChance("purposes"), d.open()
	for step := range 200 {
		i := chance.IntN(len(addresses))
		if chance.IntN(3) == 0 {
			tab.Close()
			tab = d.openAt(addresses[i])
		}
		if tab.visit(addresses[i]); tab.word() != words[i] || tab.Address() != addresses[i] {
			t.Fatalf("step %d: %s shows %q at %s, want %q", step, addresses[i], tab.word(), tab.Address(), words[i])
		}
		words[i] = tab.play(strconv.Itoa(i)).word()
	}
	d.Check("games in the history", len(d.Results(spelling)), len(addresses))
}

func TestBackAndForwardReturnToEachGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("free").visit("/spelling?daily").play("day").visit(d.linkTo(recordOf("pal")))
	for _, want := range []string{"day", "free"} {
		tab.Back()
		d.Check("back", tab.word(), want)
	}
	tab.Forward().Forward()
	d.Check("forward", tab.word(), "pal")
}

func TestConsoleActsOnTheGameLastShown(t *testing.T) {
	d := newDevice(t)
	d.open().play("free").visit("/spelling?daily").play("day").Close()
	home := d.openAt("/")
	d.Check("after a reload", home.Await("spelling.move", `"x"`), `{"word":"dayx"}`)
	d.Check("the free game", home.visit("/spelling").visit("/").Await("spelling.state"), `{"word":"free"}`)
}

func TestLinkResumesAndAddsOneGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	for range 2 {
		tab.visit(d.linkTo(recordOf("b."))).visit("/")
	}
	tab.visit(d.linkTo(recordOf(""))).play("c").Close()
	tab = d.openAt(d.linkTo(recordOf(""))).play("w.")
	tab.Lacks("Assisted")
	d.Check("history", d.history(), "a b. cw.*")
}

func TestOwnLinkLeavesTheOwnGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("ab")
	tab.visit(apptest.Decode[string](tab.Tab, "spelling.link")).play("x").visit("/spelling").play(".")
	d.Check("history", d.history(), "ab.*")
}

func TestFreePlayReplacesOnlyAFinishedFreeGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	for _, want := range []string{"a", ""} {
		tab.visit("/spelling?daily").Do(spelling, shell.Entry.PlayFree)
		d.Check("the free game", tab.Address()+" "+tab.word(), "/spelling "+want)
		tab.play(".")
	}
}

func TestRecordStopsAtThePositionAndASharedStartHasNoMoves(t *testing.T) {
	d := newDevice(t)
	_, err := d.openAt("/").StartToShare()
	d.refuses(err, session.ErrNoGame)

	tab := d.open().play("abc").undo()
	a, err := tab.Attempt()
	d.Must(err)
	record := a.PlayedRecord()
	d.Check("record", record.Moves, "[a b]")
	start, err := tab.StartToShare()
	d.Must(err)
	d.Check("start's moves", len(start.Moves), 0)
	d.Check("start's seed", start.Seed, record.Seed)
}

func TestKeepCountsAGameAndLeavesTheSession(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	d.Must(tab.entry.Keep(recordOf("w.")))
	d.refuses(tab.entry.Keep(recordOf("!")), errIllegal)
	d.Check("state", d.open().word(), "a")
	d.Check("history", d.history(), "a w.*")
}

func TestVerifyCorrectsAClaimedOutcome(t *testing.T) {
	d, rules := newDevice(t), spellingRules(nil)
	g := &saved.Attempt{Record: recordOf("a."), Progress: saved.Progress{Played: 2, Outcome: saved.Outcome{Status: game.Won, Score: 1000}}}
	d.Must(rules.Verify(g))
	d.Check("outcome", g.Outcome, saved.OutcomeOf("plain", game.Lost, 2))
	d.refuses(rules.Verify(&saved.Attempt{Record: recordOf("!")}), saved.ErrDamaged)
}
