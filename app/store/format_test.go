package store_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/app/store"
	"quartet/app/store/storetest"
)

func TestUnknownFieldSurvivesEveryRewrite(t *testing.T) {
	const field = `"clicks":{"left":[1,2]}`
	profile := storetest.NewProfile("id")
	play(profile.Open(), newGame("a"), "x")
	profile.Local["quartet.game.a"] = swap(`{`, `{`+field+`,`)(profile.Local["quartet.game.a"])

	tab := profile.Open()
	win(tab, play(tab, tab.Current(name), numbered("m", 300)...))
	elsewhere := storetest.NewProfile("other")
	mustImport(t, elsewhere.Open(), tab.Export())
	for place, text := range map[string]string{
		"a move": profile.Local["quartet.game.a"], "the archive": profile.Archive.Entries["a"].Document, "an import": string(elsewhere.Open().Export()),
	} {
		if strings.Count(text, field) != 1 {
			t.Errorf("after %s the game is %s", place, text)
		}
	}
}

func TestEachMoveKeepsItsTime(t *testing.T) {
	profile := storetest.NewProfile("id")
	tab, g := profile.Open(), newGame("a")
	g.Moves, g.Played = numbered("untimed", 300), 300
	tab.Save(g)
	want := slices.Repeat([]int{store.UnknownTime}, 300)
	for i := range 600 {
		if i == 400 { // undo across the end of a block
			g.Played, want = 500, want[:500]
		}
		g.Millis = 7 * i
		play(tab, g, "m")
		want = append(want, 7*i)
	}
	if got := profile.Open().Current(name).Times; !slices.Equal(got, want) {
		t.Errorf("after a reload the times are %v, want %v", got, want)
	}

	profile.Local["quartet.times.a.1"] = "["
	if g := profile.Open().Current(name); g == nil || g.Times[300] != store.UnknownTime || g.Times[699] != want[699] {
		t.Errorf("damaged times cost more than those times: %+v", g)
	}
}

func TestGamesThatAnOlderTabExportedAsUnreadableAreImported(t *testing.T) {
	document := archived().Archive.Entries["b"].Document
	profile := storetest.NewProfile("other")
	file := `{"quartet":1,"games":[],"aside":["` + strings.ReplaceAll(document, `"`, `\"`) + `"]}`
	if report := importTwice(t, profile, []byte(file)); !reflect.DeepEqual(report, store.Report{Added: 1}) {
		t.Errorf("the report is %+v", report)
	}
	checkHistory(t, profile, "win")
}
