// Package practice has the player find a good move in a position: a mistake of
// theirs to try again, a puzzle made from one, or a drill's exercise. A [Trainer]
// owns the state of one, in plain Go. Nothing here changes a game or a record.
package practice

import (
	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/practice/exercise"
	"quartet/app/store"
	"quartet/app/task"
)

// Path is that of the page with the next step, the courses and the puzzles.
const Path = "/practice"

// A Program is all that there is to practise, in every game that has exercises.
type Program struct {
	// RecentPlay tells how the game of that name has lately been played. When that changes, the caller notifies the listeners.
	RecentPlay func(game string) RecentPlay
	// Listeners hear when the lessons have been listed.
	event.Listeners

	env     features.Env
	puzzles store.Bucket[*exercise.Puzzle]
	lessons store.Bucket[int64]
	courses []*course

	listing *task.Task[struct{}]
	listed  string // the language of the lessons' titles; "" until they are listed
	err     error  // why they could not be
}

// NewProgram returns a program with no games.
func NewProgram(env features.Env) *Program {
	return &Program{
		RecentPlay: func(string) RecentPlay { return RecentPlay{} },
		env:        env,
		puzzles:    store.NewBucket[*exercise.Puzzle](env.Store, store.PuzzlesBucket),
		lessons:    store.NewBucket[int64](env.Store, LessonsBucket),
	}
}

// Add adds the game with a name, whose page is at path. links is that of its [View].
func (p *Program) Add(name, path string, links func(features.Env) []Link) {
	p.courses = append(p.courses, &course{name: name, path: path, links: links})
}

// pathOf returns the path of a game's page, or "" if it has no exercises.
func (p *Program) pathOf(name string) string {
	for _, c := range p.courses {
		if c.name == name {
			return c.path
		}
	}
	return ""
}

func (p *Program) addressOf(puzzle *exercise.Puzzle) address.Address {
	return address.Address{Path: p.pathOf(puzzle.Game), Puzzle: puzzle.ID}
}
