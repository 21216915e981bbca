package store_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/store"
)

func colours(tab *apptest.Tab) store.Bucket[string] {
	return store.NewBucket[string](tab.Store, "colours")
}

func TestBucketsAreSharedByTabsAndOutlastThem(t *testing.T) {
	d := apptest.NewDevice(t)
	first, second := d.Open("/credits"), d.Open("/credits")
	colours(first).Put("sky", "blue")
	colours(first).Offer("grass", "green")
	colours(first).Offer("sea", "grey")
	d.Settle()
	colours(second).Offer("sky", "red")
	colours(second).Remove("grass")
	d.Settle()
	colours(first).Offer("grass", "green")
	d.Check("the first tab", colours(first).All(), "map[sea:grey sky:blue]")

	colours(first).Evict("sea")
	d.Settle()
	d.Kill(nil)
	again := d.Open("/credits")
	d.Check("a later visit", colours(again).All(), "map[sky:blue]")
	d.Check("what is exported", slices.Sorted(maps.Keys(again.Store.Entries())), "[colours/grass colours/sky]")
}

func TestEditStandsEvenIfTheClockIsSetBack(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/credits")
	tab.Store.Set("theme", "light")
	d.SetClock(time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC))
	tab.Store.Set("theme", "dark")
	d.Check("the theme", tab.Reload().Store.Setting("theme"), "dark")
}

func TestLocalStorageKeepsOnlyWhatTheFirstPaintNeeds(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/2048").Play("twenty48", "left", "up", "right")
	tab.Store.Set("theme", "dark")
	tab.Store.Set("name", "Ada")
	d.Wait(store.CommitDelay)
	d.Check("its keys", d.Local.Keys(), "[quartet.current.twenty48 quartet.setting.theme]")
}

func TestDamagedJournalIsPassedOverAndCleared(t *testing.T) {
	d := apptest.NewDevice(t)
	d.Local.Items = map[string]string{
		"quartet.journal.a.game/x":  "{cut",
		"quartet.journal.a.game/y":  `{"game":{"id":"y","lines":[{"id":"y","played":5}]}}`,
		"quartet.journal.a.game/z":  `{"game":{"id":"z","lines":[{"id":"z"}]},"base":{"moves":-3}}`,
		"quartet.journal.a.erasure": `{"entry":{"value":1}}`,
	}
	d.Open("/credits")
	d.Check("what is left", []any{d.Local.Keys(), len(d.Database.Texts)}, "[[] 0]")
}
