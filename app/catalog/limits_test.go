package catalog_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/backup"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/rules/game"
)

func repeated(move string, n int) []string { return slices.Repeat([]string{move}, n) }

// tooLarge has a record past each limit, by what its refusal says.
func tooLarge() map[string]game.Record {
	const board = `{"mode":"classic","width":100,"height":100,"mines":10}`
	record := func(name, setup, seed string, moves ...string) game.Record {
		return game.Record{Game: name, Setup: json.RawMessage(setup), Seed: seed, Moves: moves}
	}
	return map[string]game.Record{
		"seed is too long: the limit is 10":      record("twenty48", `{}`, strings.Repeat("a", 5_000_000)),
		"too many moves: the limit is 1000000":   record("twenty48", `{}`, "", repeated("up", 1_300_000)...),
		"too many moves: the limit is 100000.":   record("mines", board, "", repeated("flag 0 0", 400_000)...),
		"the limit is 100 × 100":                 record("mines", strings.Replace(board, "100", "9999", 1), ""),
		"the limit is 6 × 6":                     record("twenty48", `{"size":7}`, ""),
		"options are too large: the limit is 40": record("word", `{"lang":"`+strings.Repeat("a", 1_000_000)+`"}`, ""),
		"move in the game is too long":           record("rps", `{"bestOf":3}`, "", "1"+strings.Repeat(" ", 1_000_000)),
	}
}

// allocated returns the megabytes that f allocates, which bound what it holds at any one time.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) / 1e6
}

func TestLinkPastALimitIsRefusedAndStoresNothing(t *testing.T) {
	for says, record := range tooLarge() {
		d := newDevice(t)
		tab := d.Open("/")
		path := pathOf(tab, record.Game)
		fragment, err := link.Encode(record)
		d.Must(err)
		own := stateOf(tab.Visit(path), record.Game)

		if megabytes := allocated(func() { tab.Visit(path + "#" + fragment) }); megabytes > 70 {
			t.Errorf("%s: %d MB", says, megabytes)
		}
		if page := strings.ReplaceAll(tab.Text(), ",", ""); !strings.Contains(page, says) {
			t.Errorf("the page does not say %q, but %s", says, page)
		}
		d.Check("the game", stateOf(tab, record.Game), own)
		if stored := fmt.Sprint(d.Local.Items, d.Database.Texts); strings.Contains(stored, "challenge") {
			t.Errorf("%s: storage has %.200s", says, stored)
		}
	}
}

func TestGamePastALimitIsNamedAndTheOthersComeIn(t *testing.T) {
	source := newDevice(t).Open("/2048").Play("twenty48", "left", "up")
	copyOf := func(id string) saved.Attempt {
		a := source.Device.Exported()[0]
		a.ID = id
		return a
	}
	for says, record := range tooLarge() {
		bad := copyOf("seventh")
		bad.Record, bad.Played, bad.Log = record, 0, saved.Log{}
		games := []saved.Game{saved.GameOf(bad)}
		for i := range 6 {
			games = slices.Insert(games, i%2, saved.GameOf(copyOf(fmt.Sprint("good-", i))))
		}

		tab := importByPage(newDevice(t).Open("/settings"), saved.Encode(map[string]any{"quartet": backup.Format, "games": games}))
		tab.Shows("Imported 6 games. Left out: " + i18n.T(record.Game+".title") + ", 2026-03-01 (seventh).")
		if page := strings.ReplaceAll(tab.Text(), ",", ""); !strings.Contains(page, says) {
			t.Errorf("the page does not say %q, but %s", says, page)
		}
		tab.Device.Check("games stored", len(tab.Device.Exported()), 6)
	}
}

// importByPage imports a file as the settings page does.
func importByPage(tab *apptest.Tab, file []byte) *apptest.Tab {
	tab.Site.Backup().Import(func(context.Context) (*io.SectionReader, error) { return apptest.FileOf(file), nil })
	tab.Device.Settle()
	return tab
}

func importInto(tab *apptest.Tab, file []byte) error {
	_, err := tab.Import(file)
	return err
}

func TestLargestBoardGoesByLinkAndFile(t *testing.T) {
	tab := newDevice(t).Open("/")
	tab.Await("mines.start", `{"mode":"classic","width":100,"height":100,"mines":2000,"noGuess":false,"seed":"`+strings.Repeat("s", 1000)+`"}`)
	want := stateOf(tab.Play("mines", "open 50 50"), "mines")
	url := apptest.Decode[string](tab, "mines.link")
	tab.Device.Check("the link", stateOf(newDevice(t).Open(url+")."), "mines"), want)

	elsewhere := newDevice(t).Open("/")
	tab.Device.Must(importInto(elsewhere, tab.Export()))
	tab.Device.Check("the file", stateOf(elsewhere.Visit("/mines"), "mines"), want)
	elsewhere.Visit(url[:len(url)-40]).Shows("cut short")
}
