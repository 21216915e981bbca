package catalog_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/store"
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
		if stored := fmt.Sprint(d.Local, d.Archive.Entries); strings.Contains(stored, "challenge") {
			t.Errorf("%s: storage has %.200s", says, stored)
		}
	}
}

func TestFilePastALimitIsRefusedAndStoresNothing(t *testing.T) {
	source := newDevice(t).Open("/2048").Play("twenty48", "left", "up")
	var file map[string]any
	source.Device.Must(json.Unmarshal(exportOf(source), &file))
	good := source.Device.Exported()[0]
	var games []*store.Game // more than are stored in one batch
	for i := range 1500 {
		games = append(games, good.Copy(fmt.Sprint("good-", i)))
	}
	for says, record := range tooLarge() {
		bad := good.Copy("bad")
		bad.Record, bad.Played = record, 0
		file["games"] = append(games, bad)
		text, _ := json.Marshal(file)

		tab := newDevice(t).Open("/settings")
		if err := importInto(tab, text); !errors.As(err, new(*limit.Error)) {
			t.Errorf("%s: got %v", says, err)
		}
		tab.Device.Check("stored", fmt.Sprint(len(tab.Device.Exported()), len(tab.Device.Archive.Entries)), "0 0")
	}
}

func exportOf(tab *apptest.Tab) []byte { return tab.Store.Export() }

func importInto(tab *apptest.Tab, file []byte) error {
	_, err := tab.Store.Import(string(file), tab.Site.Verify)
	return err
}

func TestLargestBoardGoesByLinkAndFile(t *testing.T) {
	tab := newDevice(t).Open("/")
	tab.Await("mines.start", `{"mode":"classic","width":100,"height":100,"mines":2000,"noGuess":false,"seed":"`+strings.Repeat("s", 1000)+`"}`)
	want := stateOf(tab.Play("mines", "open 50 50"), "mines")
	url := apptest.Decode[string](tab, "mines.link")
	tab.Device.Check("the link", stateOf(newDevice(t).Open(url+")."), "mines"), want)

	elsewhere := newDevice(t).Open("/")
	tab.Device.Must(importInto(elsewhere, exportOf(tab)))
	tab.Device.Check("the file", stateOf(elsewhere.Visit("/mines"), "mines"), want)
	elsewhere.Visit(url[:len(url)-40]).Shows("cut short")
}
