// Package speed accounts for the time of won games. Each wait is put down to the
// click that it led to, and each kind of click is held against the player's own quicker ones.
package speed

import (
	"context"
	"errors"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
	"quartet/rules/mines/pattern"
)

// A kind says what a click took.
type kind string

const (
	plain kind = "plain" // one number showed it, or a pattern that an earlier click has paid for
	jump  kind = "jump"  // likewise, but far from the click before
	waste kind = "waste" // it changed nothing, or was about a flag that no chord used
	guess kind = "guess"

	oneOne       = kind(pattern.OneOne)
	oneTwo       = kind(pattern.OneTwo)
	oneTwoOne    = kind(pattern.OneTwoOne)
	oneTwoTwoOne = kind(pattern.OneTwoTwoOne)
	chain        = kind(pattern.Chain)
	count        = kind(pattern.MineCount)
)

var (
	patterns = []kind{oneOne, oneTwo, oneTwoOne, oneTwoTwoOne, chain, count}
	kinds    = slices.Concat([]kind{plain, jump, waste, guess}, patterns)
)

// farthestStep is how many king's moves a click may lie from the one before without being a jump.
const farthestStep = 4

// A wait is the time from one click to the next.
type wait struct {
	kind   kind // of the next
	millis int
	move   int // how many moves came before it
}

// A follower goes through a game click by click.
type follower struct {
	at    *model.Position
	sight sight
	last  *model.Click // nil before the first
	waits []wait

	flags    map[mines.Cell]int // for each flag that no chord has used yet, the index of its wait
	unproved []int              // the waits for the flags that nothing proved, since a cell was last opened
}

// waitsOf returns all the waits of a won game, which add up to its time.
func waitsOf(ctx context.Context, g model.LoggedGame) ([]wait, error) {
	start, err := model.Begin(g.Setup, g.Seed)
	if err != nil {
		return nil, err
	}
	f := follower{at: start, sight: sight{}, flags: map[mines.Cell]int{}}
	clicks := start.Clicks(g.Moves, g.Log)
	if start.Board.Opened {
		clicks = clicks[1:] // the player did not make it
	}
	for _, click := range clicks {
		if f.at.Over() {
			break
		}
		err := errors.Join(f.follow(ctx, click), ctx.Err())
		if err != nil {
			return nil, err
		}
	}
	for cell := range f.flags {
		f.wasteFlag(cell)
	}
	return slices.DeleteFunc(f.waits, func(w wait) bool { return w.millis == 0 }), nil // as before the clock starts
}

func (f *follower) follow(ctx context.Context, click model.Click) (err error) {
	w := wait{kind: f.kindOf(ctx, click), millis: click.Millis, move: f.at.Moves()}
	if !click.Idle {
		w.kind = f.followGuesses(click, w.kind)
	}
	if f.last != nil {
		w.millis -= f.last.Millis
		if w.kind == plain && model.Distance(click.Cell, f.last.Cell) > farthestStep {
			w.kind = jump
		}
	}
	f.waits, f.last = append(f.waits, w), &click
	if click.Idle {
		return nil
	}
	f.followFlags(click)
	f.at, err = f.at.Play(click.String())
	return err
}

// kindOf returns what a click took. A chord is a guess if any of its cells is, and otherwise takes its first pattern.
func (f *follower) kindOf(ctx context.Context, click model.Click) kind {
	switch {
	case click.Idle || click.Action == mines.Flag && f.at.Square(click.Cell).Flagged:
		return waste
	case f.at.Score() == 0:
		return plain
	}
	hardest := plain
	for _, cell := range f.at.AimedAt(click.Move) {
		k := f.sight.settle(ctx, f.at, cell, click.Action == mines.Flag)
		if hardest == plain || k == guess {
			hardest = k
		}
	}
	return hardest
}

// followGuesses returns the kind that a click has for now. A flag risks nothing, and the review
// calls none a guess, so one that nothing proves is part of a guess only if the next cell to open is one.
func (f *follower) followGuesses(click model.Click, k kind) kind {
	switch {
	case click.Action == mines.Flag && k == guess:
		f.unproved = append(f.unproved, len(f.waits))
		return plain
	case click.Action == mines.Flag:
		return k
	case k == guess:
		for _, i := range f.unproved {
			f.waits[i].kind = guess
		}
	}
	f.unproved = nil
	return k
}

func (f *follower) followFlags(click model.Click) {
	switch {
	case click.Action == mines.Chord:
		for cell := range f.flags {
			if model.Distance(cell, click.Cell) == 1 {
				delete(f.flags, cell)
			}
		}
	case click.Action != mines.Flag:
	case f.at.Square(click.Cell).Flagged:
		f.wasteFlag(click.Cell)
	default:
		f.flags[click.Cell] = len(f.waits) - 1
	}
}

// wasteFlag counts the wait for an unused flag as lost, unless it went to a pattern or a guess that had to be made anyway.
func (f *follower) wasteFlag(cell mines.Cell) {
	i, unused := f.flags[cell]
	if unused && (f.waits[i].kind == plain || f.waits[i].kind == jump) {
		f.waits[i].kind = waste
	}
	delete(f.flags, cell)
}
