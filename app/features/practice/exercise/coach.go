package exercise

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/rules/game"
)

// A Position is a moment in a game whose positions have type P.
type Position[P any] interface {
	Play(moves ...string) (P, error)
}

// A Coach is a game's part of practice in the engine.
type Coach[P Position[P], D any] struct {
	Name  string
	Begin func(setup json.RawMessage, seed string) (P, error)

	// Judge goes by what the player can see, and takes any move that a review would call good.
	Judge func(ctx context.Context, at P, move string) (Verdict[D], error)
	// Solve gives a move that Judge takes.
	Solve func(ctx context.Context, at P) (engine.Advice[D], error)

	// Task, if set, says what is asked at a position that no drill made: what a try must do for Judge to take it.
	Task func(ctx context.Context, at P) (string, error)

	// Clear reports whether a mistake makes a puzzle: the better move can be
	// reasoned out, and is neither a guess nor nearly tied with a wrong one.
	Clear func(ctx context.Context, at P, mistake string) bool
	// SetupAt, if set, returns a setup that begins at a position, so that a puzzle needs no moves.
	SetupAt func(at P) (setup any)

	Drills []Drill[P, D] // the game's course: each uses only what the earlier ones taught
}

// A Drill makes a lesson: a sentence that states a rule, a worked example, and a set of exercises of one kind.
type Drill[P, D any] struct {
	Name        string
	Length      int // of a set, without its example
	Title, Rule func() string

	// Longest, if above Length, is the length of the set for an address that names an exercise beyond that.
	Longest int

	// Mends has the kinds of mistake, as a review's notes name them, that it is offered for.
	Mends []string

	// Make returns the moves that lead to an exercise, and the sentence that says what to do there.
	Make func(ctx context.Context, request Request) (record game.Record, task string, err error)

	// Judge and Solve, if set, take the place of the coach's for this drill's exercises.
	Judge func(ctx context.Context, at P, move string) (Verdict[D], error)
	Solve func(ctx context.Context, at P) (engine.Advice[D], error)
}

// Register has a server answer the game's practice jobs.
func (c Coach[P, D]) Register(s *engine.Server) {
	JudgeJob[D](c.Name).Handle(s, c.judge)
	BriefJob(c.Name).Handle(s, c.brief)
	SolveJob[D](c.Name).Handle(s, c.solve)
	PuzzlesJob(c.Name).Handle(s, c.puzzles)
	LessonsJob(c.Name).Handle(s, func(context.Context, struct{}) ([]Lesson, error) { return c.lessons(), nil })
	DrillJob(c.Name).Handle(s, c.question)
}

func (c Coach[P, D]) position(e Exercise) (P, error) {
	at, err := c.Begin(e.Setup, e.Seed)
	if err != nil {
		return at, err
	}
	return at.Play(e.Moves...)
}

// drill returns the drill with a name, or the zero value.
func (c Coach[P, D]) drill(name string) (d Drill[P, D]) {
	if i := slices.IndexFunc(c.Drills, func(d Drill[P, D]) bool { return d.Name == name }); i >= 0 {
		return c.Drills[i]
	}
	return d
}

func (c Coach[P, D]) judge(ctx context.Context, try Try) (Verdict[D], error) {
	at, err := c.position(try.Exercise)
	if err != nil {
		return Verdict[D]{}, err
	}
	if judge := c.drill(try.Exercise.Drill).Judge; judge != nil {
		return judge(ctx, at, try.Move)
	}
	return c.Judge(ctx, at, try.Move)
}

func (c Coach[P, D]) brief(ctx context.Context, mistake Try) (b Brief, err error) {
	at, err := c.position(mistake.Exercise)
	if err != nil {
		return b, err
	}
	b.Clear = mistake.Move != "" && c.Clear(ctx, at, mistake.Move)
	if c.Task != nil {
		b.Task, err = c.Task(ctx, at)
	}
	return b, err
}

func (c Coach[P, D]) solve(ctx context.Context, e Exercise) (engine.Advice[D], error) {
	at, err := c.position(e)
	if err != nil {
		return engine.Advice[D]{}, err
	}
	if solve := c.drill(e.Drill).Solve; solve != nil {
		return solve(ctx, at)
	}
	return c.Solve(ctx, at)
}

func (c Coach[P, D]) lessons() (lessons []Lesson) {
	for _, d := range c.Drills {
		lessons = append(lessons, Lesson{d.Name, d.Title(), d.Mends})
	}
	return lessons
}

func (c Coach[P, D]) question(ctx context.Context, request Request) (Question, error) {
	d := c.drill(request.Drill)
	if request.Number > d.Length {
		d.Length = d.Longest
	}
	if d.Make == nil || request.Number < 0 || request.Number > d.Length {
		return Question{}, &i18n.Error{Sentence: i18n.T("practice.noDrill")}
	}
	record, task, err := d.Make(ctx, request)
	record.Game = c.Name
	return Question{Exercise: Exercise{record, d.Name}, Task: task, Title: d.Title(), Rule: d.Rule(), Length: d.Length}, err
}
