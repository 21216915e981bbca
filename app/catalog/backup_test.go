package catalog_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/backup"
	"quartet/app/saved"
	"quartet/app/store"
)

// backUp returns the one file that a tab exports.
func backUp(tab *apptest.Tab) (name string, text []byte) {
	tab.Site.Backup().Export()
	tab.Device.Settle()
	name = slices.Collect(maps.Keys(tab.Device.Saved))[0]
	return name, tab.Device.Saved[name]
}

func erase(tab *apptest.Tab) *apptest.Tab {
	tab.Site.Backup().Erase()
	tab.Device.Settle()
	return tab
}

// manyGames returns an export with so many won word games, whose ids are in another order than their times.
func manyGames(t *testing.T, n int) []byte {
	won := winWord(newDevice(t).Open("/word"), "xylem").Device.Exported()[0]
	games := make([]saved.Game, n)
	for i := range games {
		won.ID = saved.DeriveID("game", strconv.Itoa(i))
		won.Updated -= 1000
		games[i] = saved.GameOf(won)
	}
	return saved.Encode(map[string]any{"quartet": backup.Format, "games": games})
}

// exchange imports each tab's export into the other.
func exchange(a, b *apptest.Tab) {
	first, second := a.Export(), b.Export()
	a.Device.Must(importInto(a, second))
	b.Device.Must(importInto(b, first))
}

func TestDailyGameFinishedOnTwoDevicesCountsOnce(t *testing.T) {
	for _, lostFirst := range []bool{false, true} {
		phone, laptop := newDevice(t), newDevice(t)
		later, counted := phone, "Won · 2/6"
		if lostFirst {
			later, counted = laptop, "Lost · X/6"
		}
		later.Wait(time.Hour)
		tabs := []*apptest.Tab{loseWord(phone.Open("/word?daily")), winWord(laptop.Open("/word?daily"), "quaff")}
		exchange(tabs[0], tabs[1])

		phone.Check("the games", string(saved.Encode(phone.Exported())), string(saved.Encode(laptop.Exported())))
		phone.Check("lines", len(phone.Exported()), 2)
		for _, tab := range tabs {
			tab.Visit("/stats?game=word").Shows("Played 1").Visit("/").Shows("Word game " + counted)
			tab.Device.Check("a streak", strings.Contains(tab.Text(), "1-day streak"), !lostFirst)
		}
	}
}

func TestImportTakesAGameFurtherButNeverBack(t *testing.T) {
	there, here := circle(newDevice(t).Open("/2048"), 3), newDevice(t).Open("/2048")
	early := there.Export()
	there.Await("twenty48.undo")
	there.Await("twenty48.undo")
	late := there.Play("twenty48", "up", "right", "up", "left").Export()

	for i, c := range []struct {
		file  []byte
		added int
	}{{early, 1}, {late, 1}, {early, 0}, {late, 0}} {
		report, err := here.Import(c.file)
		here.Device.Check(fmt.Sprint("import ", i), []any{report.Added, err}, []any{c.added, nil})
	}
	here.Device.Check("the game", stateOf(here.Reload(), "twenty48"), stateOf(there, "twenty48"))
	here.Device.Check("lines", len(here.Device.Exported()), 1)
}

func TestImportLeavesTheGameUnderWay(t *testing.T) {
	here := circle(newDevice(t).Open("/2048"), 2)
	own := stateOf(here, "twenty48")
	here.Device.Must(importInto(here, circle(newDevice(t).Open("/2048"), 9).Export()))
	here.Device.Check("the free game", stateOf(here.Reload(), "twenty48"), own)
	here.Device.Check("games", len(here.Device.Results("twenty48")), 2)
}

