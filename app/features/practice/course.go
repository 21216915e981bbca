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

// LessonsBucket names the bucket that has when each lesson was last passed, in Unix milliseconds.
const LessonsBucket = "lessons"

// AcceptsLesson reports whether a value from outside belongs in [LessonsBucket].
func AcceptsLesson(value json.RawMessage) bool {
	var passed int64
	return json.Unmarshal(value, &passed) == nil && passed > 0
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
	lessons    []exercise.Topic          // nil until the engine has listed them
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
	for _, c := range p.games {
		lessons, err := exercise.TopicsJob(c.name).Call(ctx, p.env.Engine, struct{}{})
		if err != nil {
			return err
		}
		c.lessons = lessons
	}
	return nil
}

func lessonKey(game, lesson string) string { return game + "-drill-" + lesson }

// pass notes that the player has solved a lesson's last exercise, which is its hardest.
func (p *Program) pass(game, lesson string) {
	p.lessons.Put(lessonKey(game, lesson), p.env.Now().UnixMilli())
}

// passedAt returns when a lesson was last passed, in Unix milliseconds, or 0 if it never was.
func (p *Program) passedAt(c *course, lesson exercise.Topic) int64 {
	key := lessonKey(c.name, lesson.Name)
	at, ok := p.lessons.Get(key)
	if !ok && p.env.Store.Setting(key) != "" {
		return 1 // format 2 has a setting, and no time
	}
	return at
}

// nextLesson returns the index of the lesson after the furthest that is passed, which may be beyond the last.
func (p *Program) nextLesson(c *course) int {
	for i, lesson := range slices.Backward(c.lessons) {
		if p.passedAt(c, lesson) > 0 {
			return i + 1
		}
	}
	return 0
}
