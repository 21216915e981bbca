package catalog_test

// The files in testdata/format1 are what the first release writes. Players keep
// such saves, links and files, so every later version must open them as they
// are: add samples for a new format, and never change these.

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/store/storetest"
)

func readSample(t testing.TB, name string, into any) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err == nil && into != nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// readArchive puts a sample of a database with documents and lines into two.
func readArchive(t testing.TB, name string, documents, lines *storetest.Database) {
	var entries map[string]struct{ Line, Document string }
	readSample(t, name, &entries)
	documents.Texts, lines.Texts = map[string]string{}, map[string]string{}
	for id, e := range entries {
		documents.Texts[id], lines.Texts[id] = e.Document, e.Line
	}
}

// A state is the console's view of a game. Later versions may add to it.
type state map[string]any

func (want state) check(tab *apptest.Tab, what, name string) {
	t := tab.Device
	t.Helper()
	got := apptest.Decode[state](tab, name+".state")
	for key := range want {
		// A sample's state follows from its moves, so it lacks what was typed and the clock.
		if key != "draft" && key != "seconds" && !reflect.DeepEqual(got[key], want[key]) {
			t.Errorf("%s: %s is %v, want %v", what, key, got[key], want[key])
		}
	}
}

type linkSample struct {
	Fragment string
	State    state
}

func linkSamples(t testing.TB) (samples []linkSample) {
	readSample(t, "format1/links.json", &samples)
	return samples
}

func pathOf(tab *apptest.Tab, name string) string { return tab.Site.Entry(name).Info().Path }

func TestSampleLinksOpen(t *testing.T) {
	tab := newDevice(t).Open("/")
	for _, sample := range linkSamples(t) {
		record, err := link.Decode(sample.Fragment)
		tab.Device.Must(err)
		sample.State.check(tab.Visit(pathOf(tab, record.Game)+"#"+sample.Fragment), sample.Fragment, record.Game)
	}
}

// sampleDevice returns a device with the samples in its storage.
func sampleDevice(t *testing.T) *apptest.Device {
	d := newDevice(t)
	d.SetClock(time.Date(2026, 12, 25, 18, 0, 0, 0, time.UTC))
	readSample(t, "format1/local.json", &d.Local.Items)
	readArchive(t, "format1/archive.json", &d.Archive, &d.Lines)
	return d
}

func TestSampleStorageOpens(t *testing.T) { checkSampleGames(sampleDevice(t)) }

func TestSampleExportOpens(t *testing.T) {
	d := newDevice(t)
	d.SetClock(time.Date(2026, 12, 25, 18, 0, 0, 0, time.UTC))
	tab := d.Open("/settings")
	report, err := tab.Import(readSample(t, "format1/export.json", nil))
	if err != nil || report.Aside > 0 {
		t.Fatalf("got %+v, %v", report, err)
	}
	checkSampleGames(d)
}

// A first visit with the new version, which opens games of every purpose, is killed before each of its transactions in turn.
func TestMigrationThatIsCutOffLosesNothing(t *testing.T) {
	for allowed, cut := 0, true; cut; allowed++ {
		d, transactions := sampleDevice(t), 0
		onDisk := maps.Clone(d.Local.Items)
		databases := []*storetest.Database{&d.Database, &d.Archive, &d.Lines, &d.Assessments, &d.Checkpoints}
		for _, db := range databases {
			db.Before = func(bool) {
				transactions++
				db.Down = transactions > allowed
			}
		}
		d.Open("/2048?daily").Visit("/2048").Visit("/mines?mode=campo").Visit("/mines?mode=classic").Visit("/word")
		cut = transactions > allowed
		d.Kill(onDisk)
		for _, db := range databases {
			db.Before, db.Down = nil, false
		}

		d.Open("/mines?mode=classic").Close()
		checkSampleGames(d)
		if t.Failed() {
			t.Fatalf("cut off after %d transactions", allowed)
		}
	}
}

// checkSampleGames checks that a device has what the samples of storage and export both hold.
func checkSampleGames(d *apptest.Device) {
	var samples []struct {
		Result  saved.Result
		Current bool
		State   state
	}
	readSample(d, "format1/games.json", &samples)
	tab := d.Open("/")
	for _, sample := range samples {
		if name := sample.Result.Game; sample.Current {
			sample.State.check(tab.Visit(pathOf(tab, name)), "the free game of "+name, name)
		}
	}
	d.Check("what was typed", apptest.Decode[state](tab, "word.state")["draft"], "ÞO")
	for _, sample := range samples {
		want := sample.Result
		var found saved.Attempt
		tab.Wait(func(ctx context.Context) {
			var err error
			found, err = tab.Store.Find(ctx, want.ID)
			d.Must(err)
		})
		got := found.Result()
		if !slices.Contains(tab.Results(want.Game), got) {
			d.Fatalf("%s is not in the history", want.ID)
		}
		got.ID = want.ID // a daily game has the id that every device derives
		if !want.Over {  // its clock runs while it is shown
			got.Updated = want.Updated
		}
		want.Purpose, want.Detail = got.Purpose, got.Detail // format 1 had neither
		d.Check("the result", got, want)
		sample.State.check(tab.Visit(pathOf(tab, want.Game)+"?game="+want.ID), want.ID, want.Game)
	}
	d.Check("the theme", tab.Store.Setting("theme"), "dark")
	tab.Lacks("damaged")
}

// format1 stores a game of 2048 as the first release does while it is the current one.
func format1(d *apptest.Device, id, fields string) {
	d.Must(d.Local.Set("quartet.current.twenty48", id))
	d.Local.Items["quartet.game."+id] = `{"format":1,"id":"` + id + `","game":"twenty48","setup":{"size":5},"moves":["left"],"played":1,` +
		`"mode":"5","status":"playing","score":0,"began":"2026-03-01",` + fields + `}`
}

func TestGamesOfFormat1AreWhereTheirPlayerWouldLook(t *testing.T) {
	d := newDevice(t)
	format1(d, "own", `"seed":"own","updated":1`)
	d.Archive.Texts = map[string]string{"own": d.Local.Items["quartet.game.own"]}
	delete(d.Local.Items, "quartet.game.own")
	format1(d, "day", `"seed":"daily 2026-03-01","updated":2,"daily":"2026-03-01","previous":"own"`)

	tab := d.Open("/2048")
	d.Check("the bare path", recordOf(tab, "twenty48").Seed, "own")
	daily := recordOf(tab.Visit("/").Click("daily-twenty48"), "twenty48")
	d.Check("today's game", fmt.Sprint(daily.Seed, daily.Moves), "daily 2026-03-01[left]")

	d = newDevice(t)
	format1(d, "pal", `"seed":"pal","updated":1,"linked":true,"assisted":true`)
	d.Check("a friend's game", recordOf(d.Open("/2048").Click("take-back"), "twenty48").Seed, "pal")
}

func TestGameThatAnOldTabPlaysMeanwhileIsKept(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/2048").Play("twenty48", "left", "up", "right")
	state := stateOf(tab, "twenty48")
	format1(d, "old", `"seed":"old","updated":9000000000000`)

	tab = tab.Reload()
	d.Check("the game played last", recordOf(tab, "twenty48").Seed, "old")
	d.Check("the other", stateOf(tab.Visit("/stats?game=twenty48&mode=4").Click("open-"), "twenty48"), state)
}
