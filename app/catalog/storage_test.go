package catalog_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/shell"
	"quartet/app/store"
	"quartet/rules/game"
)

// circle plays so many moves of 2048, going round the directions.
func circle(tab *apptest.Tab, moves int) *apptest.Tab {
	for played, i := movesOf(tab), 0; movesOf(tab) < played+moves; i++ {
		tab.Play("twenty48", []string{"left", "down", "right", "up"}[i%4])
	}
	return tab
}

func movesOf(tab *apptest.Tab) int {
	return apptest.Decode[struct{ Moves int }](tab, "twenty48.state").Moves
}

func again(tab *apptest.Tab) *apptest.Tab {
	return tab.Do("twenty48", func(s shell.Entry) { s.Again() })
}

// long2048 opens a game that has room for thousands of moves.
func long2048(d *apptest.Device) *apptest.Tab {
	tab := d.Open("/2048")
	tab.Await("twenty48.start", `{"size":6,"seed":1}`)
	return tab
}

func refuseAll(string, string) bool { return true }

const (
	unreadableNotice = "database does not answer"
	unsavedNotice    = "blocked or full"
)

func TestKilledBrowserLosesOnlyItsLastHalfSecond(t *testing.T) {
	for what, before := range map[string]func(*apptest.Tab){
		"the same game": func(*apptest.Tab) {},
		"a new game":    func(tab *apptest.Tab) { again(tab) },
		"a daily game":  func(tab *apptest.Tab) { tab.Visit("/2048?daily") },
	} {
		d := newDevice(t)
		tab := circle(d.Open("/2048"), 5)
		onDisk := maps.Clone(d.Local.Items)
		own := stateOf(circle(tab, 4), "twenty48")
		before(tab)
		want := stateOf(circle(tab, 20), "twenty48")
		d.Wait(store.CommitDelay)

		d.Kill(onDisk)
		tab = tab.Reload()
		d.Check(what, stateOf(tab, "twenty48"), want)
		d.Check("games", len(d.Results("twenty48")) > 1, what != "the same game")
		if what == "a daily game" {
			d.Check("the free game", stateOf(tab.Visit("/2048"), "twenty48"), own)
		}
	}
}

func TestEveryMoveSurvivesAReloadAndLateOnesWriteNoMore(t *testing.T) {
	d, chance := newDevice(t), game.NewChance("reloads")
	tab := long2048(d)
	var written []int
	for range 12 {
		circle(tab, 100).Device.Wait(store.CommitDelay)
		before := d.Local.Written
		circle(tab, 10)
		written = append(written, d.Local.Written-before)

		for range chance.IntN(2) * chance.IntN(100) { // at times past the moves that the journal repeats
			tab.Await("twenty48.undo")
		}
		want := stateOf(circle(tab, 1+chance.IntN(5)), "twenty48")
		tab = tab.Reload()
		d.Check("after a reload", stateOf(tab, "twenty48"), want)
	}
	d.Check("games", len(d.Exported()), 1)
	d.Check("what is left in the journal", slices.ContainsFunc(d.Local.Keys(), func(key string) bool { return strings.Contains(key, "journal") }), false)

	tab = circle(long2048(d), 2000)
	d.Wait(store.CommitDelay)
	before := d.Local.Written
	circle(tab, 10)
	if late := d.Local.Written - before; late > 2*written[0] {
		t.Errorf("ten moves write %d bytes after 2,000 moves, and %d after 100", late, written[0])
	}
}

func TestTakingBackOutlastsAReload(t *testing.T) {
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 5)
	want := stateOf(tab, "twenty48")
	again(tab)
	d.Wait(store.CommitDelay)
	d.Check("the game taken back", stateOf(tab.Click("take-back").Reload(), "twenty48"), want)
}

func TestNoMoveIsLostWhenLocalStorageIsFull(t *testing.T) {
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 4)
	d.Local.Refuse = refuseAll
	circle(tab, 12).Visit("/2048?daily").Back().Lacks(unsavedNotice)
	d.Check("moves", movesOf(tab), 16)

	for _, newGame := range []bool{false, true, false} {
		if newGame {
			again(tab)
		}
		want := stateOf(circle(tab, 6), "twenty48")
		tab = tab.Reload()
		d.Check("after a reload", stateOf(tab, "twenty48"), want)
	}
	d.Check("games", len(d.Exported()), 2)
}

