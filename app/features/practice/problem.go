package practice

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"quartet/app/address"
	"quartet/app/features/practice/exercise"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/saved"
)

// sharedPuzzle stands for the id in the address of a puzzle that comes in a link.
const sharedPuzzle = "shared"

// IsExercise reports whether an address of a game's page names an exercise.
func IsExercise(a address.Address) bool {
	return a.Puzzle != "" || a.Drill != "" || a.Review != "" && a.Try != ""
}

// A Problem is an exercise as the player meets it.
type Problem struct {
	Exercise exercise.Exercise
	Mistake  string // the move that the player once made there, if they did

	heading, progress string
	task              string // "" for the game's usual one
	rule              string // what a worked example teaches; only an example has one, and it opens with its answer

	// isPuzzle, if set, picks out the stored puzzle that a try counts for.
	// It is a test and not an id, since the puzzles of a game that has just ended may not be stored yet.
	isPuzzle func(*exercise.Puzzle) bool
	// unclear is set if an earlier coach made that puzzle, and today's would not.
	unclear bool

	next       address.Address // of a set's next exercise; the zero value after the last
	anotherSet address.Address // of a new set's first exercise, after the last
}

func refusal(key string) error { return &i18n.Error{Sentence: i18n.T(key)} }

// mistakeIn returns the position before a move of a game, given as its number.
func mistakeIn(g saved.Attempt, move string) (*Problem, error) {
	number, _ := strconv.Atoi(move)
	if number < 1 || number > len(g.Moves) {
		return nil, refusal("practice.noMove")
	}
	problem := &Problem{
		Mistake:  g.Moves[number-1],
		heading:  i18n.T("practice.again"),
		progress: i18n.T("practice.move", "number", number),
	}
	problem.Exercise.Record = g.Record
	problem.Exercise.Moves = g.Moves[:number-1]
	problem.isPuzzle = func(own *exercise.Puzzle) bool {
		return own.Game == g.Game && own.Made == g.Updated && own.Move == number
	}
	return problem, nil
}

// puzzleOf returns the stored puzzle that a problem is, or nil.
func (p *Program) puzzleOf(problem *Problem) *exercise.Puzzle {
	if problem.isPuzzle == nil {
		return nil
	}
	all := p.Puzzles()
	if i := slices.IndexFunc(all, problem.isPuzzle); i >= 0 {
		return all[i]
	}
	return nil
}

// brief has the coach say what a problem asks, and whether its stored puzzle is still a clear one.
func (p *Program) brief(ctx context.Context, problem *Problem) error {
	asked := exercise.Try{Exercise: problem.Exercise}
	if puzzle := p.puzzleOf(problem); puzzle != nil {
		asked.Move = puzzle.Mistake
	}
	b, err := exercise.BriefJob(asked.Exercise.Game).Call(ctx, p.env.Engine, asked)
	problem.task = b.Task
	problem.unclear = asked.Move != "" && !b.Clear
	return err
}

// puzzleAt returns the puzzle at an address: one of the player's own, or a friend's in its link.
func (p *Program) puzzleAt(a address.Address) (*Problem, error) {
	if a.Puzzle == sharedPuzzle {
		l, err := link.Parse(a.Link)
		return &Problem{Exercise: exercise.Exercise{Record: l.Record}, heading: i18n.T("practice.shared")}, err
	}
	problem := &Problem{
		heading:  i18n.T("practice.puzzle"),
		isPuzzle: func(own *exercise.Puzzle) bool { return own.ID == a.Puzzle },
	}
	puzzle := p.puzzleOf(problem)
	if puzzle == nil || p.pathOf(puzzle.Game) != a.Path {
		return nil, refusal("practice.noPuzzle")
	}
	problem.Exercise.Record, problem.Mistake = puzzle.Record, puzzle.Mistake
	if due, done := p.Today(); slices.Contains(due, puzzle) {
		problem.progress = i18n.T("practice.of", "number", done+1, "total", done+len(due))
	}
	return problem, nil
}

// drillAt returns the exercise at an address of a game's drill. Without a seed the set is today's.
func (p *Program) drillAt(ctx context.Context, game string, a address.Address) (*Problem, error) {
	a.Seed = cmp.Or(a.Seed, p.env.Today().String())
	number, _ := strconv.Atoi(a.Show) // anything but a number opens the example
	request := exercise.Request{Drill: a.Drill, Seed: a.Seed, Number: number, Language: cmp.Or(a.Mode, i18n.Current())}
	q, err := exercise.DrillJob(game).Call(ctx, p.env.Engine, request)
	if err != nil {
		return nil, err
	}
	if a.View == leap && p.listed == "" { // passing it will skip the lessons before it
		if err := p.listLessons(ctx); err != nil {
			return nil, err
		}
	}
	problem := &Problem{
		Exercise: q.Exercise,
		heading:  q.Title,
		progress: i18n.T("practice.of", "number", number, "total", q.Length),
		task:     q.Task,
	}
	if number == 0 {
		problem.progress, problem.rule = i18n.T("practice.example"), q.Rule
	}
	if number < q.Length {
		problem.next = a
		problem.next.Show = strconv.Itoa(number + 1)
	} else {
		problem.anotherSet = a
		problem.anotherSet.Seed, problem.anotherSet.Show = p.env.Random(), "1"
	}
	return problem, nil
}

// endsSet reports whether the problem is the last exercise of a drill's set.
func (p *Problem) endsSet() bool { return p.anotherSet.Path != "" }
