package shell_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// journaled returns the one attempt that the journal has.
func journaled(d device) saved.Attempt {
	var item struct{ Game saved.Game }
	for key, text := range d.Local.Items {
		if strings.Contains(key, ".game/") {
			d.Must(json.Unmarshal([]byte(text), &item))
		}
	}
	return item.Game.Lines[0]
}

func TestMovesAreSavedJustAfterTheyAreShown(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a")
	var seen []string
	tab.Subscribe(func() {
		change := tab.Snapshot().Change
		seen = append(seen, change.Before.word+"+"+change.Move+", saved "+strings.Join(journaled(d).Moves, ""))
	})
	tab.play("Bc")
	d.Check("changes", seen, "[a+b, saved a ab+c, saved ab]")
	d.Check("the moves saved in the end", journaled(d).Moves, "[a b c]")
}

func TestSnapshotNeverChanges(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("ab")
	snapshot := tab.Snapshot()
	before := fmt.Sprint(*snapshot, *snapshot.Position)
	tab.undo().play("c.").start("")
	d.Check("an earlier snapshot", fmt.Sprint(*snapshot, *snapshot.Position), before)
}

func TestRefusedAndEmptyMovesLeaveNoTrace(t *testing.T) {
	d := newDevice(t)
	tab := d.openAt("/")
	d.refuses(tab.errorOf(tab.Session.Play("a", session.Player)), session.ErrNoGame)
	d.Check("state with no game", tab.Await("spelling.state"), "null")

	tab.start("").play("a")
	before := fmt.Sprint(d.Local.Items)
	d.refuses(tab.errorOf(tab.Session.Play("!", session.Script)), errIllegal)
	tab.must(tab.Session.Play("-", session.Script))
	d.Check("storage", d.Local.Items, before)

	tab.play(".")
	d.refuses(tab.errorOf(tab.Session.Play("a", session.Player)), game.ErrOver)
	d.refuses(tab.Call("spelling.hint").Err, game.ErrOver)
	d.refuses(tab.errorOf(tab.Edit(func(*position, string) string { return "a" })), game.ErrOver)
}

func TestRefusalShowsUntilTheGameChanges(t *testing.T) {
	tab := newDevice(t).open()
	tab.Tab.Play(spelling, "!").Shows("an illegal move")
	tab.play("a").Lacks("an illegal move")
}

func TestSettledSetupAndDraftAreSaved(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("as")
	tab.must(tab.Edit(func(*position, string) string { return "hal" }))
	again := d.reloaded("/spelling")
	d.Check("settled", again.Position.Settled, true)
	d.Check("draft", again.Draft, "hal")
	d.Check("draft after a move", tab.play("b").Snapshot().Draft, "")
}

func TestUndoAndRedoMatchAPlainList(t *testing.T) {
	d, chance := newDevice(t), game.NewChance("undo")
	tab := d.open()
	word, played := "", 0
	for step := range 30 {
		for range chance.IntN(300) {
			switch {
			case step%3 == 0:
				word = word[:played] + strconv.Itoa(chance.IntN(10))
				tab.play(word[played:])
				played++
			case step%3 == 1 && played > 0:
				tab.undo()
				played--
			case step%3 == 2 && played < len(word) && chance.IntN(2) == 0:
				tab.must(tab.Redo())
				played++
			}
		}
		d.Check("position", tab.word(), word[:played])
		d.Check("undo", tab.Snapshot().CanUndo, played > 0)
		d.Check("redo", tab.Snapshot().CanRedo, played < len(word))
		if chance.IntN(2) == 0 {
			tab.Close()
			tab = d.open()
		}
	}
}

func TestUndoIsRefusedWithItsCause(t *testing.T) {
	d := newDevice(t)
	tab := d.open()
	d.refuses(tab.errorOf(tab.Undo()), session.ErrNothingToUndo)
	d.refuses(tab.errorOf(tab.Redo()), session.ErrNothingToRedo)
	d.refuses(tab.errorOf(tab.start(`{"noUndo":true}`).play("a").Undo()), session.ErrNoUndo)
	d.Check("assisted", tab.Snapshot().Game.Assisted, false)
}

