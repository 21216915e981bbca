package catalog_test

// The files in testdata/format3 hold one player's storage, its export, and links
// of every kind. Like those of the earlier formats, they are never changed.

import (
	"encoding/json"
	"fmt"
	"testing"

	"quartet/app/apptest"
)

func TestFormat3LinksOpen(t *testing.T) {
	var links []struct{ What, URL, Shows string }
	readSample(t, "format3/links.json", &links)
	for _, l := range links {
		t.Run(l.What, func(t *testing.T) { newDevice(t).Open(l.URL).Shows(l.Shows) })
	}
}

func TestFormat3StorageOpens(t *testing.T) {
	d := newDevice(t)
	readSample(t, "format3/local.json", &d.Local.Items)
	readSample(t, "format3/database.json", &d.Database.Texts)
	checkFormat3(d.Open("/settings"))
}

func TestFormat3ExportOpens(t *testing.T) {
	tab := newDevice(t).Open("/settings")
	report, err := tab.Import(readSample(t, "format3/export.json", nil))
	if err != nil || report.Aside > 0 {
		t.Fatalf("got %+v, %v", report, err)
	}
	checkFormat3(tab)
}

// checkFormat3 checks that a tab exports all that the sample does, and that its pages have the player's games and friends.
func checkFormat3(tab *apptest.Tab) {
	d := tab.Device
	var got, want struct {
		Entries map[string]any
		Games   []map[string]any
	}
	d.Must(json.Unmarshal(tab.Export(), &got))
	readSample(d, "format3/export.json", &want)
	checkKept(d, "the entries", got.Entries, want.Entries)
	byID := map[any]any{}
	for _, g := range got.Games {
		byID[g["id"]] = g
	}
	for _, g := range want.Games {
		checkKept(d, fmt.Sprint(g["id"]), byID[g["id"]], g)
	}

	d.Check("the daily word", dailyFigures(tab, "word"), figuresOf(2, 2, 42, 42))
	d.Check("friends", friendsOf(tab, `"word"`), "Bo won 4 false")
	d.Check("friends at Wordle", friendsOf(tab, `"wordle"`, `"2024-11-04"`), "Cy won 3 false")
	tab.Visit("/practice").Shows("Lessons passed: 1 of 10")

	var games []struct {
		Address, Game string
		State         state
	}
	readSample(d, "format3/games.json", &games)
	for _, g := range games {
		g.State.check(tab.Visit(g.Address), g.Address, g.Game)
	}
}
