// Package drill makes the exercises of the 2048 course.
//
// It lays out grids at random, or takes them from a pupil's games, and keeps the first in
// which just one direction does what the set asks, and the coach would play that one too.
package drill

import (
	"fmt"

	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

const (
	// Length is the number of drills in a set after its example.
	Length = 6

	// Plain is the number of those about the corner that need no other rule. The rest of that set need the last lesson's.
	Plain = 4
)

const maxDeals = 100_000 // far more than any set needs

// Make returns a grid of a set. Number 0 is the worked example, and the later ones are harder.
func Make(player *search.Player, set course.Lesson, seed string, number int) (twenty48.Grid, error) {
	find := fromDeals
	isBasic := set == course.FullRow || set == course.Snake || set == course.Merge
	if isBasic || set == course.Forced && number > 2 { // a trap is first shown in its plainest form
		find = fromPlay
	}
	chance := game.NewChance(fmt.Sprint(set, " ", seed, " ", number))
	grid, ok := find(player, set, number, &chance)
	if !ok {
		return grid, fmt.Errorf("no %s drill was found for the seed %q", set, seed)
	}
	return grid, nil
}

// fromDeals lays out grids until one makes an exercise of a set about the corner.
func fromDeals(player *search.Player, set course.Lesson, number int, chance *game.Chance) (twenty48.Grid, bool) {
	for range maxDeals {
		grid := turn(deal(set, chance), number)
		answer, ok := criterionOf(set, number)(grid)
		if ok && coachPlays(player, grid, answer) {
			return grid, true
		}
	}
	return twenty48.Grid{}, false
}

// coachPlays reports whether the coach would choose a direction, so that no review blames it.
func coachPlays(player *search.Player, g twenty48.Grid, d twenty48.Direction) bool {
	advice, _ := player.Choose(g)
	return advice.Best == d
}

// deal returns a grid of the kind that a set's exercises are found among.
func deal(set course.Lesson, chance *game.Chance) twenty48.Grid {
	switch set {
	case course.SmallCorner:
		return layOutBlocked(chance)
	case course.Regain:
		return dislodge(layOut(chance), chance)
	case course.Forced:
		return layOutPacked(chance)
	}
	return layOut(chance)
}
