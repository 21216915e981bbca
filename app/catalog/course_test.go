package catalog_test

import (
	"cmp"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/features/practice/exercise"
)

// passLesson goes on from a lesson's example, solves each exercise, and returns to the practice page.
func passLesson(tab *apptest.Tab, name string) *apptest.Tab {
	d := tab.Device
	d.Helper()
	for !strings.Contains(tab.Text(), "Lesson passed.") {
		at := address.Parse(tab.Click("exercise-next").Address())
		number, err := strconv.Atoi(at.Show)
		d.Must(err)
		request := exercise.Request{Drill: at.Drill, Seed: at.Seed, Number: number, Language: cmp.Or(at.Mode, "en")}
		q, err := exercise.DrillJob(name).Call(d.Context(), d.Coaches, request)
		d.Must(err)
		try(tab, name, solution(d, q.Exercise)).Shows("Correct!")
	}
	return tab.Click("exercise-next")
}

func TestNextStepLeadsThroughEveryLessonOnce(t *testing.T) {
	d := newDevice(t)
	games := map[string]string{"/word": "word", "/mines": "mines", "/2048": "twenty48"}
	var want, got []string
	tab := d.Open("/").Shows("Next lesson: A good first guess").Click("home-practice")
	for _, name := range []string{"word", "mines", "twenty48"} {
		course, err := exercise.LessonsJob(name).Call(d.Context(), d.Coaches, struct{}{})
		d.Must(err)
		for _, lesson := range course {
			at := address.Parse(tab.Click("next-step").Address())
			want, got = append(want, lesson.Name), append(got, at.Drill)
			passLesson(tab, games[at.Path])
			d.Wait(time.Minute)
		}
	}
	d.Check("the lessons", got, want)
	tab.Reload().Shows("A good first guess You have passed every lesson").Shows("Lessons passed: 6 of 6")
}

func TestCourseGoesOnFromALessonThatWasPickedFurtherDown(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/practice").Click("drill-mines-1-2-1").Reload()
	passLesson(tab, "mines").Shows("Minesweeper, lesson 6 of 10").Shows("Lessons passed: 1 of 10")
	tab.Visit("/").Shows("Next lesson: The 1-2-2-1")

	other := newDevice(t).Open("/practice")
	other.Device.Must(importInto(other, tab.Export()))
	other.Shows("Minesweeper, lesson 6 of 10")
}

func TestLessonReachedByALinkSkipsNone(t *testing.T) {
	passLesson(newDevice(t).Open("/mines?drill=odds"), "mines").Shows("Minesweeper, lesson 1 of 10")
}

func TestOnlyAFirstTryAtTheLastExercisePassesALesson(t *testing.T) {
	tab := newDevice(t).Open("/word?drill=opener&seed=1&show=4")
	showLine(tab, "word", 0).Shows("Try one more").Click("exercise-next").Shows("4 of 4")
	if address.Parse(tab.Address()).Seed == "1" {
		t.Error("the exercise is the same")
	}
	try(tab, "word", "queen").Shows("more than one tile on E. The choices are")
	try(tab, "word", "stare").Shows("Correct!").Shows("To pass, get one right").Click("exercise-next").Shows("4 of 4")
	tab.Visit("/practice").Shows("Lessons passed: 0 of 6").Back()
	try(tab, "word", "stare").Shows("Lesson passed.").Click("exercise-next").Shows("Lessons passed: 1 of 6")
}

func TestDrillsOfEarlierReleasesKeepTheirTicksAndAddresses(t *testing.T) {
	tab := newDevice(t).Open("/mines?drill=1-2&seed=1&show=8").Shows("8 of 8").Shows("Subtract")
	tab.Store.Set("mines-drill-1-2", "done")
	tab.Visit("/practice").Shows("Lessons passed: 1 of 10")
}

func TestCommonestMistakeComesAfterPuzzlesAndBeforeTheNextLesson(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word")
	ignoreClues := func() {
		playWords(tab, 3, "fizz", "fizz", "fizz").Visit("/practice")
		d.Wait(time.Minute)
	}
	ignoreClues()
	tab.Shows("Your next step Your puzzles")
	for _, p := range tab.Site.Practice().Puzzles() {
		solve(tab.Visit("/word?puzzle="+p.ID), p)
	}
	tab.Visit("/practice").Shows("Read the clues Your commonest mistake lately: Guessing against a clue").Click("next-step")
	passLesson(tab, "word").Shows("A good first guess").Lacks("commonest mistake")

	d.Wait(time.Minute)
	ignoreClues()
	for _, p := range tab.Site.Practice().Puzzles() {
		solve(tab.Visit("/word?puzzle="+p.ID), p)
	}
	tab.Visit("/practice").Shows("Use every clue Your commonest mistake lately") // the first lesson for it is resting
}