func TestJournalKeepsMovesWhileTheDatabaseIsFull(t *testing.T) {
	d := newDevice(t)
	tab := circle(long2048(d), 200)
	d.Wait(store.CommitDelay)
	d.Database.Full = true
	want := stateOf(circle(tab, 30), "twenty48")
	d.Wait(store.CommitDelay)
	tab = tab.Shows(unsavedNotice).Reload()
	d.Check("after a reload", stateOf(tab, "twenty48"), want)

	d.Database.Full = false
	d.Wait(time.Minute)
	tab.Lacks(unsavedNotice)
	d.Kill(nil)
	d.Check("once there is room", stateOf(d.Open("/2048"), "twenty48"), want)
}

func TestHistoryReturnsWhenTheDatabaseDoes(t *testing.T) {
	for what, setBroken := range map[string]func(*apptest.Device, bool){
		"fails":         func(d *apptest.Device, broken bool) { d.Database.Down = broken },
		"never answers": func(d *apptest.Device, broken bool) { d.DatabaseHangs = broken },
	} {
		t.Run(what, func(t *testing.T) {
			d := newDevice(t)
			first := circle(winWord(d.Open("/word?daily")).Visit("/2048"), 5)
			own := stateOf(first, "twenty48")
			d.Wait(store.CommitDelay)
			first.Close()

			setBroken(d, true)
			home, tiles, word, mines := d.Open("/"), d.Open("/2048"), d.Open("/word?daily"), d.Open("/mines")
			d.Wait(time.Second)
			tiles.Lacks("Check your connection")
			d.Wait(5 * time.Second)
			home.Shows(unreadableNotice).Lacks("Won")
			d.Check("moves on the stand-in", movesOf(tiles.Shows(unreadableNotice)), 0)
			meanwhile := stateOf(mines.Play("mines", "open 0 0"), "mines")

			setBroken(d, false)
			d.Wait(time.Minute)
			home.Shows("Word game Won · 1/6").Lacks(unreadableNotice)
			word.Shows("Got it!")
			d.Check("the game that was under way", stateOf(tiles, "twenty48"), own)
			d.Kill(nil)
			d.Check("the game played meanwhile", stateOf(d.Open("/mines"), "mines"), meanwhile)
		})
	}
}

func TestSlowDatabaseIsNamedAsTheCause(t *testing.T) {
	d := newDevice(t)
	d.DatabaseHangs = true
	tab := d.Open("/2048").Play("twenty48", "left", "up")
	d.Wait(time.Second)
	tab.Shows("database is slow to answer")
	d.Wait(2 * time.Second)
	d.Check("the keys were kept", movesOf(tab) > 0, true)
}

func TestPlayOnFromAReviewLeavesTheFreeGame(t *testing.T) {
	for _, underWay := range []bool{true, false} {
		d := newDevice(t)
		tab := d.Open("/2048")
		lose2048(tab)
		finished := d.Exported()[0]
		again(tab)
		if underWay {
			circle(tab, 3)
		}
		own := stateOf(tab, "twenty48")

		record := finished.Record
		record.Moves = record.Moves[:20]
		tab.Visit("/2048?review="+finished.ID).Do("twenty48", func(e shell.Entry) { e.(review.Host).PlayOn(record, saved.Free) })
		d.Check("moves", movesOf(tab), 20)
		d.Check("the free game stays", stateOf(tab.Visit("/2048"), "twenty48") == own, underWay)
	}
}

func TestStorageThatMayBeClearedIsToldOfAwayFromTheBoard(t *testing.T) {
	const notice = "may delete your games"
	for _, persistent := range []bool{false, true} {
		d := newDevice(t)
		d.Persistent = persistent
		tab := d.Open("/").Lacks(notice).Visit("/word")
		winWord(tab).Lacks(notice)
		d.Wait(time.Second)
		tab.Visit("/")
		if persistent {
			tab.Lacks(notice)
		} else {
			tab.Shows(notice)
		}
	}
}

