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
	OneMove     Kind = "one-move"     // the new tile could leave one legal move
	StayedOut   Kind = "stayed-out"   // the largest tile could have gone into a corner
	LooseRow    Kind = "loose-row"    // the line that anchors the largest tile was left with a gap
	BuriedTile  Kind = "buried-tile"  // a tile was shut in among much larger ones
	MissedMerge Kind = "missed-merge" // a merge was put off
	SplitTiles  Kind = "split-tiles"  // the two largest tiles were left apart
	MissedPair  Kind = "missed-pair"  // two equal tiles could have been lined up
	LessRoom    Kind = "less-room"    // fewer boxes were left empty
	OutOfOrder  Kind = "out-of-order" // more tiles were left between two larger ones
	TightSpot   Kind = "tight-spot"   // the game could end within three more moves, however they were played
	SlowMerge   Kind = "slow-merge"   // a merge was put out of reach of the next three moves
	EarlyMerge  Kind = "early-merge"  // a merge was made that was better kept for later
	FewerMerges Kind = "fewer-merges" // the next three moves can clear fewer boxes
	FarTwins    Kind = "far-twins"    // two equal tiles were left further apart
	JammedTile  Kind = "jammed-tile"  // a small tile among large ones was left in a full line
	Unnamed     Kind = "unnamed"      // none of those: only the search tells the moves apart
)

// A Fault is a difference between two moves that shows on the board.
type Fault struct {
	Kind Kind

	// Tile is the value of the tile in question, or 0. Second is the smaller of SplitTiles.
	Tile, Second int

	// Before, Played and Better are the boxes to look at, as row*size + column:
	// in the position, and after each move but before its new tile.
	Before, Played, Better []int

	// Chance and BetterChance are those of a DeadEnd, a TightSpot or a SlowMerge.
	Chance, BetterChance float64
}

// Contrast returns what sets the best direction of some advice apart: the fault
// of the worst other direction that has a plain one. It returns nil if
// none is clearly worse for a plain reason.
func Contrast(g twenty48.Grid, advice search.Advice) *Fault {
	const clearly = 0.01 // of worth
	others := legal(advice.Legal)
	slices.SortStableFunc(others, func(a, b twenty48.Direction) int { return cmp.Compare(advice.Worth[a], advice.Worth[b]) })
	before := shapeOf(g)
	for _, d := range others {
		fault := compare(moveOn(before, d), moveOn(before, advice.Best)).first(plainChecks)
		if fault.Kind == LeftCorner || fault.Kind != Unnamed && advice.Worth[advice.Best]-advice.Worth[d] >= clearly {
			return &fault
		}
	}
	return nil
}
