package catalog_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/app/store/storetest"
)

// circle plays so many moves of 2048, going round the directions.
func circle(tab *apptest.Tab, moves int) *apptest.Tab {
	for i := range moves {
		tab.Play("twenty48", []string{"left", "down", "right", "up"}[i%4])
	}
	return tab
}

func again(tab *apptest.Tab) *apptest.Tab {
	return tab.Do("twenty48", func(s session.Any) { s.Again() })
}

func TestKilledBrowserLosesOnlyItsLastSecond(t *testing.T) {
	for what, before := range map[string]func(*apptest.Tab){
		"the same game": func(*apptest.Tab) {},
		"a new game":    func(tab *apptest.Tab) { again(tab) },
		"a daily game":  func(tab *apptest.Tab) { tab.Visit("/2048?daily") },
	} {
		d := newDevice(t)
		tab := circle(d.Open("/2048"), 5)
		d.Wait(store.CheckpointDelay)
		onDisk := maps.Clone(d.Local)
		own := stateOf(circle(tab, 4), "twenty48")
		before(tab)
		want := stateOf(circle(tab, 20), "twenty48")
		d.Wait(store.CheckpointDelay)

		tab.Close()
		d.Local = onDisk
		tab = tab.Reload()
		d.Check(what, stateOf(tab, "twenty48"), want)
		if what == "a daily game" {
			d.Check("the free game", stateOf(tab.Visit("/2048"), "twenty48"), own)
		}
	}
}

func TestCheckpointNeverUndoesWhatCameAfterIt(t *testing.T) {
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 5)
	want := stateOf(tab, "twenty48")
	again(tab)
	d.Wait(store.CheckpointDelay)
	d.Check("the game taken back", stateOf(tab.Click("take-back").Reload(), "twenty48"), want)
}

func TestSavingGoesOnWhenLocalStorageIsFull(t *testing.T) {
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 3)
	d.Refuse = func(string, string) bool { return true }
	for _, newGame := range []bool{false, true, false} {
		if newGame {
			again(tab)
		}
		want := stateOf(circle(tab, 6), "twenty48")
		d.Wait(store.CheckpointDelay)
		tab = tab.Reload()
		d.Check("after a reload", stateOf(tab, "twenty48"), want)
	}
	d.Check("games", len(d.Exported()) > 0, true)
}

// backUp returns the one file that a tab exports.
func backUp(tab *apptest.Tab) (name, text string) {
	tab.Site.Backup().Export()
	tab.Device.Settle()
	name = slices.Collect(maps.Keys(tab.Device.Saved))[0]
	return name, string(tab.Device.Saved[name])
}

func TestPartialExportSaysSoAndStopsTheErase(t *testing.T) {
	d := newDevice(t)
	tab := circle(again(circle(d.Open("/2048"), 3)), 3).Visit("/settings").Shows("You have not exported them")
	d.Archive.Err = storetest.ErrRefused
	name, _ := backUp(tab)
	d.Check("the file", name, "quartet-2026-03-01-partial.json")
	d.Archive.Err = nil
	tab.Shows("only your latest games").Shows("You have not exported them").Site.Backup().Erase()
	d.Settle()
	tab.Shows("Nothing is erased")
	d.Check("games", len(d.Exported()), 2)

	d.ClosesSheet = true
	backUp(tab)
	tab.Shows("export was cancelled").Site.Backup().Erase()
	d.Settle()
	tab.Shows("Nothing is erased")

	d.ClosesSheet = false
	backUp(tab)
	tab.Shows("Last export: 2026-03-01").Site.Backup().Erase()
	d.Settle()
	d.Check("games after the erase", len(d.Exported())+len(d.Checkpoints.Entries), 0)
}

func TestImportOffersSettingsThatDiffer(t *testing.T) {
	there := newDevice(t).Open("/settings")
	there.Store.Set("theme", "dark")
	there.Store.Set("palette", "contrast")
	_, file := backUp(there)

	d := newDevice(t)
	tab := d.Open("/settings")
	tab.Store.Set("theme", "light")
	tab.Site.Backup().Import(func() (string, error) { return file, nil })
	d.Settle()
	tab.Shows("other settings than yours")
	d.Check("before", tab.Store.Setting("theme")+" "+tab.Store.Setting("palette"), "light contrast")
	tab.Site.Backup().TakeSettings()
	tab.Lacks("Use the file’s settings")
	d.Check("after", tab.Store.Setting("theme"), "dark")
}

func TestCancelledImportKeepsWhatItHasAndCanBeFinished(t *testing.T) {
	there := newDevice(t).Open("/2048")
	_, file := backUp(circle(there, 3))
	start, end := strings.Index(file, `"games":[`)+len(`"games":[`), strings.LastIndex(file, "]")
	const games = 2000
	var copies []string
	for range games {
		copies = append(copies, strings.ReplaceAll(file[start:end], there.Device.Exported()[0].ID, there.Device.NewID()))
	}
	file = file[:start] + strings.Join(copies, ",") + file[end:]

	d := newDevice(t)
	tab := d.Open("/settings")
	report, err := tab.Store.Store.Import(file, tab.Site.Verify, func(int, int) error {
		if len(d.Archive.Entries) > 0 {
			return storetest.ErrRefused
		}
		return nil
	})
	if err == nil || report.Added == 0 || report.Added == games || len(d.Results("twenty48")) != report.Added {
		t.Fatalf("got %+v, %v, with %d games stored", report, err, len(d.Results("twenty48")))
	}
	rest, err := tab.Store.Import(file, tab.Site.Verify)
	d.Must(err)
	d.Check("games in all", report.Added+rest.Added, games)
	d.Check("games exported", len(d.Exported()), games)
}

func TestStorageThatMayBeClearedIsToldOfAwayFromTheBoard(t *testing.T) {
	const notice = "may delete your games"
	for _, persistent := range []bool{false, true} {
		d := newDevice(t)
		d.Persistent = persistent
		tab := d.Open("/").Lacks(notice).Visit("/word")
		winWord(tab).Lacks(notice)
		d.Wait(time.Second)
		if tab.Visit("/"); persistent {
			tab.Lacks(notice)
		} else {
			tab.Shows(notice)
		}
	}
}
