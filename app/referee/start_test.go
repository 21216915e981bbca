package referee_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
)

func (t *tab) takeBack() *tab {
	t.device.Helper()
	t.device.must(t.Continue(t.Game().Previous))
	return t
}

func (t *tab) daily(options string) *tab {
	t.device.Helper()
	t.device.must(t.Start(referee.Request{Options: json.RawMessage(options), Daily: new(t.Today())}))
	return t
}

func recordOf(word string) game.Record {
	return game.Record{Game: "spelling", Setup: json.RawMessage(`{"mode":"plain"}`), Seed: "friend", Moves: strings.Split(word, "")}
}

func TestNewGameCanBeTakenBack(t *testing.T) {
	d := newDevice(t)
	long := strings.Repeat("a", 600)
	d.open().start("").play(long).start("").start("")
	table := d.open().takeBack()
	d.check("after two new games and a reload", table.State(), long)

	table.start("").play("b")
	d.check("after a move in the new game", table.takeBack().State(), long)
	d.check("and back again", table.takeBack().State(), "b")
	table.takeBack().play("w.")
	d.check("history", d.history(), long+"w.* b")
	d.check("what a game after a finished one replaced", table.start("").Game().Previous, "")
}

func TestTakingBackKeepsTheClock(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("a")
	table.Watch(true)
	d.wait(3 * time.Second)
	table.start("")
	d.wait(time.Minute)
	d.check("time", table.takeBack().Millis(), 3000)
}

func TestRefusedStartChangesNothing(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("a")
	for want, request := range map[string]referee.Request{
		`unknown option "size"`:                     {Options: json.RawMessage(`{"size":4}`)},
		"mode: expected a string, got number":       {Options: json.RawMessage(`{"mode":4}`)},
		"given: expected true or false, got string": {Options: json.RawMessage(`{"given":"yes"}`)},
		"expected an object, got array":             {Options: json.RawMessage(`[]`)},
		"a daily game takes no seed":                {Seed: "7", Daily: new(table.Today())},
	} {
		if err := table.Start(request); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	d.refuses(table.Continue("unknown"), store.ErrDamaged)
	d.check("state", d.open().State(), "a")
}

func TestLinkLeavesTheGameUnderWay(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("a")
	d.must(table.Open(recordOf("b."), true))
	d.must(table.Open(recordOf("b."), true))
	d.check("linked", table.Game().Linked, true)
	d.must(table.Open(recordOf("c."), true))
	d.check("after two links", table.takeBack().State(), "a")
	d.check("history", d.history(), "a b. c.")
}

func TestOwnLinkDoesNotMarkTheGame(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("ab")
	record, err := table.Record()
	d.must(err)
	d.must(table.Open(record, true))
	table.play(".")
	d.check("history", d.history(), "ab.*")
}

func TestRecordStopsAtThePositionAndPuzzleAtTheStart(t *testing.T) {
	d := newDevice(t)
	table := d.open()
	_, err := table.Puzzle()
	d.refuses(err, referee.ErrNoGame)

	record, err := table.start("").play("abc").undo().Record()
	d.must(err)
	d.check("record", strings.Join(record.Moves, ""), "ab")
	puzzle, err := table.Puzzle()
	d.must(err)
	d.check("puzzle's moves", len(puzzle.Moves), 0)
	d.check("puzzle's seed", puzzle.Seed, record.Seed)
}

func TestBadRecordsAreRefused(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("a")
	other, badSetup := recordOf("a"), recordOf("a")
	other.Game, badSetup.Setup = "chess", json.RawMessage(`7`)
	for _, record := range []game.Record{recordOf("a!"), recordOf("a-"), recordOf(".a"), other, badSetup} {
		if table.Open(record, true) == nil || table.Enter(record) == nil {
			t.Errorf("%+v is accepted", record)
		}
	}
	d.check("state", table.State(), "a")
}

func TestEnterCountsAGameAndLeavesTheTable(t *testing.T) {
	d := newDevice(t)
	d.must(d.open().start("").play("a").Enter(recordOf("w.")))
	d.check("state", d.open().State(), "a")
	d.check("history", d.history(), "w.*")
}

func TestVerifyCorrectsAClaimedOutcome(t *testing.T) {
	d := newDevice(t)
	g := &store.Game{Record: recordOf("a."), Played: 2, Outcome: store.Outcome{Status: game.Won, Score: 1000}}
	d.must(referee.Verify(&spelling{}, g))
	d.check("outcome", g.Outcome, referee.OutcomeOf("plain", game.Lost, 2))
	d.refuses(referee.Verify(&spelling{}, &store.Game{Record: recordOf("!")}), store.ErrDamaged)
}

func TestDailyGameFollowsTheLocalDate(t *testing.T) {
	east, west := newDevice(t), newDevice(t)
	east.now = time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("", 14*3600))
	west.now = time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -11*3600))
	east.check("seed in the east", east.open().daily("").Game().Seed, "daily 2026-03-01")
	west.check("seed in the west", west.open().daily("").Game().Seed, "daily 2026-03-01")
}

func TestDailyGameIsPlayedOnceInEachMode(t *testing.T) {
	d := newDevice(t)
	d.open().daily("").play("a").start("").play("x")
	d.check("taken up again", d.open().daily("").State(), "a")
	d.open().play(".").undo().play("w.").start("")
	d.check("the first try", d.open().daily("").State(), "a.")
	d.check("another mode", d.open().daily(`{"mode":"hard"}`).State(), "")
	d.check("history", d.history(), "a.* aw. x")
}

func TestDailyGameCountsForTheDayItBegan(t *testing.T) {
	d := newDevice(t)
	d.now = time.Date(2026, 3, 1, 23, 59, 0, 0, time.UTC)
	id := d.open().daily("").play("a").start("").Game().Previous
	d.wait(2 * time.Minute)
	table := d.open()
	d.must(table.Continue(id))
	g := table.play("w.").Game()
	d.check("dates", g.Daily+" "+g.Began, "2026-03-01 2026-03-01")
	d.check("the new day's game", table.daily("").Game().Daily, "2026-03-02")
	d.check("history", d.history(), "aw.*")
}