func TestResultWithoutMovesCountsUntilThereIsAFullerOne(t *testing.T) {
	d := newDevice(t)
	result := winWord(newDevice(t).Open("/word?daily"), "xylem").Results("word")[0]
	result.Source = "link"
	friends := result
	friends.Player, friends.Played = "ada", 5

	tab := d.Open("/")
	tab.Store.Add(saved.Game{ID: result.ID, Reports: []saved.Report{{Result: friends}}})
	tab.Shows("Word game New today")
	tab.Store.Add(saved.Game{ID: result.ID, Reports: []saved.Report{{Result: result}}})
	tab = tab.Reload().Shows("Word game Won · 2/6 1-day streak").Visit("/stats?game=word").Shows("Played 1")

	other := newDevice(t).Open("/")
	d.Must(importInto(other, tab.Export()))
	other.Shows("Word game Won · 2/6")
	tab.Store.Add(saved.Game{ID: result.ID, Reports: []saved.Report{{Result: result, Stamp: saved.Stamp{Edited: 1, Removed: true}}}})
	d.Must(importInto(tab, other.Export()))
	tab.Visit("/").Shows("Word game New today")

	d.Must(importInto(other, winWord(newDevice(t).Open("/word?daily")).Export()))
	other.Shows("Won · 1/6").Visit("/stats?game=word").Shows("Played 1")
}

func TestWhatThePageHasCalledDoneOutlastsAKill(t *testing.T) {
	there := lose(newDevice(t), "twenty48")
	there.Store.Set("theme", "dark")
	d := newDevice(t)
	tab := importByPage(d.Open("/settings"), there.Export()).Shows("Imported 1 game. Imported 1 puzzle.")
	d.Kill(nil)
	tab = tab.Reload()
	d.Check("after the import", []any{len(tab.Site.Practice().Puzzles()), tab.Store.Setting("theme"), d.Local.Get("quartet.setting.theme")}, []any{1, "dark", "dark"})

	circle(again(tab.Visit("/2048")), 3) // which is in the journal, and in no database
	format1(d, "old", `"seed":"old","updated":1`)
	onDisk := maps.Clone(d.Local.Items)
	erase(tab.Visit("/settings")).Shows("Everything is erased")
	d.Kill(onDisk)
	tab = tab.Reload()
	d.Check("after erasing", []any{len(d.Exported()), len(tab.Site.Practice().Puzzles()), tab.Store.Setting("theme")}, []any{0, 0, ""})
}

func TestTabThatHasNotHeardOfAnErasureBringsNothingBack(t *testing.T) {
	d := newDevice(t)
	frozen := circle(d.Open("/2048"), 3)
	frozen.Asleep = true
	erase(d.Open("/settings"))
	frozen.Play("twenty48", "left", "down").Device.Wait(time.Minute)
	d.Check("games", len(d.Exported()), 0)
	d.Check("moves on its page", movesOf(frozen), 0)
}

func TestPartialExportSaysSoAndStopsTheErase(t *testing.T) {
	d := newDevice(t)
	tab := circle(again(circle(d.Open("/2048"), 3)), 3).Visit("/settings").Shows("You have not exported them")
	d.Database.Down = true
	name, file := backUp(tab)
	d.Check("the file", []any{name, bytes.Count(file, []byte(`"lines"`))}, []any{"quartet-2026-03-01-partial.json", 2})
	d.Database.Down = false
	d.Wait(time.Minute)
	erase(tab.Shows("only your latest games").Shows("You have not exported them")).Shows("Nothing is erased")
	d.Check("games", len(d.Exported()), 2)

	d.ClosesSheet = true
	backUp(tab)
	erase(tab.Shows("export was cancelled")).Shows("Nothing is erased")

	d.ClosesSheet = false
	backUp(tab)
	erase(tab.Shows("Last export begun: 2026-03-01"))
	d.Check("games after the erase", len(d.Exported()), 0)
}

func TestImportOffersSettingsThatDiffer(t *testing.T) {
	there := newDevice(t).Open("/settings")
	there.Store.Set("theme", "dark")
	there.Store.Set("palette", "contrast")

	d := newDevice(t)
	tab := d.Open("/settings")
	tab.Store.Set("theme", "light")
	importByPage(tab, there.Export()).Shows("other settings than yours")
	d.Check("before", tab.Store.Setting("theme")+" "+tab.Store.Setting("palette"), "light contrast")
	tab.Site.Backup().TakeSettings()
	tab.Lacks("Use the file’s settings").Shows("now in use")
	d.Kill(nil)
	d.Check("after", tab.Reload().Store.Setting("theme"), "dark")
}

