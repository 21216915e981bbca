package catalog_test

// The files in testdata/format2 hold one player's storage, its export, and links
// of every kind. Like those of format 1, they are never changed.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/store/storetest"
)

func TestFormat2LinksOpen(t *testing.T) {
	var links []struct{ What, URL, Shows string }
	readSample(t, "format2/links.json", &links)
	for _, l := range links {
		t.Run(l.What, func(t *testing.T) { newDevice(t).Open(allMoves(l.URL)).Shows(l.Shows) })
	}
}

func TestFormat2StorageOpens(t *testing.T) {
	d := newDevice(t)
	readSample(t, "format2/local.json", &d.Local.Items)
	readArchive(t, "format2/archive.json", &d.Archive, &d.Lines)
	readArchive(t, "format2/assessments.json", &d.Assessments, new(storetest.Database))
	checkFormat2(d.Open("/settings"))
	d.Open("/stats").Device.Wait(time.Minute)
	again := assessments(d)
	if again == 0 {
		t.Error("the assessments of an earlier coach were taken for today's")
	}
	d.Open("/stats").Device.Wait(time.Minute)
	d.Check("assessments after another visit", assessments(d), again)
}

func TestFormat2ExportOpens(t *testing.T) {
	tab := newDevice(t).Open("/settings")
	report, err := tab.Import(readSample(t, "format2/export.json", nil))
	if err != nil || report.Aside > 0 {
		t.Fatalf("got %+v, %v", report, err)
	}
	checkFormat2(tab)
}

// checkFormat2 checks that a tab exports all that the sample does, and opens each of its games as it was left.
func checkFormat2(tab *apptest.Tab) {
	d := tab.Device
	var got struct {
		Entries map[string]saved.Entry
		Games   []struct{ Lines []map[string]any }
	}
	var want struct {
		Settings, Current, Slots map[string]string
		Puzzles, Games           []map[string]any
	}
	d.Must(json.Unmarshal(tab.Export(), &got))
	readSample(d, "format2/export.json", &want)
	entry := func(name string) (value any) {
		d.Must(json.Unmarshal(got.Entries[name].Value, &value))
		return value
	}
	slot := func(name string) saved.Slot {
		s, _ := tab.Store.Slots().Get(name)
		return s
	}

	for name, value := range want.Settings {
		d.Check("the setting "+name, entry("settings/"+name), value)
	}
	for _, puzzle := range want.Puzzles {
		checkKept(d, "a puzzle", entry(fmt.Sprint("puzzles/", puzzle["id"])), puzzle)
	}
	for name, id := range want.Current {
		d.Check("the game last shown of "+name, saved.Root(slot(store.ShownSlot(name)).ID), id)
	}
	d.Check("games", len(got.Games), len(want.Games))
	for i, g := range want.Games {
		for name, id := range want.Slots {
			if id == g["id"] {
				d.Check("the slot "+name, []any{saved.Root(slot(name).ID), slot(name).Previous}, []any{id, cmp.Or[any](g["previous"], "")})
			}
		}
		if effort, counted := g["effort"].(map[string]any); counted {
			g["detail"] = fmt.Sprintf("%v-%v-%v", effort["work"], effort["clicks"], cmp.Or[any](effort["flags"], 0))
		}
		delete(g, "effort")
		delete(g, "previous")
		checkKept(d, fmt.Sprint(g["id"]), got.Games[i].Lines[0], g)
	}

	var games []struct {
		ID, Game string
		State    state
	}
	readSample(d, "format2/games.json", &games)
	for _, g := range games {
		g.State.check(tab.Visit(pathOf(tab, g.Game)+"?game="+g.ID), g.ID, g.Game)
	}
}

// checkKept fails unless got has all the JSON of want. It may have more fields, and a later version number.
func checkKept(t testing.TB, path string, got, want any) {
	t.Helper()
	wantFields, isObject := want.(map[string]any)
	wantItems, isArray := want.([]any)
	gotFields, _ := got.(map[string]any)
	gotItems, _ := got.([]any)
	switch {
	case isObject:
		for name, field := range wantFields {
			if name != "quartet" && name != "format" {
				checkKept(t, path+"."+name, gotFields[name], field)
			}
		}
	case isArray && len(gotItems) == len(wantItems):
		for i, item := range wantItems {
			checkKept(t, fmt.Sprintf("%s[%d]", path, i), gotItems[i], item)
		}
	case !reflect.DeepEqual(got, want):
		t.Errorf("%s is %v, want %v", path, got, want)
	}
}
