package drill

import (
	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/twenty48"
)

// A Goal is what an exercise asks of a move, where that is more than a corner.
type Goal string

// The goals.
const (
	FillRow   Goal = "row"   // leave the row of the two largest tiles full
	GrowSnake Goal = "snake" // make the snake longer
	FeedChain Goal = "merge" // merge the largest pair into a tile that lies beside its twin in the snake
	ClearWay  Goal = "clear" // empty the corner, so that the two largest can slide back
	StayPut   Goal = "stay"  // where no move does that, leave those two where they are
)

// GoalOf returns what a set asks at a position, or "" if the set is about the corner alone.
func GoalOf(set course.Lesson, at *course.Position) Goal {
	switch {
	case set == course.FullRow:
		return FillRow
	case set == course.Snake:
		return GrowSnake
	case set == course.Merge:
		return FeedChain
	case set != course.SmallCorner:
		return ""
	case len(ClearWay.Moves(at)) > 0:
		return ClearWay
	}
	return StayPut
}

// Moves returns the directions that reach the goal.
func (g Goal) Moves(at *course.Position) (moves []twenty48.Direction) {
	for d := range twenty48.Right + 1 {
		after := at.Slide(d)
		if after != *at && g.reached(at, &after) {
			moves = append(moves, d)
		}
	}
	return moves
}

func (g Goal) reached(before, after *course.Position) bool {
	switch g {
	case FillRow:
		return after.At(0) == before.At(0) && after.Gaps() == 0
	case GrowSnake:
		return after.At(0) == before.At(0) && after.SnakeLength() > before.SnakeLength()
	case FeedChain:
		return after.At(0) == before.At(0) && after.Pair() == 2*before.Pair()
	case ClearWay:
		return after.Holds(before) && after.At(0) == 0
	}
	return after.Holds(before)
}