// The cost of a page is shown by the benchmark. What it reads shows here why that does not grow.
func TestPagesReadNoMoreOfALongHistory(t *testing.T) {
	read := func(games int) int {
		d := newDevice(t)
		tab := d.Open("/settings")
		d.Must(importInto(tab, manyGames(t, games)))
		tab.Close()

		before := d.Database.BytesRead
		tab = d.Open("/").Shows("Today").Visit("/stats?game=word").Shows(fmt.Sprint("Played ", i18n.Number(games)))
		winWord(tab.Visit("/word").Do("word", func(e shell.Entry) { e.Again() })).Device.Wait(time.Second)
		tab.Visit("/stats?game=word").Shows(fmt.Sprint("Played ", i18n.Number(games+1)))
		return d.Database.BytesRead - before
	}
	if few, many := read(300), read(3000); many > few+few/20 {
		t.Errorf("%d bytes are read of 300 games, and %d of 3,000", few, many)
	}
}

func TestGamesThatEndAtOnceShareTheirTransactions(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/rps")
	const games = 500
	before := d.Database.Transactions
	tab.Do("rps", func(e shell.Entry) {
		for range games {
			e.NewGame(map[string]int{"bestOf": 1})
			for range 30 { // until it is no draw
				e.Play("1")
			}
		}
	})
	d.Wait(time.Minute)
	tab.Shows("Matches 500").Visit("/rps?review=" + d.Results("rps")[0].ID).Shows("After")
	if n := d.Database.Transactions - before; n > 2*games {
		t.Errorf("%d games took %d transactions", games, n)
	}
}

func TestFreeGameReturnsWhenTheDatabaseFailedDuringAVisit(t *testing.T) {
	d := newDevice(t)
	first := d.Open("/settings")
	d.Must(importInto(first, circle(newDevice(t).Open("/2048"), 5).Export()))
	first.Close()

	tab := d.Open("/credits")
	d.Database.Down = true
	d.Check("moves on the stand-in", movesOf(tab.Visit("/2048")), 0)
	d.Database.Down = false
	d.Wait(time.Minute)
	d.Check("moves once it is back", movesOf(tab), 5)
}

func TestGameThatIsStartingOutlastsNewsFromAnotherTab(t *testing.T) {
	d := newDevice(t)
	other, tab := d.Open("/settings"), d.Open("/word").Visit("/")
	for language, wait := range map[string]time.Duration{"sv": 0, "fr": 2 * time.Second} {
		d.Hanging = "words"
		started := tab.Call("word.start", fmt.Sprintf(`{"lang":%q}`, language))
		d.Wait(wait)
		other.Store.Set("name", wait.String())
		d.Settle()
		d.Hanging = ""
		d.Settle()
		d.Check("the start", []any{started.Settled, started.Err}, []any{true, nil})
		d.Check("there is a game", tab.Await("word.state") != "null", true)
		tab.Visit("/")
	}
}

func TestJournalOutlastsALongUndoInAnotherTab(t *testing.T) {
	d := newDevice(t)
	closing := circle(long2048(d), 100)
	d.Wait(store.CommitDelay)
	other := d.Open("/2048")
	circle(closing, 3).Close()
	for range 90 {
		other.Await("twenty48.undo")
	}
	other.Play("twenty48", "up", "up", "left")
	d.Wait(store.CommitDelay)
	d.Check("the closed tab's line is kept", slices.ContainsFunc(d.Exported(), func(a saved.Attempt) bool { return a.Played == 103 }), true)
}

func TestDamagedSummaryStopsNoPage(t *testing.T) {
	d := newDevice(t)
	winWord(d.Open("/word")).Close()
	const key = "summary/word/en-5"
	d.Database.Texts[key] = strings.Replace(d.Database.Texts[key], `"played":1`, `"played":-1`, 1)
	d.Open("/stats?game=word").Shows("Played 1")
}

func TestWonGameThatGoesOnCountsOnceBeforeItIsCommitted(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/credits")
	won := func(id string, updated int64) saved.Attempt {
		a := saved.Attempt{ID: id, Record: game.Record{Game: "twenty48", Setup: []byte("{}"), Moves: []string{"left"}}}
		a.Progress = saved.Progress{Purpose: saved.Free, Outcome: saved.Outcome{Mode: "4", Status: game.Won}, Played: 1, Began: "2026-03-01", Updated: updated}
		return a
	}
	const games = 12
	for i := range int64(games) {
		tab.Store.Save(won(fmt.Sprint("game", i), i+1))
	}
	d.Wait(store.CommitDelay)

	oldest := won("game0", 100)
	oldest.Push("up")
	tab.Store.Save(oldest)
	for _, when := range []string{"before the commit", "after it", "after the recount"} {
		d.Check(when, tab.Store.Tally("twenty48", "4").Won, games)
		d.Wait(store.CommitDelay)
	}
}
