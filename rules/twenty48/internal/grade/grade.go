// Package grade is the scale on which both the search and the review grade a
// move: by the share of the best move's worth that it gives up.
package grade

import "quartet/rules/game"

// The shares at which the grades part.
const (
	Best    = 0.001 // up to here a move is as good as the search can tell
	Mistake = 0.1
	Blunder = 0.25
)

// Of returns the grade of a move that gives up a share.
func Of(share float64) game.Grade {
	switch {
	case share <= Best:
		return game.Best
	case share < Mistake:
		return game.Good
	case share < Blunder:
		return game.Mistake
	}
	return game.Blunder
}
