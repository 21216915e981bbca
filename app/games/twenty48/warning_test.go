package twenty48_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/games/twenty48/model"
	"quartet/app/session"
	"quartet/app/shell"
	"quartet/rules/game"
	"quartet/rules/twenty48/players"
)

// watch returns the warning that a tab's page would show, which follows the game.
func watch(tab *apptest.Tab, wanted bool) *model.Warning {
	type holder interface {
		Session() *session.Session[*model.Position, *model.Detail]
	}
	shown := &model.Warning{}
	tab.Do(model.Name, func(e shell.Entry) {
		model.Watch(e.(holder).Session(), func() bool { return wanted }, func(w model.Warning) { *shown = w })
	})
	return shown
}

func TestPracticeWarnsOfTheBlundersOfTheReview(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/2048?mode=late-4096")
	shown, unwanted := watch(tab, true), watch(tab, false)
	var warned []bool
	for len(warned) < 15 && playOn(t, tab, players.Random, 1).Status == game.Playing {
		warned = append(warned, strings.HasPrefix(shown.Text, fmt.Sprintf("Move %d was a blunder. ", len(warned)+1)))
	}
	link := fmt.Sprintf("%q", apptest.Decode[string](tab, "twenty48.link"))
	review := apptest.Decode[struct{ Moves []struct{ Grade game.Grade } }](tab, "review", link)
	for i := range warned {
		if grade := review.Moves[i].Grade; warned[i] != (grade == game.Blunder) {
			t.Errorf("move %d is graded %q, and warned of: %t", i+1, grade, warned[i])
		}
	}
	if shown.Text == "" {
		t.Error("the game has no blunder")
	}
	tab.Device.Check("the warning that was not wanted", *unwanted, model.Warning{})
	tab.Await("twenty48.undo")
	tab.Device.Check("the warning after an undo", *shown, model.Warning{})
}

func TestAFreeGameGetsNoWarning(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/2048")
	shown := watch(tab, true)
	tab.Await("twenty48.start", `{"grid": [[1024, 512, 128, 8], [2, 8, 32, 0], [4, 2, 0, 0], [0, 0, 0, 0]]}`)
	playOn(t, tab, players.Random, 15)
	tab.Device.Check("the warning", *shown, model.Warning{})
}

func TestTheReviewOfALostLateStartLeadsWithItsBlunder(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/2048?mode=late-16384")
	shown := watch(tab, true)
	for _, move := range slices.Repeat([]string{"down", "right", "up", "left"}, 20) {
		if stateOf(tab).Status == game.Playing {
			tab.Play(model.Name, move)
		}
	}
	tab.Device.Check("warned", shown.Text != "", true)
	tab.Shows("The board filled up before").Lacks("No plain mistake")
}