func TestAssistedGamesDoNotCount(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("a.")
	tab.start("").play("bb").undo().play(".")
	tab.start(`{"given":true}`).play("c.")
	tab.start("").play("d").Await("spelling.hint")
	d.open().play(".")
	tab.start("").Await("spelling.move", `"e"`)
	d.open().play(".")
	d.Check("history", d.history(), "a.* b. c. d. e.")
}

func TestUnaidedResultStandsWhateverFollows(t *testing.T) {
	for name, c := range map[string]struct {
		moves, help, history string
		unaided              string
	}{
		"undo after a loss":  {"a.", "undo", "a.* ab.", "lost 2"},
		"undo after a win":   {"aw", "undo", "ab.*", "won 2"},
		"hint after a win":   {"aw", "hint", "awb.*", "won 2"},
		"undo before a win":  {"aaa", "undo", "aab.", "playing 3"},
		"script after a win": {"aw", "move", "awcb.*", "won 2"},
		"no help at all":     {"aw", "state", "awb.*", "won 4"},
	} {
		d := newDevice(t)
		d.open().play(c.moves).Await("spelling."+c.help, `"c"`)
		d.open().play("b.")
		d.Check(name, d.history(), c.history)
		unaided, _ := d.Results(spelling)[0].Unaided()
		d.Check(name, fmt.Sprint(unaided.Status, " ", unaided.Score), c.unaided)
	}
}

func TestUndoingAndRedoingTheLastMoveAddsNoGame(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("ab.")
	for range 2 {
		tab.undo().must(tab.Redo()).undo().undo().play("b.")
	}
	d.Check("history", d.history(), "ab.*")
	d.Check("after a new game", tab.start("").takeBack().Snapshot().Game.Assisted, false)
	d.Check("history", d.history(), "ab.*")
}

func TestClockRunsFromFirstMoveToLastWhileVisible(t *testing.T) {
	d := newDevice(t)
	tab := d.open()
	d.Wait(time.Minute)
	tab.play("a")
	d.Wait(2 * time.Second)
	d.Check("ticking", tab.Snapshot().Ticking, true)
	tab.show(false)
	d.Wait(10 * time.Second)
	d.Check("after ten hidden seconds", tab.Millis(), 2000)

	tab = d.open()
	d.Wait(time.Second)
	d.SetClock(time.Now())
	tab.play("b").visit("/")
	d.Wait(time.Minute)
	tab.visit("/spelling")
	d.Wait(time.Second / 2)
	tab.play(".")
	d.Wait(time.Minute)
	d.Check("at the end", tab.Millis(), 3500)
	d.Check("the time of each move", d.Exported()[0].Times, "[0 3000 3500]")
}

func TestResultIsArchivedEvenIfTheClockIsSetBack(t *testing.T) {
	d := newDevice(t)
	tab := d.open().play("w")
	d.SetClock(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))
	tab.play("a").start("")
	d.Check("history", d.history(), "wa*")
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	d := newDevice(t)
	d.Local.Refuse, d.Database.Down = func(string, string) bool { return true }, true
	tab := d.open().play("ab").start("").takeBack()
	d.Check("taken back", tab.word(), "ab")
	tab.visit("/spelling?daily").play("d").visit("/spelling").Shows("blocked or full")
	d.Check("the free game", tab.word(), "ab")
	d.Check("the daily game", tab.visit("/spelling?daily").word(), "d")
}

func TestSavedGameThatDoesNotOpenIsSetAside(t *testing.T) {
	for notice, change := range map[string][2]string{
		"is damaged":    {`"b"`, `"!"`},
		"newer version": {`"setup":{`, `"setup":{"later":true,`},
	} {
		d := newDevice(t)
		first := d.open().play("ab")
		first.show(false).Close()
		key := "game/" + first.Snapshot().Game.ID
		d.Database.Texts[key] = strings.Replace(d.Database.Texts[key], change[0], change[1], 1)

		tab := d.open()
		tab.Shows(notice)
		d.Check("the new game", tab.play("c.").word(), "c.")
		d.Check("history", d.history(), "c.*")
		var file struct{ Aside []string }
		d.Must(json.Unmarshal(tab.Export(), &file))
		if len(file.Aside) != 1 || !strings.Contains(file.Aside[0], change[1]) {
			t.Errorf("%s: the export has set aside %q", notice, file.Aside)
		}
	}
}
