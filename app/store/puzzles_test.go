package store_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"quartet/app/store"
	"quartet/app/store/storetest"
	"quartet/rules/game"
)

func puzzle(id string, box int, tried string) *store.Puzzle {
	return &store.Puzzle{ID: id, Record: game.Record{Game: "g", Setup: []byte("{}"), Moves: []string{"m"}}, Box: box, Tried: tried}
}

// boxes lists the box of each puzzle.
func boxes(tab *storetest.Tab) string {
	var all []string
	for _, p := range tab.Puzzles() {
		all = append(all, fmt.Sprint(p.ID, p.Box))
	}
	return strings.Join(all, " ")
}

func TestImportTakesThePuzzleThatWasTriedLater(t *testing.T) {
	there, here := storetest.NewProfile("there").Open(), storetest.NewProfile("here")
	for _, p := range []*store.Puzzle{puzzle("a", 1, "2026-03-09"), puzzle("b", 4, "2026-03-01"), puzzle("c", 0, ""), puzzle("d", 0, "")} {
		there.SavePuzzle(p)
	}
	other := here.Open()
	for _, p := range []*store.Puzzle{puzzle("a", 3, "2026-03-05"), puzzle("b", 2, "2026-03-05"), puzzle("c", 2, "2026-03-05")} {
		other.SavePuzzle(p)
	}
	report := importTwice(t, here, there.Export())
	other.Listen()
	if got := boxes(other); got != "a1 b2 c2 d0" || report.Puzzles != 2 {
		t.Errorf("the import took %d puzzles, and another tab sees %s", report.Puzzles, got)
	}
	if err := other.Erase(); err != nil || boxes(other)+boxes(here.Open()) != "" {
		t.Errorf("erasing gave %v, and left %s", err, boxes(here.Open()))
	}
}

func TestPuzzleThatDoesNotOpenIsSetAside(t *testing.T) {
	const file = `{"quartet":2,"games":[],"puzzles":[7, {"id":"A B","game":"g"}, {"id":"a","game":"g","moves":["illegal"]},
		{"id":"b","game":"g","box":2,"tried":"soon"}, {"id":"c","game":"g"}]}`
	profile := storetest.NewProfile("id")
	report := importTwice(t, profile, []byte(file))
	if tab := profile.Open(); report.Aside != 4 || boxes(tab) != "c0" || !bytes.Contains(tab.Export(), []byte("soon")) {
		t.Errorf("the report is %+v, and the export %s", report, tab.Export())
	}
}

func TestAtTheLimitPuzzlesUnderWayGoLast(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab := profile.Open()
	tab.SavePuzzle(puzzle("learned", store.Boxes+1, "2026-03-01"))
	tab.SavePuzzle(puzzle("untried", 0, ""))
	for i := range store.MaxPuzzles - 2 {
		tab.SavePuzzle(puzzle(fmt.Sprint("p", i), 1, "2026-03-01"))
	}
	for i, dropped := range []string{"learned", "untried", "new0"} {
		p := puzzle(fmt.Sprint("new", i), 0, "")
		p.Made = int64(i + 1)
		tab.SavePuzzle(p)
		if later := profile.Open(); len(later.Puzzles()) != store.MaxPuzzles || strings.Contains(boxes(later), dropped) {
			t.Errorf("%s should have made room, but there are %s", dropped, boxes(later))
		}
	}
}
