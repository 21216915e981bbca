package practice

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/practice/exercise"
	"quartet/app/i18n"
	"quartet/app/task"
)

// LessonsBucket names the bucket that has when each lesson was last passed, in Unix milliseconds, or that it was skipped.
const LessonsBucket = "lessons"

const (
	// skipped stands in the bucket for a lesson that the player has skipped, by passing a later one.
	skipped = -1
	// leap is the view in the address of a lesson that was picked from further down the course.
	leap = "leap"
)

// AcceptsLesson reports whether a value from outside belongs in [LessonsBucket].
func AcceptsLesson(value json.RawMessage) bool {
	var passed int64
	return json.Unmarshal(value, &passed) == nil && passed >= skipped
}

// A Link leads from a game's course to another way to practise it.
type Link struct {
	ID, Title string
	Note      string // a word or two beside it, such as a record; or ""
	To        address.Address
}

// A course is one game's lessons, in the order in which they are taught.
type course struct {
	name, path string
	links      func(features.Env) []Link // nil if it has none
	lessons    []exercise.Lesson         // nil until the engine has listed them
}

// ListLessons asks the engine for the courses in the background, unless it has given them in the player's language.
func (p *Program) ListLessons() {
	if p.listed == i18n.Current() || p.listing.Running() {
		return
	}
	language := i18n.Current()
	p.listing = task.Run(p.env, p.listLessons).Then(func(_ struct{}, err error) {
		p.err = err
		if err == nil {
			p.listed = language
			p.ListLessons() // the language may have changed meanwhile
		}
		p.Notify()
	})
}

func (p *Program) listLessons(ctx context.Context) error {
	for _, c := range p.courses {
		lessons, err := exercise.LessonsJob(c.name).Call(ctx, p.env.Engine, struct{}{})
		if err != nil {
			return err
		}
		c.lessons = lessons
	}
	return nil
}

func lessonKey(game, lesson string) string { return game + "-drill-" + lesson }

// pass notes that the player has solved a lesson's last exercise at the first try.
// If they leapt to it from further up the course, the lessons before it are skipped.
func (p *Program) pass(e exercise.Exercise, leapt bool) {
	p.lessons.Put(lessonKey(e.Game, e.Drill), p.env.Now().UnixMilli())
	for _, c := range p.courses {
		if !leapt || c.name != e.Game {
			continue
		}
		i := slices.IndexFunc(c.lessons, func(lesson exercise.Lesson) bool { return lesson.Name == e.Drill })
		for _, earlier := range c.lessons[:max(i, 0)] {
			p.lessons.Offer(lessonKey(c.name, earlier.Name), skipped)
		}
	}
}

// passedAt returns when a lesson was last passed, in Unix milliseconds, or 0 if it never was.
func (p *Program) passedAt(c *course, lesson exercise.Lesson) int64 {
	key := lessonKey(c.name, lesson.Name)
	at, _ := p.lessons.Get(key)
	if at <= 0 && p.env.Store.Setting(key) != "" {
		return 1 // format 2 has a setting, and no time
	}
	return max(at, 0)
}

// nextLesson returns the index of the first lesson that is neither passed nor skipped, or -1.
func (p *Program) nextLesson(c *course) int {
	return slices.IndexFunc(c.lessons, func(lesson exercise.Lesson) bool {
		_, met := p.lessons.Get(lessonKey(c.name, lesson.Name))
		return !met && p.passedAt(c, lesson) == 0
	})
}
