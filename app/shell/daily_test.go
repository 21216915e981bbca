package shell_test

import (
	"encoding/json"
	"testing"
	"time"
)

const today = "/spelling?daily"

func TestDailyGameFollowsTheLocalDate(t *testing.T) {
	for _, now := range []time.Time{
		time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("", 14*3600)),
		time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -11*3600)),
	} {
		d := newDevice(t)
		d.SetClock(now)
		record, err := d.openAt(today).Attempt()
		d.Must(err)
		d.Check(now.String(), record.Seed, "daily 2026-03-01")
	}
}

func TestDailyGameOpensWhereverItsDayHasBegun(t *testing.T) {
	d := newDevice(t)
	d.SetClock(time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -11*3600)))
	d.Check("two days ahead", d.reloaded(today+"=2026-03-03").Game.Daily, "2026-03-03")
}

func TestDailyGameHasOneTryInEachMode(t *testing.T) {
	d := newDevice(t)
	tab := d.openAt(today).play("a.").undo()
	tab.Shows("Practice")
	d.Check("the practice after a reload", d.reloaded(tab.play("w").Address()).Position.word, "aw")
	d.Check("the only try", tab.play(".").visit(today).word(), "a.")
	d.Check("another mode", tab.visit(today+"&mode=hard").word(), "")
	d.Check("history", d.history(), "a.*")
}

func TestHintInADailyGameOutlastsLeavingIt(t *testing.T) {
	d := newDevice(t)
	tab := d.openAt(today)
	tab.Await("spelling.hint")
	tab.visit("/spelling").Close()
	d.open()
	d.openAt(today).play("w.")
	d.Check("history", d.history(), "w.")
}

func TestDailyGameInTwoTabsCountsOnce(t *testing.T) {
	for asleep, want := range map[bool]string{false: "a.*", true: "a.* w."} {
		d := newDevice(t)
		first, second := d.openAt(today), d.openAt(today)
		second.Asleep = asleep
		first.play("a.").visit("/spelling").Close()
		d.Wait(time.Second)
		second.Tab.Play(spelling, "w").Play(spelling, ".")
		d.Check("history", d.history(), want)
		d.Check("today's game", d.reloaded(today).Position.word, "a.")
	}
}

func TestTodaysAddressFollowsTheDate(t *testing.T) {
	d := newDevice(t)
	tab := d.openAt(today).play("w.")
	d.Wait(24 * time.Hour)
	d.Check("a new visit", d.reloaded(today).Game.Daily, "2026-03-02")
	d.Check("a tab that was left open", tab.show(true).Snapshot().Game.Daily, "2026-03-02")

	tab.play("a")
	d.Wait(24 * time.Hour)
	tab.show(true).play("w.")
	g := tab.Snapshot().Game
	d.Check("a game that was under way", tab.Address()+" "+g.Began, today+"=2026-03-02&mode=plain 2026-03-02")
	d.Check("history", d.history(), "aw.* w.*")
}

func TestDailyGameIsInThePlayersOwnMode(t *testing.T) {
	d := newDevice(t)
	tab := d.open().start(`{"mode":"own"}`).play("a")
	friends := recordOf("")
	friends.Setup = json.RawMessage(`{"mode":"friend"}`)
	tab.visit(d.linkTo(friends)).visit(today + "=2026-02-01&mode=other").visit(today)
	d.Check("after a friend's games", tab.Snapshot().Game.Mode, "own")

	tab.must(tab.entry.ChangeOptions(func(*position) any { return setup{Mode: "new"} }))
	d.Check("after a change of options", tab.Address()+" "+d.reloaded(today).Game.Mode, today+" new")
	d.Check("the free game", tab.visit("/spelling").word(), "a")
}

func TestOptionsApplyToADailyGameUntilItsFirstMove(t *testing.T) {
	d := newDevice(t)
	tab := d.openAt(today)
	tab.Await("spelling.start", `{"daily":true,"noUndo":true}`)
	d.Check("before a move", d.reloaded(tab.Address()).Position.NoUndo, true)
	tab.play("a").Await("spelling.start", `{"daily":true}`)
	d.Check("after one", *tab.Snapshot().Position, position{setup{Mode: "plain", NoUndo: true}, "a"})
}
