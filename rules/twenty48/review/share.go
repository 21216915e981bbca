package review

import (
	"slices"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/internal/grade"
	"quartet/rules/twenty48/search"
)

// lossOf puts a share on the scale of [Note.Loss].
func lossOf(share float64) float64 {
	if share <= grade.Best {
		return 0
	}
	return min(share/grade.Blunder, 1)
}

// shares returns what each direction gives up. The search does without a corner
// far more easily than a person does. So where the best move has the largest
// tile in a corner, and all that haven't are worse, each of those is at least a mistake.
// That does not hold if the direction under review is the one that the coach plays.
func (p *position) shares(reviewed twenty48.Direction, rating search.Rating) [4]float64 {
	shares := rating.Loss
	straying := slices.DeleteFunc(legal(rating.Legal), func(d twenty48.Direction) bool { return !p.strays(d, rating.Best) })
	if slices.ContainsFunc(straying, func(d twenty48.Direction) bool { return shares[d] <= grade.Best }) {
		return shares
	}
	if slices.Contains(straying, reviewed) && shares[reviewed] < grade.Mistake && p.choice() == reviewed {
		return shares
	}
	for _, d := range straying {
		shares[d] = max(shares[d], grade.Mistake)
	}
	return shares
}

// strays reports whether a direction does without the corner that another keeps or takes.
func (p *position) strays(d, other twenty48.Direction) bool {
	return compare(p.moves[d], p.moves[other]).first(cornerChecks).Kind != Unnamed
}
