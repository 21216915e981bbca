package catalog_test

// The files in testdata/format1 are what the first release writes. Players keep
// such saves, links and files, so every later version must open them as they
// are: add samples for a new format, and never change these.

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"quartet/app/link"
	"quartet/app/referee"
	"quartet/app/store"
	"quartet/app/store/storetest"
)

func readSample(t testing.TB, name string, into any) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "format1", name))
	if err == nil && into != nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A state is the console's view of a game. Later versions may add to it.
type state map[string]any

func (want state) check(t *testing.T, what string, at referee.Position) {
	t.Helper()
	var got state
	must(t, json.Unmarshal([]byte(stateOf(t, at)), &got))
	for key := range want {
		if !reflect.DeepEqual(got[key], want[key]) {
			t.Errorf("%s: %s is %v, want %v", what, key, got[key], want[key])
		}
	}
}

type linkSample struct {
	Fragment string
	State    state
}

func linkSamples(t testing.TB) (samples []linkSample) {
	readSample(t, "links.json", &samples)
	return samples
}

func TestSampleLinksOpen(t *testing.T) {
	for _, sample := range linkSamples(t) {
		record, err := link.Decode(sample.Fragment)
		must(t, err)
		table := openTable(storetest.NewProfile("id"), record.Game)
		must(t, table.Open(record, true))
		sample.State.check(t, sample.Fragment, table.Position())
	}
}

func TestSampleStorageOpens(t *testing.T) {
	profile := storetest.NewProfile("id")
	readSample(t, "local.json", &profile.Local)
	readSample(t, "archive.json", &profile.Archive.Entries)
	checkSampleGames(t, profile)
}

func TestSampleExportOpens(t *testing.T) {
	profile := storetest.NewProfile("id")
	report, err := profile.Open().Import(readSample(t, "export.json", nil), verify)
	if err != nil || report.Aside > 0 {
		t.Fatalf("got %+v, %v", report, err)
	}
	checkSampleGames(t, profile)
}

// checkSampleGames checks that a profile has what the samples of storage and export both hold.
func checkSampleGames(t *testing.T, profile *storetest.Profile) {
	var want []struct {
		Result  store.Result
		Current bool
		State   state
	}
	readSample(t, "games.json", &want)
	tab := profile.Open()
	tab.LoadResults()
	for _, sample := range want {
		id, name := sample.Result.ID, sample.Result.Game
		g, err := tab.Find(id)
		must(t, err)
		line, err := referee.Resume(rulesOf(name), g)
		must(t, err)
		sample.State.check(t, id, line.At(g.Played))
		if g.Result() != sample.Result || line.At(g.Played).Outcome() != sample.Result.Outcome {
			t.Errorf("%s has the result %+v, want %+v", id, g.Result(), sample.Result)
		}
		listed := slices.ContainsFunc(tab.Results(name), func(r *store.Result) bool { return *r == sample.Result })
		if current := tab.Current(name).ID == id; current != sample.Current || !current && !listed {
			t.Errorf("%s: current is %t, and in the results %t", id, current, listed)
		}
	}
	if tab.Setting("theme") != "dark" || tab.Troubles != nil {
		t.Errorf("the theme is %q, with the troubles %v", tab.Setting("theme"), tab.Troubles)
	}
}
