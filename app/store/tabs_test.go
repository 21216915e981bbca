package store_test

import (
	"maps"
	"testing"

	"quartet/app/store/storetest"
)

// twoTabs returns two tabs that have the same game open, after the move "x".
func twoTabs() (profile *storetest.Profile, first, second *storetest.Tab) {
	profile = storetest.NewProfile("id")
	first = profile.Open()
	play(first, newGame("a"), "x")
	second = profile.Open()
	second.Current(name)
	return profile, first, second
}

func TestTabFollowsAnother(t *testing.T) {
	_, first, second := twoTabs()
	win(first, first.Current(name))
	first.Set("theme", "dark")
	second.Setting("theme")
	first.Set("theme", "light")
	second.Listen()

	checkCurrent(t, second, "x", "win")
	if results := second.Results(name); len(results) != 1 || second.Setting("theme") != "light" {
		t.Errorf("the other tab has %v and the theme %q", results, second.Setting("theme"))
	}
}

func TestStaleTabNeverOverwritesANewerPosition(t *testing.T) {
	profile, first, second := twoTabs()
	play(first, first.Current(name), "y", "z")
	win(second, second.Current(name))

	checkCurrent(t, first, "x", "y", "z")
	checkHistory(t, profile, "x win, x y z")
}

func TestStaleTabNeverOverwritesAnArchivedPosition(t *testing.T) {
	profile, first, second := twoTabs()
	play(first, first.Current(name), "y")
	replace(first, "b")
	win(second, second.Refresh(name)) // it has slept through all that
	checkHistory(t, profile, "x win, x y")
}

func TestTwoTabsFinishingAtOnceLoseNoResult(t *testing.T) {
	profile := storetest.NewProfile("id")
	first, second := profile.Open(), profile.Open()
	a, b := play(first, newGame("a"), "a"), play(second, newGame("b"), "b")
	win(first, a)
	win(second, b)
	checkHistory(t, profile, "a win, b win")
}

func TestGameThatAnotherTabPutsAwayGoesOnAsOneGame(t *testing.T) {
	profile, first, second := twoTabs()
	replace(second, "b")
	first.Listen()
	profile.Open().Tidy()
	first.Listen()

	win(first, first.Refresh(name))
	checkHistory(t, profile, "x win")
}

func TestGameFinishedInAnotherTabCannotBeFinishedAgain(t *testing.T) {
	_, first, second := twoTabs()
	win(second, second.Current(name))
	play(second, replace(second, "b"), "next")
	first.Listen()
	checkCurrent(t, first, "next")
}

func TestSettingAGameAsideLeavesAnotherTabsCurrent(t *testing.T) {
	profile, first, second := twoTabs()
	play(second, newGame("b"), "y")
	first.SetAside(name, "a", storetest.ErrRefused)
	checkCurrent(t, profile.Open(), "y")
}

func TestTabThatWakesUpLateDoesNotBringBackAnOldPosition(t *testing.T) {
	profile, first, second := twoTabs()
	replace(second, "b")
	g, err := second.Find("a")
	if err != nil {
		t.Fatal(err)
	}
	play(second, g, "y")
	play(second, replace(second, "c"), "next")

	first.Listen()
	checkCurrent(t, first, "next")
	if head := profile.Local["quartet.game.a"]; head != "" {
		t.Errorf("the old position is back: %s", head)
	}
}

func TestGamesWithNoMoveDoNotPileUp(t *testing.T) {
	profile := storetest.NewProfile("id")
	profile.Open().Save(newGame("a"))
	profile.Open().Save(newGame("b"))
	checkHistory(t, profile, "")
	if profile.Local["quartet.game.a"] != "" || profile.Local["quartet.game.b"] == "" {
		t.Errorf("local storage has %v, want the current game alone", profile.Local)
	}
}

// A browser gives each tab a copy of local storage, so two may both write on the same head.
func TestTabsThatMoveAtOnceBothKeepTheirMove(t *testing.T) {
	profile, first, second := twoTabs()
	before := maps.Clone(profile.Local)
	play(first, first.Current(name), "y")
	profile.Local = before
	play(second, second.Current(name), "z")
	first.Listen()
	second.Listen()

	checkCurrent(t, first, "x", "y")
	checkCurrent(t, second, "x", "z")
	checkHistory(t, profile, "x y, x z")
}