func TestCancelledImportKeepsWhatItHasAndCanBeFinished(t *testing.T) {
	const games = 3000
	d, file := newDevice(t), manyGames(t, games)
	tab := d.Open("/settings")
	var report backup.Report
	var err error
	tab.Wait(func(ctx context.Context) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		report, err = tab.Site.Import(ctx, apptest.FileOf(file), func(_ context.Context, done float64) {
			if done > 0.7 {
				cancel()
			}
		})
	})
	if err == nil || report.Added == 0 || report.Added == games || tab.Store.Tally("word", "en-5").Played != report.Added {
		t.Fatalf("got %+v, %v, with %d games stored", report, err, len(d.Results("word")))
	}
	rest, err := tab.Import(file)
	d.Must(err)
	d.Check("games in all", []int{report.Added + rest.Added, len(d.Exported())}, []int{games, games})
}

func TestLargeExportComesInPartsThatImportInAnyOrder(t *testing.T) {
	there := newDevice(t).Open("/settings")
	file := bytes.Replace(manyGames(t, 60), []byte(`{"games"`), []byte(`{"aside":["one","two"],"games"`), 1)
	there.Device.Must(importInto(there, file))
	const limit = 5000
	var files apptest.Files
	there.Wait(func(ctx context.Context) {
		there.Device.Must(backup.Export(ctx, there.Store, &files, limit, apptest.Unwatched))
	})

	here := newDevice(t).Open("/settings")
	for _, part := range slices.Backward(files.Texts) {
		here.Device.Check("it is within the limit", len(part) <= limit, true)
		here.Device.Must(importInto(here, part))
	}
	here.Device.Check("there are parts", len(files.Texts) > 3, true)
	here.Device.Check("exported again", string(here.Export()), string(there.Export()))
}

func TestImportReadsAFileHoweverItWasSaved(t *testing.T) {
	file := lose(newDevice(t), "twenty48").Export()
	var indented bytes.Buffer
	var fields map[string]any
	if err := errors.Join(json.Indent(&indented, file, "", "\t"), json.Unmarshal(file, &fields)); err != nil {
		t.Fatal(err)
	}
	for how, text := range map[string][]byte{
		"indented, on Windows":     bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")),
		"with its fields in order": saved.Encode(fields),
		"after blank lines":        append([]byte("\n\n "), file...),
	} {
		tab := newDevice(t).Open("/settings")
		report, err := tab.Import(text)
		tab.Device.Check(how, []any{report.Added, report.Puzzles, report.Aside, err}, []any{1, 1, 0, nil})
		report, err = tab.Import(file)
		tab.Device.Check(how+", and then as it was", []any{report.Added, err, len(tab.Device.Exported()), len(tab.Site.Practice().Puzzles())}, []any{0, nil, 1, 1})
	}
}

func TestRefusedFileChangesNothing(t *testing.T) {
	file := string(circle(newDevice(t).Open("/2048"), 3).Export())
	for text, want := range map[string]error{
		"":                            backup.ErrNotExport,
		"[]":                          backup.ErrNotExport,
		`{"quartet":3}`:               backup.ErrNotExport,
		`{"quartet":3,"games":7}`:     backup.ErrNotExport,
		`{"games":[]}`:                backup.ErrNotExport,
		file[:len(file)-5]:            backup.ErrCutFile,
		file + file:                   backup.ErrCutFile,
		`{"quartet":4,"games":[{}]}`:  backup.ErrNewerFile,
		`{"quartet":4,"entries":[7]}`: backup.ErrNewerFile,
	} {
		d := newDevice(t)
		if _, err := d.Open("/settings").Import([]byte(text)); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", text, err, want)
		}
		d.Check("what is stored", d.Database.Texts, map[string]string{})
	}
}

