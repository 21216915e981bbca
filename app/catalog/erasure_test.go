package catalog_test

import (
	"maps"
	"testing"
	"time"
)

func TestJournalOfATabThatHasNotHeardOfAnErasureBringsNothingBack(t *testing.T) {
	d := newDevice(t)
	frozen := circle(d.Open("/2048"), 3)
	frozen.Asleep = true
	erase(d.Open("/settings"))
	d.DatabaseHangs = true // so that it is closed before it can commit
	frozen.Play("twenty48", "left", "down").Close()
	d.Check("games", len(d.Exported()), 0)
}

func TestTabThatStartedWithoutTheDatabaseBringsNothingBack(t *testing.T) {
	d := newDevice(t)
	d.Database.Down = true
	early := circle(d.Open("/2048"), 3)
	d.Database.Down = false
	early.Asleep = true
	erase(d.Open("/settings"))
	d.Wait(time.Minute)
	d.Check("games", len(d.Exported()), 0)
}

func TestTabsThatAreRestoredTogetherBringNothingBack(t *testing.T) {
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 3)
	onDisk := maps.Clone(d.Local.Items)
	erase(tab.Visit("/settings"))
	d.Kill(onDisk)

	d.DatabaseHangs = true // until both have read the journal
	d.Open("/")
	second := d.Open("/2048")
	d.DatabaseHangs = false
	d.Settle()
	d.Check("games", len(d.Exported()), 0)
	d.Check("moves after a reload", movesOf(circle(second, 2).Reload()), 2)
}

func TestMovesAfterAFailedEraseAreKept(t *testing.T) {
	d := newDevice(t)
	erase(d.Open("/settings")).Close()
	d.Database.Down = true
	tab := circle(erase(d.Open("/settings")).Visit("/2048"), 3)
	d.Database.Down = false
	d.Check("moves", movesOf(tab.Reload()), 3)
}

func TestJournalWorksAfterTheBrowserHasDroppedAnErasedDatabase(t *testing.T) {
	d := newDevice(t)
	erase(d.Open("/settings")).Close()
	d.Database.Texts = nil
	tab := d.Open("/2048")
	d.Database.Full = true
	d.Check("moves", movesOf(circle(tab, 3).Reload()), 3)
}
