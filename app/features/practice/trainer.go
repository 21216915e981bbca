package practice

import (
	"context"
	"errors"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features/practice/exercise"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/rules/game"
)

// A Phase is how far the player has come with an exercise.
type Phase int

// The phases.
const (
	Opening Phase = iota
	Asking        // the board takes a try; the last one, if any, was wrong
	Solved
	Showing // the coach's line
)

// A Snapshot is an exercise as it stands. It never changes.
type Snapshot[P, D any] struct {
	Phase   Phase
	Problem *Problem // nil while Opening

	Position P      // the exercise's, or one along the coach's line
	Move     string // the last try or, while Showing, the coach's move; "" if there is none
	After    P      // what Move leads to
	Reason   string // the coach's word on Move
	Detail   D

	Step  int // how many moves of the coach's line lead to Position
	Tries int // counts those that were judged or refused

	Busy bool  // the coach is being waited for
	Err  error // why the last command failed
}

// Commands are those of a [Trainer] of any types. One that comes while another is under way is dropped.
type Commands interface {
	// Try has the coach judge a move.
	Try(move string)
	// Show shows the coach's move after so many moves of its line, which must follow one that has been shown.
	Show(step int)
	// Drop removes the player's puzzle for good, and goes on to the next one that is due.
	Drop()
}

// A Trainer takes the player through one exercise.
type Trainer[P session.Position[P], D any] struct {
	program *Program
	rules   *session.Rules[P, D]
	address address.Address
	played  Played

	snapshot *Snapshot[P, D]
	line     []*Snapshot[P, D] // the steps of the coach's line that are known
	missed   bool              // a try was wrong, or the answer was asked for

	working *task.Task[Snapshot[P, D]]
	event.Listeners
}

// Played returns the game that a review's address names.
type Played func(context.Context, address.Address) (saved.Attempt, error)

// Open opens the exercise at an address. If that is a move of a reviewed game, played gives the game.
func Open[P session.Position[P], D any](p *Program, rules *session.Rules[P, D], a address.Address, played Played) *Trainer[P, D] {
	t := &Trainer[P, D]{program: p, rules: rules, address: a, played: played, snapshot: &Snapshot[P, D]{}}
	t.run(t.open)
	return t
}

// Close stops the coach.
func (t *Trainer[P, D]) Close() { t.working.Cancel() }

// run calls work in the background with a copy of the snapshot, and then publishes the copy with work's error.
func (t *Trainer[P, D]) run(work func(ctx context.Context, next *Snapshot[P, D]) error) {
	if t.snapshot.Busy {
		return
	}
	before, waiting := *t.snapshot, *t.snapshot
	waiting.Busy, waiting.Err = true, nil
	t.publish(&waiting)
	t.working = task.Start(t.program.env, func(ctx context.Context) (Snapshot[P, D], error) {
		next := before
		err := work(ctx, &next)
		return next, err
	}).Then(func(next Snapshot[P, D], err error) {
		if !errors.Is(err, context.Canceled) {
			next.Err = err
			t.publish(&next)
		}
	})
}

func (t *Trainer[P, D]) publish(s *Snapshot[P, D]) {
	t.snapshot = s
	t.Notify()
}

// find returns the problem that the address names.
func (t *Trainer[P, D]) find(ctx context.Context) (*Problem, error) {
	if err := t.program.env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	switch a := t.address; {
	case a.Drill != "":
		return t.program.drillAt(ctx, t.rules.Name, a)
	case a.Puzzle != "":
		return t.program.puzzleAt(a)
	}
	g, err := t.played(ctx, t.address)
	if err != nil {
		return nil, err
	}
	return mistakeIn(g, t.address.Try)
}

func (t *Trainer[P, D]) open(ctx context.Context, next *Snapshot[P, D]) error {
	problem, err := t.find(ctx)
	if err != nil {
		return err
	}
	at, err := t.replay(problem.Exercise.Record)
	if err != nil {
		return err
	}
	if t.address.Drill == "" {
		if err := t.program.brief(ctx, problem); err != nil {
			return err
		}
	}
	if problem.unclear {
		problem.Mistake = "" // it may be none today
	}
	opened := Snapshot[P, D]{Phase: Asking, Problem: problem, Position: at}
	if problem.rule != "" {
		if err := t.show(ctx, &opened, 0); err != nil {
			return err
		}
	}
	*next = opened
	return nil
}

// replay returns the position that a record leads to, which must have a move to find.
func (t *Trainer[P, D]) replay(record game.Record) (at P, err error) {
	damaged, newer := saved.ErrDamaged, saved.ErrNewer
	if t.address.Link != "" {
		if err := t.rules.CheckLimits(record); err != nil {
			return at, err
		}
		damaged, newer = link.ErrDamaged, link.ErrNewer
	}
	line, err := session.NewTimeline(t.rules, record)
	switch {
	case errors.Is(err, session.ErrUnknownOption):
		return at, newer
	case err != nil:
		return at, errors.Join(damaged, err)
	}
	at = line.At(line.Len())
	if at.Outcome().Over {
		return at, damaged
	}
	return at, nil
}

