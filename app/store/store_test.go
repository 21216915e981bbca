package store_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/app/store"
	"quartet/app/store/storetest"
	"quartet/rules/game"
)

const name = "solitaire"

func Example() {
	profile := storetest.NewProfile("id")
	g := newGame("a")
	g.Push("left")
	profile.Open().Save(g)

	afterReload := profile.Open()
	fmt.Println(afterReload.Current(name).Moves)
	// Output: [left]
}

func newGame(id string) *store.Game {
	return &store.Game{
		ID: id, Purpose: store.Free, Record: game.Record{Game: name, Setup: json.RawMessage(`{}`), Seed: id},
		Outcome: store.Outcome{Mode: "plain", Status: game.Playing}, Began: "2026-01-01",
	}
}

// play adds moves to g, and saves after each.
func play(tab *storetest.Tab, g *store.Game, moves ...string) *store.Game {
	for _, move := range moves {
		g.Push(move)
		g.Updated++
		tab.Save(g)
	}
	return g
}

// win ends g with one more move, and archives it.
func win(tab *storetest.Tab, g *store.Game) {
	g.Status, g.Over = game.Won, true
	tab.Archive(play(tab, g, "win"))
	tab.Flush()
}

// replace begins a game in place of the current one, as a session does.
func replace(tab *storetest.Tab, id string) *store.Game {
	old, g := tab.Current(name), newGame(id)
	tab.Save(g)
	tab.Archive(old)
	tab.Flush()
	return g
}

func numbered(prefix string, n int) (moves []string) {
	for i := range n {
		moves = append(moves, prefix+strconv.Itoa(i))
	}
	return moves
}

// history returns the moves of each game in the results that a new visit finds, in order.
func history(t *testing.T, profile *storetest.Profile) string {
	t.Helper()
	tab := profile.Open()
	tab.LoadResults()
	tab.Tidy()
	var games []string
	for _, r := range tab.Results(name) {
		g, err := tab.Find(r.ID)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, strings.Join(g.Moves, " "))
	}
	slices.Sort(games)
	return strings.Join(games, ", ")
}

func checkHistory(t *testing.T, profile *storetest.Profile, want string) {
	t.Helper()
	if got := history(t, profile); got != want {
		t.Errorf("the history has %q, want %q", got, want)
	}
}

func checkCurrent(t *testing.T, tab *storetest.Tab, want ...string) {
	t.Helper()
	if g := tab.Refresh(name); g == nil || !slices.Equal(g.Moves, want) {
		t.Errorf("the current game is %+v, want the moves %v (errors: %v)", g, want, tab.Errors)
	}
}

func checkError(t *testing.T, tab *storetest.Tab, want error) {
	t.Helper()
	if got := errors.Join(tab.Errors...); !errors.Is(got, want) {
		t.Errorf("the error is %v, want %v", got, want)
	}
}

func refuseAll(string, string) bool { return true }

func TestEveryMoveSurvivesAReload(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab, g, moves := profile.Open(), newGame("a"), numbered("m", 520)
	for i, move := range moves {
		play(tab, g, move)
		checkCurrent(t, profile.Open(), moves[:i+1]...)
	}
}

func TestLateMovesWriteNoMoreThanEarlyOnes(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab, g := profile.Open(), newGame("a")
	cost := func() int {
		before := profile.Written
		play(tab, g, slices.Repeat([]string{"left"}, 512)...)
		return profile.Written - before
	}
	first := cost()
	for range 10 {
		cost()
	}
	if last := cost(); last > first*105/100 {
		t.Errorf("the last moves wrote %d bytes, and the first %d", last, first)
	}
}

// Whichever writes fail while a game is undone across a block's end and played
// another way, a reload finds the game as it stood after some move.
func TestFailedWritesNeverMixTwoLinesOfPlay(t *testing.T) {
	old, fresh := numbered("old", 270), numbered("new", 3)
	for _, undoTo := range []int{254, 255, 256} {
		for failures := range 1 << 6 {
			profile := storetest.NewProfile("id")
			tab, g := profile.Open(), newGame("a")
			g.Moves, g.Played = slices.Clone(old), undoTo
			tab.Save(g)
			profile.Refuse = func(string, string) bool {
				fails := failures&1 == 1
				failures >>= 1
				return fails
			}
			positions := [][]string{old}
			for _, move := range fresh {
				positions = append(positions, slices.Clone(play(tab, g, move).Moves))
				found := profile.Open().Current(name)
				if found == nil || !slices.ContainsFunc(positions, func(moves []string) bool { return slices.Equal(moves, found.Moves) }) {
					t.Fatalf("undone to %d, the game reloads as %+v", undoTo, found)
				}
			}
			profile.Refuse = nil
			play(tab, g, "last")
			checkCurrent(t, profile.Open(), g.Moves...)
		}
	}
}

