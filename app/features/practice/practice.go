// Package practice has the player find a good move in a position: a mistake of
// theirs to try again, a puzzle made from one, or a drill's exercise. A [Trainer]
// owns the state of one, in plain Go. Nothing here changes a game or a record.
package practice

import (
	"context"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/practice/exercise"
	"quartet/app/store"
	"quartet/app/task"
)

// Path is that of the page with the puzzles and the drills.
const Path = "/practice"

// A Program is all that there is to practise, in every game that has exercises.
type Program struct {
	env    features.Env
	bucket store.Bucket[*exercise.Puzzle]
	games  []*course
	err    error // why the drills could not be listed

	event.Listeners // hear when the drills have been listed
}

// A course is one game's part of the program.
type course struct {
	name, path string
	drills     []exercise.Topic // nil until the engine has listed them
}

// NewProgram returns a program with no games.
func NewProgram(env features.Env) *Program {
	return &Program{env: env, bucket: store.NewBucket[*exercise.Puzzle](env.Store, store.PuzzlesBucket)}
}

// Add adds the game with a name, whose page is at path.
func (p *Program) Add(name, path string) { p.games = append(p.games, &course{name: name, path: path}) }

// pathOf returns the path of a game's page, or "" if it has no exercises.
func (p *Program) pathOf(name string) string {
	for _, c := range p.games {
		if c.name == name {
			return c.path
		}
	}
	return ""
}

func (p *Program) addressOf(puzzle *exercise.Puzzle) address.Address {
	return address.Address{Path: p.pathOf(puzzle.Game), Puzzle: puzzle.ID}
}

// ListDrills asks the engine for the drills in the background, with their titles in the player's language.
func (p *Program) ListDrills() {
	task.Run(p.env, p.listDrills).Then(func(_ struct{}, err error) {
		p.err = err
		p.Notify()
	})
}

func (p *Program) listDrills(ctx context.Context) error {
	for _, c := range p.games {
		drills, err := exercise.TopicsJob(c.name).Call(ctx, p.env.Engine, struct{}{})
		if err != nil {
			return err
		}
		c.drills = drills
	}
	return nil
}

// doneSetting names the setting that is "done" once the player has come through a drill's set.
func doneSetting(game, drill string) string { return game + "-drill-" + drill }
