// Package course has the rules of thumb that the lessons of 2048 teach, and a
// pupil who plays by them and by nothing else. It knows only 4×4 grids.
package course

import (
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
)

// A Lesson is one step of the course.
type Lesson int

// The lessons, in the order in which they are taught.
const (
	Corner      Lesson = iota // keep the largest tile in a corner, and push towards that
	FullRow                   // keep its row full
	Snake                     // lay the tiles in falling order, along that row and back along the next
	Merge                     // leave the largest two equal tiles side by side
	SmallCorner               // move a small tile out of the corner, and leave the two largest where they are
	Regain                    // bring the largest tile back to a corner from anywhere, in one move or two
	Forced                    // see to it that the next move can keep the corner too
)

var names = [...]string{"keep-corner", "full-row", "snake", "merge-chain", "small-corner", "regain-corner", "forced-move"}

// String returns the lesson's name. It stands in addresses, so it never changes.
func (l Lesson) String() string { return names[l] }

// A move is a legal direction, with the positions before it and after it.
type move struct {
	way           twenty48.Direction
	before, after *Position
}

// rules are those of the lessons, the most important first. Each rates
// a move, and decides only where those before it leave a choice.
var rules = []struct {
	lesson Lesson
	rate   func(move) float64
}{
	{Corner, keepsCorner},
	{Regain, entersCorner},
	{SmallCorner, clearsCorner},
	{Regain, opensWay},
	{Forced, holdsCorner},
	{Snake, feedsSnake},
	{FullRow, fillsRow},
	{Merge, linesUpPair},
	{Corner, pushesHome},
}

// Moves returns the directions that the lessons up to one allow. It returns none if no move is left.
func (p *Position) Moves(last Lesson) []twenty48.Direction {
	var slid [4]Position
	moves := make([]move, 0, len(slid))
	for d := range twenty48.Right + 1 {
		slid[d] = p.Slide(d)
		if slid[d] != *p {
			moves = append(moves, move{d, p, &slid[d]})
		}
	}
	for _, rule := range rules {
		if rule.lesson <= last && len(moves) > 1 {
			moves = keepBest(moves, rule.rate)
		}
	}
	ways := make([]twenty48.Direction, len(moves))
	for i, m := range moves {
		ways[i] = m.way
	}
	return ways
}

// keepBest drops all but the moves with the highest rating.
func keepBest(moves []move, rate func(move) float64) []move {
	best, highest := moves[:0], 0.0
	for _, m := range moves {
		switch rating := rate(m); {
		case rating > highest:
			best, highest = append(best[:0], m), rating
		case rating == highest:
			best = append(best, m)
		}
	}
	return best
}

// Pupil returns a player who has had the lessons up to one, and leaves to chance what they do not decide.
func Pupil(last Lesson) players.Player {
	return func(g twenty48.Game, chance *game.Chance) twenty48.Direction {
		at := Read(g.Grid())
		moves := at.Moves(last)
		return moves[chance.IntN(len(moves))]
	}
}
