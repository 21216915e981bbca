package drill

import (
	"slices"

	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/twenty48"
)

const (
	trapRoom = 3 // empty boxes after a trap, so that the new tile forces a move and does not end the game

	// Chances are kept well apart, so that a player need not work them out.
	likely   = 0.7  // the right move gets the corner back at least this often
	unlikely = 0.3  // and a wrong one at most this often
	risky    = 0.85 // a wrong move that keeps the corner for now holds it at most this often
)

// A criterion reports whether a grid makes a certain kind of exercise, and gives its one right direction.
type criterion func(twenty48.Grid) (answer twenty48.Direction, ok bool)

// criterionOf returns that of a set's exercise with a number. The example gets the idea that most needs showing.
func criterionOf(set course.Lesson, number int) criterion {
	easy := isEasy(number)
	switch {
	case set == course.SmallCorner:
		return withSmallCorner(number)
	case set == course.Forced:
		return withUntaughtTrap
	case set == course.Regain && easy:
		return inOneMove
	case set == course.Regain:
		return inTwoMoves
	case easy:
		return towardsCorner
	case number <= Plain:
		return alongFullLine
	}
	return withMoveToSpare
}

// towardsCorner takes a grid in which the only move that keeps the corner pushes towards it.
func towardsCorner(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && !Away(g, answer)
}

// alongFullLine takes a grid in which the only move that keeps the corner pushes away from it, along a line that can't slide.
func alongFullLine(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && Away(g, answer)
}

// withMoveToSpare takes a grid in which several moves keep the corner, but after all but one the new tile may force it out.
func withMoveToSpare(g twenty48.Grid) (twenty48.Direction, bool) {
	keeping, ok := cornerChoices(g)
	if !ok || len(keeping) < 2 {
		return 0, false
	}
	return clearBest(g, keeping, 1, risky)
}

// withUntaughtTrap takes a grid with a move to spare, in which the earlier lessons allow a move that risks the corner.
func withUntaughtTrap(g twenty48.Grid) (twenty48.Direction, bool) {
	at := course.Read(g)
	safe := at.Moves(course.Forced)
	if len(safe) != 1 || slices.Equal(at.Moves(course.Forced-1), safe) {
		return 0, false
	}
	isCrowded := func(d twenty48.Direction) bool { return len(places(slid(g, d), 0)) < trapRoom }
	if slices.ContainsFunc(MovesToCorner(g), isCrowded) {
		return 0, false
	}
	answer, ok := withMoveToSpare(g)
	return answer, ok && answer == safe[0]
}

// withSmallCorner takes a grid in which a move empties the corner, or else only one leaves the large tiles in place.
func withSmallCorner(number int) criterion {
	return func(g twenty48.Grid) (twenty48.Direction, bool) {
		if !teaches(course.SmallCorner, number, g) {
			return 0, false
		}
		at := course.Read(g)
		return at.Moves(course.SmallCorner)[0], true
	}
}

// inOneMove takes a grid in which a single move puts the tile in a corner.
func inOneMove(g twenty48.Grid) (twenty48.Direction, bool) {
	answer, ok := onlyMoveToCorner(g)
	return answer, ok && !Cornered(g)
}

// inTwoMoves takes a grid in which no move puts the tile in a corner, but one clears the way.
func inTwoMoves(g twenty48.Grid) (twenty48.Direction, bool) {
	direct, ok := cornerChoices(g)
	if !ok || len(direct) > 0 || Cornered(g) {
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

// isEasy reports whether a number is that of a set's first exercises, which are easier than its example.
func isEasy(number int) bool { return number == 1 || number == 2 }