// Try implements [Commands]. Only a move that the game would take counts as a try.
func (t *Trainer[P, D]) Try(text string) {
	if t.snapshot.Phase != Asking {
		return
	}
	t.run(func(ctx context.Context, next *Snapshot[P, D]) error {
		next.Tries++
		e := next.Problem.Exercise
		move, _, err := t.rules.Validate(ctx, next.Position, e.Seed, text)
		if err != nil {
			return err
		}
		after, err := next.Position.Play(move)
		if err != nil {
			return err
		}
		verdict, err := exercise.JudgeJob[D](e.Game).Call(ctx, t.program.env.Engine, exercise.Try{Exercise: e, Move: move})
		if err != nil {
			return err
		}
		next.Move, next.After, next.Reason, next.Detail = move, after, verdict.Reason, verdict.Detail
		if verdict.Right {
			next.Phase = Solved
		}
		t.record(next.Problem, verdict.Right)
		return nil
	})
}

// Show implements [Commands]. To be shown the answer counts as a wrong try.
func (t *Trainer[P, D]) Show(step int) {
	reachable := step == 0 || 0 < step && step <= len(t.line) && t.line[step-1].Move != ""
	if t.snapshot.Phase == Opening || !reachable {
		return
	}
	t.run(func(ctx context.Context, next *Snapshot[P, D]) error {
		err := t.show(ctx, next, step)
		if err == nil {
			t.record(next.Problem, false)
		}
		return err
	})
}

// show makes next a step of the coach's line, and asks the coach for that step if it is new.
func (t *Trainer[P, D]) show(ctx context.Context, next *Snapshot[P, D], step int) error {
	if step == len(t.line) {
		s := &Snapshot[P, D]{Phase: Showing, Problem: next.Problem, Position: next.Position, Step: step}
		e := next.Problem.Exercise
		for _, earlier := range t.line {
			s.Position, e = earlier.After, e.After(earlier.Move)
		}
		if !s.Position.Outcome().Over {
			advice, err := exercise.SolveJob[D](e.Game).Call(ctx, t.program.env.Engine, e)
			if err != nil {
				return err
			}
			s.After, err = s.Position.Play(advice.Move)
			if err != nil {
				return err
			}
			s.Move, s.Reason, s.Detail = advice.Move, advice.Reason, advice.Detail
		}
		t.line = append(t.line, s)
	}
	*next = *t.line[step]
	return nil
}

// record keeps the player's progress after an answer to a problem.
func (t *Trainer[P, D]) record(problem *Problem, right bool) {
	p := t.program
	t.missed = t.missed || !right
	if problem.unclear {
		p.retire(p.puzzleOf(problem))
		return
	}
	p.countTry(p.puzzleOf(problem), right)
	if !t.missed && problem.endsSet() {
		p.pass(problem.Exercise, problem.anotherSet.View == leap)
	}
}

// ownPuzzle returns the stored puzzle that the address names, or nil.
func (t *Trainer[P, D]) ownPuzzle() *exercise.Puzzle {
	if t.address.Puzzle == "" || t.snapshot.Problem == nil {
		return nil
	}
	return t.program.puzzleOf(t.snapshot.Problem)
}

// Drop implements [Commands].
func (t *Trainer[P, D]) Drop() {
	puzzle := t.ownPuzzle()
	if puzzle == nil {
		return
	}
	t.program.puzzles.Remove(puzzle.ID)
	next := address.Address{Path: Path}
	if due, _ := t.program.Today(); len(due) > 0 {
		next = t.program.addressOf(due[0])
	}
	t.program.env.History.Push(next)
}

// refuse shows an error that the page has found itself.
func (t *Trainer[P, D]) refuse(err error) {
	t.run(func(context.Context, *Snapshot[P, D]) error { return err })
}

// url returns a link with which a friend can try the exercise.
func (t *Trainer[P, D]) url() (string, error) {
	fragment, err := link.Encode(t.snapshot.Problem.Exercise.Record)
	shared := address.Address{Path: t.address.Path, Puzzle: sharedPuzzle, Link: fragment}
	return t.program.env.Origin + shared.String(), err
}

// leave returns from a mistake that was tried again to its review, and from anything else to the practice page.
func (t *Trainer[P, D]) leave() {
	history, review := t.program.env.History, t.address
	if review.Try == "" {
		history.Push(address.Address{Path: Path})
		return
	}
	review.Show, review.Try = review.Try, ""
	history.Back(review)
}
