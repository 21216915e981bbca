// Package drill makes 2048 positions about the corner of the largest tile.
//
// It lays out grids at random, and keeps the first in which just one direction
// does what the set asks, and the coach would play that one too.
package drill

import (
	"fmt"
	"slices"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
	"quartet/rules/twenty48/search"
)

// The sets. Their names are in addresses, so they never change.
const (
	Keep   = "keep-corner"
	Regain = "regain-corner"
)

// Length is the number of drills in a set after its example.
const Length = 6

const (
	maxDeals = 100_000 // far more than any set needs

	// Chances are kept well apart, so that a player need not work them out.
	likely   = 0.7  // the right move gets the corner back at least this often
	unlikely = 0.3  // and a wrong one at most this often
	risky    = 0.85 // a wrong move that keeps the corner for now holds it at most this often
)

// Make returns a grid of a set. Number 0 is the worked example, and the later ones are harder.
func Make(player *search.Player, set, seed string, number int) (twenty48.Grid, error) {
	if set != Keep && set != Regain {
		return twenty48.Grid{}, fmt.Errorf("%q is not a set of 2048 drills", set)
	}
	chance := game.NewChance(fmt.Sprint(set, " ", seed, " ", number))
	for range maxDeals {
		grid := layOut(&chance)
		if set == Regain {
			grid = dislodge(grid, &chance)
		}
		grid = turn(grid, number)
		if answer, ok := puzzleOf(set, number)(grid); ok {
			if advice, _ := player.Choose(grid); advice.Best == answer {
				return grid, nil
			}
		}
	}
	return twenty48.Grid{}, fmt.Errorf("no %s drill was found for the seed %q", set, seed)
}

// For returns the set that trains against a kind of fault, or "" if none does.
func For(kind review.Kind) string {
	return map[review.Kind]string{review.LeftCorner: Keep, review.LooseRow: Keep, review.OneMove: Keep, review.StayedOut: Regain}[kind]
}

// A puzzle returns the one right direction, if a grid poses its question.
type puzzle func(twenty48.Grid) (answer twenty48.Direction, ok bool)

// puzzleOf gives the example the idea that most needs showing.
func puzzleOf(set string, number int) puzzle {
	easy := number == 1 || number == 2
	switch {
	case set == Regain && easy:
		return inOneMove
	case set == Regain:
		return inTwoMoves
	case easy:
		return towardsCorner
	case number <= 4:
		return alongFullLine
	}
	return withMoveToSpare
}

// towardsCorner is a puzzle in which the only move that keeps the corner pushes towards it.
func towardsCorner(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && !Away(g, answer)
}

// alongFullLine is one in which the only move that keeps the corner pushes away from it, along a line that can't slide.
func alongFullLine(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && Away(g, answer)
}

// withMoveToSpare is one in which several moves keep the corner, but after all but one the new tile may force it out.
func withMoveToSpare(g twenty48.Grid) (twenty48.Direction, bool) {
	keeping, ok := cornerChoices(g)
	if !ok || len(keeping) < 2 {
		return 0, false
	}
	return clearBest(g, keeping, 1, risky)
}

// inOneMove is one in which a single move puts the tile in a corner.
func inOneMove(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && !Cornered(g)
}

// inTwoMoves is one in which no move puts the tile in a corner, but one clears the way.
func inTwoMoves(g twenty48.Grid) (twenty48.Direction, bool) {
	if direct, ok := cornerChoices(g); !ok || len(direct) > 0 || Cornered(g) {
		return 0, false
	}
	return clearBest(g, legal(g), likely, unlikely)
}

// onlyMoveToCorner returns the one move that leaves the largest tile in a corner, where it can stay.
func onlyMoveToCorner(g twenty48.Grid) (twenty48.Direction, bool) {
	moves, ok := cornerChoices(g)
	if !ok || len(moves) != 1 {
		return 0, false
	}
	return moves[0], NextChance(g, moves[0]) == 1
}

// cornerChoices returns the moves that leave the largest tile in a corner. A grid makes no drill
// if it leaves no choice, or if the tile can cross from one corner to another.
func cornerChoices(g twenty48.Grid) (moves []twenty48.Direction, ok bool) {
	all := legal(g)
	for _, d := range all {
		if next := slid(g, d); Cornered(next) {
			if Cornered(g) && Largest(next) != Largest(g) {
				return nil, false
			}
			moves = append(moves, d)
		}
	}
	return moves, len(all) > 1
}

// clearBest returns the move whose [NextChance] is at least high, if that of each other is at most low.
func clearBest(g twenty48.Grid, moves []twenty48.Direction, high, low float64) (twenty48.Direction, bool) {
	moves = slices.DeleteFunc(moves, func(d twenty48.Direction) bool { return NextChance(g, d) <= low })
	if len(moves) != 1 {
		return 0, false
	}
	return moves[0], NextChance(g, moves[0]) >= high
}
