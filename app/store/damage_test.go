package store_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"quartet/app/store"
	"quartet/app/store/storetest"
)

func swap(old, with string) func(string) string {
	return func(text string) string { return strings.Replace(text, old, with, 1) }
}

func halve(text string) string { return text[:len(text)/2] }

func asideOf(t *testing.T, export []byte) []string {
	t.Helper()
	var file struct{ Aside []string }
	if err := json.Unmarshal(export, &file); err != nil {
		t.Fatal(err)
	}
	return file.Aside
}

func TestGameThatDoesNotOpenIsSetAsideAndKept(t *testing.T) {
	const head, block = "quartet.game.b", "quartet.moves.b.0"
	for what, c := range map[string]struct {
		key    string
		damage func(string) string
		want   error
	}{
		"cut head":         {head, halve, store.ErrDamaged},
		"another's head":   {head, swap(`"id":"b"`, `"id":"a"`), store.ErrDamaged},
		"unknown status":   {head, swap(`"playing"`, `"won,true"`), store.ErrDamaged},
		"moves missing":    {head, swap(`"played":300`, `"played":301`), store.ErrDamaged},
		"endless time":     {head, swap(`"updated":300`, `"updated":9223372036854775807`), store.ErrDamaged},
		"too many blocks":  {head, swap(`"blocks":1`, `"blocks":1000000000`), store.ErrDamaged},
		"cut block":        {block, halve, store.ErrDamaged},
		"short block":      {block, swap(`"m0",`, ""), store.ErrDamaged},
		"newer":            {head, swap(`"format":2`, `"format":3`), store.ErrNewer},
		"unknown purpose":  {head, swap(`"free"`, `"league"`), store.ErrNewer},
		"newer, new types": {head, func(string) string { return `{"moves":7,"format":3}` }, store.ErrNewer},
	} {
		t.Run(what, func(t *testing.T) {
			profile := storetest.NewProfile("id")
			tab := profile.Open()
			win(tab, newGame("a"))
			play(tab, replace(tab, "b"), numbered("m", 300)...)
			profile.Local[c.key] = c.damage(profile.Local[c.key])
			before := maps.Clone(profile.Local)

			tab = profile.Open()
			if g := tab.Current(name); g != nil {
				t.Fatalf("it opens as %+v", g)
			}
			checkError(t, tab, c.want)
			win(tab, play(tab, newGame("c"), "x"))
			checkHistory(t, profile, "win, x win")
			for _, key := range []string{head, block} {
				if profile.Local[key] != before[key] || !slices.Contains(asideOf(t, tab.Export()), before[key]) {
					t.Errorf("%s is not kept and exported as it was", key)
				}
			}
		})
	}
}

func TestHeadThatIsDamagedDuringPlayIsNotOverwritten(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	play(tab, newGame("a"), "x")
	profile.Local["quartet.game.a"] = "{"
	play(tab, tab.Refresh(name), "y")

	checkCurrent(t, profile.Open(), "x", "y")
	if got := profile.Local["quartet.game.a"]; got != "{" {
		t.Errorf("the damaged head is now %s", got)
	}
}

func TestGameWithADamagedPointerIsInTheHistory(t *testing.T) {
	profile := storetest.NewProfile("id")
	play(profile.Open(), newGame("a"), "x")
	profile.Local["quartet.current."+name] = "\x00?"
	if g := profile.Open().Current(name); g != nil {
		t.Errorf("the current game is %+v", g)
	}
	checkHistory(t, profile, "x")
}

// archived returns a profile whose archive has the unfinished game "a" and the won game "b".
func archived() *storetest.Profile {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	play(tab, newGame("a"), "x")
	win(tab, replace(tab, "b"))
	replace(tab, "c")
	return profile
}

func TestDamagedLineCostsNoGame(t *testing.T) {
	for _, damage := range []func(string) string{halve, swap(",1,", ",-1,"), swap("false", "maybe"), swap("playing", "")} {
		profile := archived()
		entry := profile.Archive.Entries["a"]
		entry.Line = damage(entry.Line)
		profile.Archive.Entries["a"] = entry
		checkHistory(t, profile, "win, x")

		tab := profile.Open()
		g, err := tab.Find("a")
		if err != nil {
			t.Fatal(err)
		}
		win(tab, g)
		replace(tab, "d")
		checkHistory(t, profile, "win, x win")
		if profile.Archive.Entries["a"] != entry {
			t.Errorf("%q was overwritten", entry.Line)
		}
	}
}

func TestArchivedGameThatDoesNotOpenIsKept(t *testing.T) {
	for want, entry := range map[error]storetest.Entry{
		store.ErrDamaged: {Line: "?", Document: "{"},
		store.ErrNewer:   {Line: "3;a", Document: `{"format":3}`},
	} {
		profile := archived()
		backup := profile.Open().Export()
		profile.Archive.Entries["a"] = entry
		tab := profile.Open()
		tab.LoadResults()
		checkError(t, tab, want)
		if _, err := tab.Find("a"); !errors.Is(err, want) {
			t.Errorf("finding it gives %v, want %v", err, want)
		}
		checkHistory(t, profile, "win")

		mustImport(t, tab, backup)
		checkHistory(t, profile, "win, x")
		if profile.Archive.Entries["a"] != entry || !slices.Contains(asideOf(t, tab.Export()), entry.Document) {
			t.Errorf("%+v is not kept and exported as it was", entry)
		}
	}
}

func TestImportMendsADamagedDocument(t *testing.T) {
	for _, id := range []string{"a", "b"} {
		profile := archived()
		backup := profile.Open().Export()
		entry := profile.Archive.Entries[id]
		entry.Document = halve(entry.Document)
		profile.Archive.Entries[id] = entry

		if report := importTwice(t, profile, backup); report.Added != 1 {
			t.Errorf("%s: the import added %d games, want 1", id, report.Added)
		}
		checkHistory(t, profile, "win, x")
		if aside := asideOf(t, profile.Open().Export()); !slices.Equal(aside, []string{entry.Document}) {
			t.Errorf("%s: %q is set aside, want the damaged document", id, aside)
		}
	}
}

func TestAnEarlyCopyLeavesADamagedGameItsResult(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	g := play(tab, newGame("a"), "x")
	early := tab.Export()
	win(tab, g)
	replace(tab, "b")
	entry := storetest.Entry{Line: profile.Archive.Entries["a"].Line, Document: "{"}
	profile.Archive.Entries["a"] = entry

	if report := importTwice(t, profile, early); report.Added != 0 || profile.Archive.Entries["a"] != entry {
		t.Errorf("the import added %d games, and left %+v", report.Added, profile.Archive.Entries["a"])
	}
}

func TestImportGoesOnWhenAnotherTabErasesMeanwhile(t *testing.T) {
	profile := archived()
	tab, other := profile.Open(), profile.Open()
	backup := tab.Export()
	profile.Archive.Entries["b"] = storetest.Entry{Line: profile.Archive.Entries["b"].Line, Document: "{"}
	profile.Archive.Meanwhile = func() {
		profile.Archive.Meanwhile = nil
		if err := other.Erase(); err != nil {
			t.Error(err)
		}
		tab.Listen()
	}
	mustImport(t, tab, backup)
	checkHistory(t, profile, "win")
}
