package store_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/app/store"
	"quartet/app/store/storetest"
)

func verify(g *store.Game) error {
	if slices.Contains(g.Moves, "illegal") {
		return errors.New("an illegal move")
	}
	return nil
}

func mustImport(t *testing.T, tab *storetest.Tab, data []byte) store.Report {
	t.Helper()
	report, err := tab.Import(string(data), verify)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func contents(profile *storetest.Profile) string {
	return fmt.Sprint(profile.Local, profile.Archive.Entries)
}

// importTwice imports data, and checks that importing it again changes nothing.
func importTwice(t *testing.T, profile *storetest.Profile, data []byte) store.Report {
	t.Helper()
	report := mustImport(t, profile.Open(), data)
	before := contents(profile)
	if again := mustImport(t, profile.Open(), data); again.Added != 0 || contents(profile) != before {
		t.Errorf("the second import added %d, and changed\n%s\ninto\n%s", again.Added, before, contents(profile))
	}
	return report
}

// sampleExport has a setting, a won game, and a current game with the move "å".
func sampleExport() []byte {
	tab := storetest.NewProfile("id").Open()
	tab.Set("theme", "dark")
	won := newGame("a")
	won.Setup = json.RawMessage(`{"grid":[[2,0],[0,2]]}`)
	win(tab, won)
	play(tab, replace(tab, "b"), "å")
	return tab.Export()
}

func TestImportReadsAFileHoweverItWasSaved(t *testing.T) {
	export := sampleExport()
	var indented bytes.Buffer
	if err := json.Indent(&indented, export, "", "\t"); err != nil {
		t.Fatal(err)
	}
	for what, data := range map[string][]byte{
		"as it is": export,
		"indented": indented.Bytes(),
		"CRLF":     bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")),
		"escaped":  bytes.ReplaceAll(export, []byte("å"), []byte(`\u00e5`)),
	} {
		profile := storetest.NewProfile("other")
		if report := importTwice(t, profile, data); !reflect.DeepEqual(report, store.Report{Added: 2}) {
			t.Errorf("%s: the report is %+v", what, report)
		}
		if got := profile.Open().Export(); !bytes.Equal(got, export) {
			t.Errorf("%s: exported again as %s, want %s", what, got, export)
		}
	}
}

func TestRefusedFileChangesNothing(t *testing.T) {
	export := string(sampleExport())
	var settings []string
	for _, setting := range numbered("s", 300) {
		settings = append(settings, `"`+setting+`":"on"`)
	}
	for text, want := range map[string]error{
		"":              store.ErrNotExport,
		"<html>":        store.ErrNotExport,
		"[]":            store.ErrNotExport,
		`{"games":[]}`:  store.ErrNotExport,
		`{"quartet":1}`: store.ErrNotExport,
		halve(export):   store.ErrCutFile,
		export + export: store.ErrCutFile,

		swap(`"quartet":2`, `"quartet":3`)(export):                  store.ErrNewerFile,
		`{"games":"in a new form","quartet":3}`:                     store.ErrNewerFile,
		swap(`"theme":"dark"`, strings.Join(settings, ","))(export): store.ErrNotExport,
	} {
		profile := archived()
		before := contents(profile)
		if _, err := profile.Open().Import(text, verify); !errors.Is(err, want) || contents(profile) != before {
			t.Errorf("%.40q: got %v, want %v and no change", text, err, want)
		}
	}

	profile := storetest.NewProfile("id")
	profile.Archive.Err = storetest.ErrRefused
	if _, err := profile.Open().Import(export, verify); !errors.Is(err, store.ErrUnsaved) || len(profile.Local) > 0 {
		t.Errorf("with no archive: got %v, and stored %v", err, profile.Local)
	}
}

func TestImportLeavesWhatIsHere(t *testing.T) {
	profile := storetest.NewProfile("other")
	tab, other := profile.Open(), profile.Open()
	other.LoadResults()
	tab.Set("theme", "light")
	play(tab, newGame("mine"), "y")
	importTwice(t, profile, sampleExport())

	checkCurrent(t, tab, "y")
	checkHistory(t, profile, "win, y, å")
	if theme := profile.Open().Setting("theme"); theme != "light" {
		t.Errorf("the theme is %q", theme)
	}
	other.Listen()
	if other.LoadResults(); len(other.Results(name)) != 3 {
		t.Errorf("another tab knows of %d games, want 3", len(other.Results(name)))
	}
}

// twoDevices returns two devices that have the same game open, after the move "x".
func twoDevices(t *testing.T) (here, there *storetest.Profile) {
	here, there = storetest.NewProfile("here"), storetest.NewProfile("there")
	play(here.Open(), newGame("a"), "x")
	mustImport(t, there.Open(), here.Open().Export())
	return here, there
}

// playOn plays in a device's current game, with a clock that is ahead by skew.
func playOn(profile *storetest.Profile, skew int64, moves ...string) {
	tab := profile.Open()
	g := tab.Current(name)
	g.Updated += skew
	tab.Save(play(tab, g, moves...))
}

func TestImportTakesAGameFurtherButNeverBack(t *testing.T) {
	here, there := twoDevices(t)
	playOn(there, 0, "y", "z")
	playOn(here, 1000) // only its clock ran on
	behind := here.Open().Export()
	open := here.Open()
	open.Current(name)

	importTwice(t, here, there.Open().Export())
	checkCurrent(t, open, "x", "y", "z")
	importTwice(t, there, behind)
	checkCurrent(t, there.Open(), "x", "y", "z")
}

func TestSlowImportLeavesMovesPlayedMeanwhile(t *testing.T) {
	here, there := twoDevices(t)
	playOn(there, 0, "y")
	_, err := here.Open().Import(string(there.Open().Export()), func(*store.Game) error {
		playOn(here, 1000, "meanwhile")
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	checkCurrent(t, here.Open(), "x", "meanwhile")
}

func TestGameThatWentTwoWaysIsKeptOnceEachWay(t *testing.T) {
	here, there := twoDevices(t)
	tab := here.Open()
	win(tab, tab.Current(name))
	playOn(there, 1000, "y")

	for range 2 {
		importTwice(t, here, there.Open().Export())
		importTwice(t, there, here.Open().Export())
	}
	checkHistory(t, here, "x win, x y")
	checkCurrent(t, there.Open(), "x", "y")

	tab = there.Open()
	win(tab, tab.Current(name))
	importTwice(t, here, tab.Export())
	checkHistory(t, here, "x win, x y win")
	checkHistory(t, there, "x win, x y win")
}

func TestImportSetsAsideWhatDoesNotOpen(t *testing.T) {
	export := swap(`"å"`, `"illegal"`)(string(sampleExport()))
	export = swap(`"games":[`, `"aside":["two\nlines"],"games":[7, {"format": 3},`)(export)
	profile := storetest.NewProfile("other")
	if report := importTwice(t, profile, []byte(export)); !reflect.DeepEqual(report, store.Report{Added: 1, Aside: 3}) {
		t.Errorf("the report is %+v", report)
	}
	checkHistory(t, profile, "win")

	tab := profile.Open()
	tab.LoadResults()
	aside := asideOf(t, tab.Export())
	if len(aside) != 4 || !slices.Contains(aside, "two\nlines") || !slices.Contains(aside, `{"format":3}`) || tab.Errors != nil {
		t.Errorf("set aside: %q, with the errors %v", aside, tab.Errors)
	}
}

func FuzzImport(f *testing.F) {
	f.Add(sampleExport())
	f.Add(archived().Open().Export())
	f.Fuzz(func(t *testing.T, data []byte) {
		profile := archived()
		before := contents(profile)
		if _, err := profile.Open().Import(string(data), verify); err != nil {
			if contents(profile) != before {
				t.Errorf("refused with %v, but the store has changed", err)
			}
			return
		}
		before = contents(profile)
		if mustImport(t, profile.Open(), data); contents(profile) != before {
			t.Errorf("the second import changed\n%s\ninto\n%s", before, contents(profile))
		}
		if g, err := profile.Open().Find("b"); err != nil || !g.Over {
			t.Errorf("the game that was won is now %+v, %v", g, err)
		}
	})
}

func TestALargeExportComesInPartsThatImportInAnyOrder(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	tab.Set("theme", "dark")
	for _, id := range numbered("g", 9) {
		win(tab, newGame(id))
	}
	play(tab, replace(tab, "last"), "x")
	for _, id := range numbered("bad", 3) {
		profile.Local["quartet.game."+id] = strings.Repeat(id, 100)
	}
	whole := tab.Export()
	if files, _ := tab.Store.Export(len(whole), storetest.Unwatched); len(files) != 1 || !bytes.Equal(files[0], whole) {
		t.Errorf("an export that fits comes as %q", files)
	}

	const limit = 700
	elsewhere := storetest.NewProfile("other")
	parts, _ := tab.Store.Export(limit, storetest.Unwatched)
	for _, part := range slices.Backward(parts) {
		if len(part) > limit {
			t.Errorf("a part has %d bytes", len(part))
		}
		importTwice(t, elsewhere, part)
	}
	if got := elsewhere.Open().Export(); !bytes.Equal(got, whole) {
		t.Errorf("the parts add up to\n%swant\n%s", got, whole)
	}
}
