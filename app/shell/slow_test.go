package shell_test

import (
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/shell"
)

func TestInputKeepsItsOrderBehindAShortWait(t *testing.T) {
	d := newDevice(t)
	tab := d.open()
	d.Hanging = "move-a"
	tab.Tab.Play(spelling, "a", "b")
	state := tab.Call("spelling.state")
	d.Wait(time.Second / 2)
	d.Hanging = ""
	d.Settle()
	d.Check("state", state.JSON, `{"word":"ab"}`)
}

func TestFileThatHangsHoldsUpNothingElse(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	d.Hanging = "mode-slow"
	start, state := tab.Call("spelling.start", `{"mode":"slow"}`), tab.Call("spelling.state")
	d.Wait(time.Second)
	tab.Shows("slow to load").Shows("Try again")
	d.Check("state", state.JSON, `{"word":"a"}`)

	d.Check("play goes on", tab.play("b").word(), "ab")
	d.refuses(start.Err, session.ErrSuperseded)
	d.Hanging = ""
	d.Settle()
	d.Check("once the file has come", tab.word(), "ab")
	tab.Lacks("slow to load")
}

func TestOverdueStartStillEnds(t *testing.T) {
	for _, retry := range []bool{false, true} {
		d := newDevice(t)
		tab := d.open()
		d.Hanging = "mode-slow"
		start := tab.Call("spelling.start", `{"mode":"slow"}`)
		d.Wait(time.Second)
		if retry {
			tab.Do(spelling, shell.Entry.Retry)
		}
		d.Hanging = ""
		d.Settle()
		d.Check("the start", *start, apptest.Promise{Settled: true, JSON: `{"word":""}`})
		d.Check("the mode", tab.Snapshot().Game.Mode, "slow")
	}
}

func TestKeysWaitForTheFirstGameHoweverSlowItIs(t *testing.T) {
	d := newDevice(t)
	d.Hanging = "mode-plain"
	tab := d.open()
	tab.Tab.Play(spelling, "a", "b")
	d.Wait(time.Minute)
	d.Check("state meanwhile", tab.Await("spelling.state"), "null")
	d.Hanging = ""
	d.Settle()
	d.Check("the game", tab.word(), "ab")
}

func TestFileThatFailsCanBeTriedAgain(t *testing.T) {
	d := newDevice(t)
	d.Failing = "mode-plain"
	tab := d.openAt(today)
	tab.Shows("could not be loaded").Shows("Try again")
	d.Failing = ""
	tab.Do(spelling, shell.Entry.Retry).Lacks("Try again")
	d.Check("the game", tab.Snapshot().Game.Purpose, saved.Daily)
}

func TestOverdueStartDoesNotBringThePlayerBack(t *testing.T) {
	d := newDevice(t)
	tab := d.open()
	d.Hanging = "mode-slow"
	tab.entry.NewGame(setup{Mode: "slow"})
	tab.visit("/")
	d.Wait(time.Second)
	d.Hanging = ""
	d.Settle()
	d.Check("the address", tab.Address(), "/")
}

func TestHintComesInSteps(t *testing.T) {
	tab := newDevice(t).open()
	for _, text := range []string{"Look at the end.", "It wins.", "Play w.", "Play w."} {
		tab.must(tab.NextHint()).Shows(text).Shows("Assisted")
	}
	tab.play("a").Lacks("Play w.")
	tab.Device.Check("in the console", tab.Await("spelling.hint"), `{"move":"w","reason":"Play w."}`)
}

func TestNoMoveWaitsForTheEngine(t *testing.T) {
	d := newDevice(t)
	tab := d.open()
	d.EngineLoading = true
	hint := tab.Call("spelling.hint")
	tab.Shows("The coach is on its way")
	tab.play("a").Lacks("on its way")
	d.refuses(hint.Err, session.ErrSuperseded)

	tab.must(tab.NextHint()).must(tab.NextHint()).Lacks("on its way") // the second press cancels
	d.EngineLoading = false
	d.Settle()
	tab.Lacks("Assisted")

	d.EngineLoading = true
	tab.must(tab.NextHint())
	d.EngineLoading = false
	d.Settle()
	tab.Shows("Look at the end.")
}

func TestEngineThatCannotLoadSaysSoAndPlayGoesOn(t *testing.T) {
	d := newDevice(t)
	d.EngineDown = true
	tab := d.open()
	tab.must(tab.NextHint()).Shows("The coach could not be loaded")
	tab.play("w.")
	d.Check("history", d.history(), "w.*")
}
