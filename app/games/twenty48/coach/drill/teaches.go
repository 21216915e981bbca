package drill

import (
	"slices"

	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/twenty48"
)

// teaches reports whether just one direction reaches a set's goal, and the lessons so far lead to it.
func teaches(set course.Lesson, number int, g twenty48.Grid) bool {
	at := course.Read(g)
	if !isPlain(set, &at, g) {
		return false
	}
	if set == course.Forced {
		_, ok := withUntaughtTrap(g)
		return ok
	}
	goal := GoalOf(set, &at)
	moves := goal.Moves(&at)
	if len(moves) != 1 {
		return false
	}
	after := at.Slide(moves[0])
	if !suits(goal, number, &at, &after) || len(legal(g)) < 3 || !slices.Equal(moves, at.Moves(set)) {
		return false
	}
	if set == course.SmallCorner && len(MovesToCorner(g)) > 0 { // the next lesson has a quicker way
		return false
	}
	// But for the easiest, the earlier lessons must leave the move open, or decide it wrongly.
	return isEasy(number) || goal == StayPut || !slices.Equal(moves, at.Moves(set-1))
}

// isPlain reports whether anyone would see which row is meant: the two largest
// tiles have no equals, and lie side by side where the set needs them.
func isPlain(set course.Lesson, at *course.Position, g twenty48.Grid) bool {
	first := 0
	if set == course.SmallCorner {
		if !at.Blocked() || at.At(0) != 2 {
			return false
		}
		first = 1
	}
	for step := range size * size {
		if step != first && step != first+1 && at.At(step) >= at.At(first+1) {
			return false
		}
	}
	return at.At(first) == g.Largest() && at.At(first+1) < at.At(first) && at.At(first+1) >= 32
}

// suits reports whether a move that reaches a goal is clear, and as hard as the exercise with a number should be.
func suits(goal Goal, number int, before, after *course.Position) bool {
	easy := isEasy(number)
	switch goal {
	case FillRow: // at first there is a gap to fill, and later a merge that would open one
		return (before.Gaps() > 0) == (number <= 2 || number == 5)
	case GrowSnake: // at first it grows along the row, and later round the bend
		length := before.SnakeLength()
		if (length < size) != easy || length > size+2 || number == 0 && length == size {
			return false
		}
		snake := values(before, length)
		hasMerge := len(slices.Compact(slices.Clone(snake))) < length // which is the next lesson's business
		return !hasMerge && after.At(length) >= 4 && slices.Equal(snake, values(after, length))
	case FeedChain: // at first there is one way to merge, and later a wrong one too
		pair := before.Pair()
		snake := values(before, before.SnakeLength())
		link := slices.Index(snake, 2*pair)
		if pair < 8 || link < 1 || slices.Contains(values(before, size*size)[link+1:], 2*pair) {
			return false
		}
		return after.At(link) == 2*pair && (easy || waysToMerge(before, pair) > 1)
	case ClearWay:
		return number != 3 && after.ChanceToReturn() >= likely
	}
	return number == 3
}

// waysToMerge counts the directions that keep the corner and merge two tiles of a value.
func waysToMerge(at *course.Position, value int) (ways int) {
	for d := range twenty48.Right + 1 {
		after := at.Slide(d)
		if after.At(0) == at.At(0) && len(after.Boxes(2*value)) > len(at.Boxes(2*value)) {
			ways++
		}
	}
	return ways
}

// values returns the first so many tiles along the path.
func values(at *course.Position, length int) (tiles []int) {
	for step := range length {
		tiles = append(tiles, at.At(step))
	}
	return tiles
}
