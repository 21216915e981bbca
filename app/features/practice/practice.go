// Package practice has the player find a good move in a position: a mistake of
// theirs to try again, a puzzle made from one, or a drill's exercise. A [Trainer]
// owns the state of one, in plain Go. Nothing here changes a game or a record.
package practice

import (
	"context"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features/practice/exercise"
	"quartet/app/session"
	"quartet/app/store"
)

// Path is that of the page with the puzzles and the drills.
const Path = "/practice"

// A Program is all that there is to practise, in every game that has exercises.
type Program struct {
	env   session.Env
	games []*course
	err   error // why the drills could not be listed

	event.Listeners // hear when the drills have been listed
}

// A course is one game's part of the program.
type course struct {
	name, path string
	drills     []exercise.Topic // nil until the engine has listed them
}

// NewProgram returns a program with no games.
func NewProgram(env session.Env) *Program { return &Program{env: env} }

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

func (p *Program) addressOf(puzzle *store.Puzzle) address.Address {
	return address.Address{Path: p.pathOf(puzzle.Game), Puzzle: puzzle.ID}
}

// Collect keeps the clear mistakes of a finished game as puzzles. It waits.
func (p *Program) Collect(ctx context.Context, g *store.Game, a engine.Assessment) error {
	if len(a.Mistakes) == 0 || p.pathOf(g.Game) == "" {
		return nil
	}
	puzzles, err := exercise.PuzzlesJob(g.Game).Call(ctx, p.env.Engine, exercise.AssessedGame{Record: g.Record, Assessment: a})
	if err == nil {
		_, err = p.env.Store.Find(g.ID) // all may have been erased meanwhile
	}
	if err != nil {
		return err
	}
	for _, puzzle := range puzzles {
		puzzle.From, puzzle.Made = g.ID, g.Updated
		p.env.Store.SavePuzzle(puzzle)
	}
	return nil
}

// ListDrills asks the engine for the drills, with their titles in the player's language. It waits.
func (p *Program) ListDrills() {
	defer p.Notify()
	for _, c := range p.games {
		drills, err := exercise.TopicsJob(c.name).Call(context.Background(), p.env.Engine, struct{}{})
		if p.err = err; err != nil {
			return
		}
		c.drills = drills
	}
}

// doneSetting names the setting that is "done" once the player has come through a drill's set.
func doneSetting(game, drill string) string { return game + "-drill-" + drill }
