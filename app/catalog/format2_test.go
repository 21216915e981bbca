package catalog_test

// The files in testdata/format2 hold one player's storage, its export, and links
// of every kind. Like those of format 1, they are never changed.

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"quartet/app/apptest"
)

func TestFormat2LinksOpen(t *testing.T) {
	var links []struct{ What, URL, Shows string }
	readSample(t, "format2/links.json", &links)
	for _, l := range links {
		t.Run(l.What, func(t *testing.T) { newDevice(t).Open(l.URL).Shows(l.Shows) })
	}
}

func TestFormat2StorageOpens(t *testing.T) {
	d := newDevice(t)
	readSample(t, "format2/local.json", &d.Local)
	readSample(t, "format2/archive.json", &d.Archive.Entries)
	readSample(t, "format2/assessments.json", &d.Assessments.Entries)
	checkFormat2(d.Open("/settings"))
}

func TestFormat2ExportOpens(t *testing.T) {
	tab := newDevice(t).Open("/settings")
	report, err := tab.Store.Import(string(readSample(t, "format2/export.json", nil)), tab.Site.Verify)
	if err != nil || report.Aside > 0 {
		t.Fatalf("got %+v, %v", report, err)
	}
	checkFormat2(tab)
}

// checkFormat2 checks that a tab exports all that the sample does, and opens each of its games as it was left.
func checkFormat2(tab *apptest.Tab) {
	d := tab.Device
	var got, want map[string]any
	d.Must(json.Unmarshal(tab.Store.Export(), &got))
	readSample(d, "format2/export.json", &want)
	checkKept(d, "export", got, want)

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
