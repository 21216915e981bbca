package search

import (
	"slices"

	"quartet/rules/twenty48"
)

// A Reason names the plainest way in which a move was worse than the best.
type Reason string

// The reasons, in the order in which they are looked for.
const (
	RisksLoss    Reason = "risks-loss"    // the very next tile is likelier to end the game
	LeavesCorner Reason = "leaves-corner" // the largest tile is out of the corner
	LosesRoom    Reason = "loses-room"    // fewer boxes are empty
	BreaksOrder  Reason = "breaks-order"  // none of those: the tiles lie worse for the merges to come
)

func (p *Player) reason(r *root, played twenty48.Direction) Reason {
	chosen, better := &r.slid[played], &r.slid[r.best()]
	switch {
	case chosen.chanceOfLoss() > better.chanceOfLoss():
		return RisksLoss
	case better.cornered() && !chosen.cornered():
		return LeavesCorner
	case chosen.empty() < better.empty():
		return LosesRoom
	}
	return BreaksOrder
}

// chanceOfLoss returns the chance that a slid layout's new tile leaves no move.
func (l *layout) chanceOfLoss() (tenths int) {
	if l.empty() != 1 {
		return 0
	}
	full, box := *l, slices.Index(l.boxes(), 0)
	if full.ranks[box] = 1; full.stuck() {
		tenths += 9
	}
	if full.ranks[box] = 2; full.stuck() {
		tenths++
	}
	return tenths
}

// stuck reports whether a full layout has no move.
func (l *layout) stuck() bool {
	return l.slide(twenty48.Up) == *l && l.slide(twenty48.Left) == *l
}

// cornered reports whether a corner holds a largest tile.
func (l *layout) cornered() bool {
	boxes := l.boxes()
	return slices.Max(boxes) == max(boxes[0], boxes[l.size-1], boxes[len(boxes)-l.size], boxes[len(boxes)-1])
}