func TestImportSetsAsideWhatDoesNotOpen(t *testing.T) {
	file := string(lose(newDevice(t), "twenty48").Export())
	for what, change := range map[string][2]string{
		"an illegal move":       {`"moves":["`, `"moves":["in`},
		"an unknown game":       {`"lines":[{"id":"`, `"lines":[{"id":"other`},
		"too few moves":         {`"played":`, `"played":9`},
		"replaced moves astray": {`"played":`, `"replaced":[{"after":9,"moves":["up"]}],"played":`},
		"a puzzle with no box":  {`"mistake":`, `"tried":"2026-03-01","mistake":`},
	} {
		tab := newDevice(t).Open("/settings")
		report, err := tab.Import([]byte(strings.Replace(file, change[0], change[1], 1)))
		tab.Device.Check(what, []any{report.Added + report.Puzzles, report.Aside, err}, []any{1, 1, nil})
		var again struct{ Aside []string }
		tab.Device.Must(json.Unmarshal(tab.Export(), &again))
		tab.Device.Check(what+" is exported again", len(again.Aside) == 1 && strings.Contains(again.Aside[0], change[1]), true)
	}
}

func TestDamagedRecordIsKeptAndAnImportMendsIt(t *testing.T) {
	d := newDevice(t)
	tab := winWord(d.Open("/word"))
	file, id := tab.Export(), d.Exported()[0].ID
	d.Database.Texts["game/"+id] = "{broken"

	tab = tab.Reload().Shows("is damaged").Visit("/stats?game=word").Shows("Played 1")
	d.Check("the export has it", bytes.Contains(tab.Export(), []byte(`"aside":["{broken"]`)), true)
	d.Must(importInto(tab, file))
	tab.Shows("Played 1").Visit("/word?view=moves&review=" + id).Shows("After 1 move")
	d.Check("the export has it still", bytes.Contains(tab.Export(), []byte(`"aside":["{broken"]`)), true)
}

func FuzzImport(f *testing.F) {
	f.Add(readSample(f, "format1/export.json", nil))
	f.Add(readSample(f, "format2/export.json", nil))
	f.Add(lose(newDevice(f), "mines").Export())
	f.Fuzz(func(t *testing.T, file []byte) {
		tab := newDevice(t).Open("/")
		if _, err := tab.Import(file); err != nil {
			return
		}
		tab.Lacks("damaged").Visit("/stats").Lacks("damaged")
		tab.Device.Must(importInto(newDevice(t).Open("/"), tab.Export()))
	})
}

func TestSavingGoesOnAfterAFullDatabaseIsErased(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/2048")
	d.Database.Full = true
	circle(tab, 3).Device.Wait(store.CommitDelay)
	erase(tab.Shows(unsavedNotice).Visit("/settings"))
	d.Database.Full = false
	d.Wait(time.Minute)

	want := stateOf(circle(tab.Lacks(unsavedNotice).Visit("/2048"), 2), "twenty48")
	d.Wait(store.CommitDelay)
	d.Kill(nil)
	d.Check("the game", stateOf(d.Open("/2048"), "twenty48"), want)
}

func TestImportWaitsForASlowDatabase(t *testing.T) {
	file := manyGames(t, 3)
	d := newDevice(t)
	tab := circle(d.Open("/2048"), 1).Visit("/settings")
	d.DatabaseHangs = true
	importByPage(tab, file)
	for range 10 {
		d.Wait(time.Second)
	}
	tab.Shows(unreadableNotice).Lacks("Imported")
	d.DatabaseHangs = false
	d.Settle()
	tab.Shows("Imported 3 games.").Lacks(unreadableNotice)
}

func TestExportWithManyDroppedPuzzlesImports(t *testing.T) {
	there := winWord(newDevice(t).Open("/word"))
	dropped := map[string]saved.Entry{}
	for i := range 2500 {
		dropped[store.PuzzlesBucket+"/"+strconv.Itoa(i)] = saved.Entry{Stamp: saved.Stamp{Edited: 1, Removed: true}}
	}
	there.Store.AddEntries(dropped)
	report, err := newDevice(t).Open("/").Import(there.Export())
	there.Device.Check("the import", []any{report.Added, err}, []any{1, nil})
}
