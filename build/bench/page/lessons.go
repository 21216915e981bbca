package main

import (
	"fmt"
	"maps"
	"slices"

	"quartet/app/i18n"
	"quartet/build/drive"
)

// measureLessons times each lesson from its link on the practice page to its example, and from there to its first exercise.
// Each language has a visit of its own, so its first lessons include the making of tables and the reading of a word list.
func measureLessons(t drive.T) {
	const seeds = 3
	server := drive.Serve(t)
	var examples, exercises []float64
	byLesson := map[string][]float64{}
	for _, language := range i18n.Languages() {
		p := server.NewPage(probes, drive.Locale(language), drive.OfflineCopy)
		p.Open("/practice")
		settle(p)
		p.WaitFor("#next-step")
		lessons := drive.Eval[[]string](p, `[...document.querySelectorAll('[id^="drill-"]')].map((link) => link.getAttribute("href"))`)
		for seed := range seeds {
			for _, lesson := range lessons {
				example, exercise := openLesson(p, fmt.Sprint(lesson, "&seed=", language, seed))
				examples, exercises = append(examples, example), append(exercises, exercise)
				byLesson[lesson] = append(byLesson[lesson], example)
			}
		}
		p.Close()
	}
	reportTimes("a lesson opens", examples)
	reportTimes("its first exercise opens", exercises)
	for _, lesson := range slices.Sorted(maps.Keys(byLesson)) {
		reportTimes(lesson, byLesson[lesson])
	}
}

// openLesson returns the milliseconds to a lesson's example and to its first exercise, and goes back to the practice page.
func openLesson(p *drive.Page, address string) (example, exercise float64) {
	times := drive.Eval[[2]float64](p, `(async () => {
		const reach = (id, go) => timed(() => { go(); return until(() => document.getElementById(id)); });
		const example = await reach("exercise-next", () => goappNav($1));
		const exercise = await reach("show-answer", () => document.getElementById("exercise-next").click());
		await reach("next-step", () => goappNav("/practice"));
		return [example, exercise];
	})()`, address)
	return times[0], times[1]
}
