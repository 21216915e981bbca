package review

import (
	"cmp"
	"slices"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// A Kind names what a move did that a better one would not have. Kinds are
// stored, so they never change.
type Kind string

// The kinds, in the order in which they are looked for.
const (
	DeadEnd     Kind = "dead-end"     // the new tile could leave no move
	LeftCorner  Kind = "left-corner"  // the largest tile left its corner
	OneMove     Kind = "one-move"     // the board was left with one legal move
	StayedOut   Kind = "stayed-out"   // the largest tile could have gone into a corner
	LooseRow    Kind = "loose-row"    // the line that anchors the largest tile was left with a gap
	BuriedTile  Kind = "buried-tile"  // a tile was shut in among much larger ones
	MissedMerge Kind = "missed-merge" // a merge was put off
	SplitTiles  Kind = "split-tiles"  // the two largest tiles were left apart
	MissedPair  Kind = "missed-pair"  // two equal tiles could have been lined up
	LessRoom    Kind = "less-room"    // fewer boxes were left empty
	OutOfOrder  Kind = "out-of-order" // more tiles were left between two larger ones
	Unnamed     Kind = "unnamed"      // none of those: only the search tells the moves apart
)

const (
	anchorTile = 32 // the least tile that is worth a corner
	mergeTile  = 8  // the least tile whose merge is worth a remark
)

// A Fault is a difference between two moves that shows on the board.
type Fault struct {
	Kind Kind

	// Tile is the value of the tile in question, or 0. Second is the smaller of SplitTiles.
	Tile, Second int

	// Before, Played and Better are the boxes to look at, as row*size + column:
	// in the position, and after each move but before its new tile.
	Before, Played, Better []int

	// Chance and BetterChance are those of a DeadEnd.
	Chance, BetterChance float64
}

// Contrast returns what sets the best direction of some advice apart: the fault
// of the worst other direction that has one with a name. It returns nil if
// none is clearly worse for a plain reason.
func Contrast(g twenty48.Grid, advice search.Advice) *Fault {
	others := []twenty48.Direction{twenty48.Up, twenty48.Down, twenty48.Left, twenty48.Right}
	slices.SortStableFunc(others, func(a, b twenty48.Direction) int { return cmp.Compare(advice.Worth[a], advice.Worth[b]) })
	for _, d := range others {
		if !advice.Legal[d] || d == advice.Best {
			continue
		}
		fault := compare(g, d, advice.Best, slid(g, d).chanceOfAtMost(1) > 0)
		if fault.Kind == LeftCorner || fault.Kind != Unnamed && advice.Worth[advice.Best]-advice.Worth[d] >= slip/2 {
			return &fault
		}
	}
	return nil
}

// compare returns the plainest way in which one direction is worse than
// another. Cramped says that it leaves a single legal move.
func compare(g twenty48.Grid, worse, better twenty48.Direction, cramped bool) Fault {
	c := comparison{shapeOf(g), slid(g, worse), slid(g, better), worse, better, cramped}
	for _, find := range []func() (Fault, bool){
		c.deadEnd, c.leftCorner, c.oneMove, c.stayedOut, c.looseRow, c.buriedTile,
		c.missedMerge, c.splitTiles, c.missedPair, c.lessRoom, c.outOfOrder,
	} {
		if fault, ok := find(); ok {
			return fault
		}
	}
	return Fault{Kind: Unnamed}
}

// A comparison is a position, and what two moves make of it before the new tile.
type comparison struct {
	before, played, better shape
	playedWay, betterWay   twenty48.Direction
	cramped                bool
}

func (c comparison) deadEnd() (Fault, bool) {
	if len(c.played.boxes(0)) > 1 {
		return Fault{}, false
	}
	f := Fault{Kind: DeadEnd, Played: c.played.boxes(0), Chance: c.played.chanceOfAtMost(0), BetterChance: c.better.chanceOfAtMost(0)}
	return f, f.Chance > f.BetterChance
}

func (c comparison) leftCorner() (Fault, bool) {
	corner, _ := c.before.corner()
	f := Fault{Kind: LeftCorner, Tile: c.before.largest(), Before: []int{corner}, Played: c.played.boxes(c.played.largest()), Better: []int{corner}}
	return f, leavesCorner(c.before, c.played) && c.better.values[corner] == c.better.largest()
}

// leavesCorner reports whether a move takes the largest tile out of its corner.
// Making a larger one elsewhere is not that.
func leavesCorner(before, after shape) bool {
	return before.largest() >= anchorTile && after.largest() == before.largest() && before.cornered() && !after.cornered()
}

func (c comparison) oneMove() (Fault, bool) {
	return Fault{Kind: OneMove}, c.cramped && c.better.chanceOfAtMost(1) == 0
}

func (c comparison) stayedOut() (Fault, bool) {
	tile := c.before.largest()
	corner, ok := c.better.corner()
	f := Fault{Kind: StayedOut, Tile: tile, Before: c.before.boxes(tile), Played: c.played.boxes(tile), Better: []int{corner}}
	return f, ok && tile >= anchorTile && c.better.largest() == tile && c.played.largest() == tile && !c.before.cornered() && !c.played.cornered()
}

func (c comparison) looseRow() (Fault, bool) {
	tile := c.before.largest()
	corner, ok := c.before.corner()
	line := c.before.anchor(corner)
	kept := ok && tile >= anchorTile && c.played.values[corner] == tile && c.better.values[corner] == tile
	return Fault{Kind: LooseRow, Tile: tile, Before: line, Played: line, Better: line}, kept && !c.played.full(line) && c.better.full(line)
}

func (c comparison) buriedTile() (Fault, bool) {
	old, now := c.before.buried(), c.played.buried()
	if len(now) <= len(old) || len(c.better.buried()) > len(old) {
		return Fault{}, false
	}
	box := now[slices.IndexFunc(now, func(box int) bool { return !slices.Contains(old, box) })]
	return Fault{Kind: BuriedTile, Tile: c.played.values[box], Played: []int{box}}, true
}

func (c comparison) missedMerge() (Fault, bool) {
	tile, boxes := c.before.pair(c.betterWay)
	merged, _ := c.before.pair(c.playedWay)
	return Fault{Kind: MissedMerge, Tile: tile, Before: boxes}, tile >= mergeTile && tile > merged
}

func (c comparison) splitTiles() (Fault, bool) {
	tile := c.better.largest()
	second, together := c.better.second()
	same, alsoTogether := c.played.second()
	both := func(s shape) []int { return append(s.boxes(tile), s.boxes(second)...) }
	f := Fault{Kind: SplitTiles, Tile: tile, Second: second, Played: both(c.played), Better: both(c.better)}
	return f, second >= anchorTile && together && !alsoTogether && same == second && c.played.largest() == tile
}

func (c comparison) missedPair() (Fault, bool) {
	tile, boxes := c.better.pair(twenty48.Up, twenty48.Left)
	lined, _ := c.played.pair(twenty48.Up, twenty48.Left)
	merged, _ := c.before.pair(c.playedWay)
	return Fault{Kind: MissedPair, Tile: tile, Better: boxes}, tile > max(lined, merged)
}

func (c comparison) lessRoom() (Fault, bool) {
	f := Fault{Kind: LessRoom, Played: c.played.boxes(0), Better: c.better.boxes(0)}
	return f, len(f.Played) < len(f.Better)
}

func (c comparison) outOfOrder() (Fault, bool) {
	f := Fault{Kind: OutOfOrder, Played: c.played.wedged(), Better: c.better.wedged()}
	return f, len(f.Played) > len(f.Better)
}