func TestArchivedGamesLeaveLocalStorage(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	win(tab, play(tab, newGame("a"), numbered("m", 600)...))
	replace(tab, "blank")
	replace(tab, "b")
	want := []string{"quartet.current." + name, "quartet.game.b"}
	if keys := slices.Sorted(maps.Keys(profile.Local)); !slices.Equal(keys, want) {
		t.Errorf("local storage has %v, want %v", keys, want)
	}
	checkHistory(t, profile, strings.Join(numbered("m", 600), " ")+" win")
}

func TestResultSurvivesACrashBeforeItIsArchived(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab, g := profile.Open(), newGame("a")
	g.Status, g.Over = game.Won, true
	tab.Archive(play(tab, g, "win"))
	tab.Save(newGame("b"))

	checkHistory(t, profile, "win")
	if len(profile.Archive.Entries) != 1 {
		t.Errorf("the next visit archived %v", profile.Archive.Entries)
	}
}

func TestResultsAreOldestFirstAndCountOnlyUnaidedEnds(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	late, assisted := newGame("a"), newGame("b")
	late.Updated, assisted.Updated, assisted.Assisted = 20, 10, true
	win(tab, late)
	win(tab, assisted)
	tab.Archive(play(tab, newGame("c"), "x"))

	var got string
	for _, r := range tab.Results(name) {
		got += fmt.Sprint(r.ID, ":", r.Counts(), " ")
	}
	if want := "c:false b:false a:true "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBlockedStorageKeepsEverythingForExport(t *testing.T) {
	profile := storetest.NewProfile("id")
	profile.Refuse, profile.Archive.Err = refuseAll, storetest.ErrRefused
	tab := profile.Open()
	tab.LoadResults()
	tab.Set("theme", "dark")
	win(tab, newGame("a"))
	play(tab, replace(tab, "b"), "x")
	play(tab, replace(tab, "c"), "y")
	checkError(t, tab, store.ErrUnsaved)
	if g, err := tab.Find("b"); err != nil || g.Played != 1 {
		t.Errorf("the replaced game is %+v, %v", g, err)
	}

	elsewhere := storetest.NewProfile("other")
	mustImport(t, elsewhere.Open(), tab.Export())
	checkHistory(t, elsewhere, "win, x, y")
	checkCurrent(t, elsewhere.Open(), "y")
	if theme := elsewhere.Open().Setting("theme"); theme != "dark" {
		t.Errorf("the theme is %q", theme)
	}
}

func TestGamesWaitInLocalStorageWhileTheArchiveFails(t *testing.T) {
	profile := storetest.NewProfile("id")
	profile.Archive.Err = storetest.ErrRefused
	tab := profile.Open()
	win(tab, newGame("a"))
	replace(tab, "b")
	checkError(t, tab, store.ErrUnsaved)
	checkHistory(t, profile, "win")

	profile.Archive.Err = nil
	checkHistory(t, profile, "win")
	if profile.Local["quartet.game.a"] != "" {
		t.Error("the game is still in local storage")
	}
}

func TestResultStandsOverThePositionThatFullStorageKept(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	g := play(tab, newGame("a"), "x")
	profile.Refuse = refuseAll
	win(tab, g)
	profile.Refuse = nil

	tab = profile.Open()
	play(tab, tab.Current(name), "y", "z")
	replace(tab, "b")
	checkHistory(t, profile, "x win")
}

func TestErase(t *testing.T) {
	profile := storetest.NewProfile("id")
	profile.Local["another.site"] = "stays"
	tab, other := profile.Open(), profile.Open()
	tab.Set("theme", "dark")
	win(tab, newGame("a"))
	play(tab, replace(tab, "b"), numbered("m", 300)...)
	other.Listen()
	other.Current(name)

	if err := tab.Erase(); err != nil {
		t.Fatal(err)
	}
	other.Listen()
	if len(profile.Local) != 1 || len(profile.Archive.Entries) != 0 {
		t.Errorf("left: %v and %v", profile.Local, profile.Archive.Entries)
	}
	for _, tab := range []*storetest.Tab{tab, other} {
		if tab.Refresh(name) != nil || len(tab.Results(name)) != 0 || tab.Setting("theme") != "" {
			t.Error("a tab remembers what was erased")
		}
	}

	profile.Archive.Err = storetest.ErrRefused
	if tab.Erase() == nil {
		t.Error("an archive that stays is taken for erased")
	}
}
