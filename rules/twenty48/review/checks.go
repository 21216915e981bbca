package review

import (
	"math"
	"slices"

	"quartet/rules/twenty48"
)

const (
	anchorTile = 32 // the least tile that is worth a corner
	mergeTile  = 8  // the least tile whose merge is worth a remark
)

// A check looks for one kind of fault.
type check struct {
	kind Kind
	find func(comparison) (Fault, bool)
}

// plainChecks need only the board after each move. Theirs are the faults that a person can reason out.
var plainChecks = []check{
	{DeadEnd, comparison.deadEnd},
	{LeftCorner, comparison.leftCorner},
	{OneMove, comparison.oneMove},
	{StayedOut, comparison.stayedOut},
	{LooseRow, comparison.looseRow},
	{BuriedTile, comparison.buriedTile},
	{MissedMerge, comparison.missedMerge},
	{SplitTiles, comparison.splitTiles},
	{MissedPair, comparison.missedPair},
	{LessRoom, comparison.lessRoom},
	{OutOfOrder, comparison.outOfOrder},
}

// cornerChecks are those about the corner.
var cornerChecks = []check{
	{LeftCorner, comparison.leftCorner},
	{StayedOut, comparison.stayedOut},
}

// allChecks adds to the plain ones those that only pay off some moves later.
var allChecks = append(slices.Clip(plainChecks),
	check{TightSpot, comparison.tightSpot},
	check{SlowMerge, comparison.slowMerge},
	check{EarlyMerge, comparison.earlyMerge},
	check{FewerMerges, comparison.fewerMerges},
	check{FarTwins, comparison.farTwins},
	check{JammedTile, comparison.jammedTile},
)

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
	const often = 0.2
	if c.played.chanceOfAtMost(1) < often || c.better.chanceOfAtMost(1) > 0 {
		return Fault{}, false
	}
	return Fault{Kind: OneMove, Played: c.played.cramping()}, true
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
	return Fault{Kind: BuriedTile, Tile: c.played.values[box], Before: c.before.origins(c.playedWay, box), Played: []int{box}}, true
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
	f.Before = c.before.origins(c.betterWay, f.Better...)
	return f, second >= anchorTile && together && !alsoTogether && same == second && c.played.largest() == tile
}

func (c comparison) missedPair() (Fault, bool) {
	tile, boxes := c.better.pair(twenty48.Up, twenty48.Left)
	lined, _ := c.played.pair(twenty48.Up, twenty48.Left)
	merged, _ := c.before.pair(c.playedWay)
	f := Fault{Kind: MissedPair, Tile: tile, Before: c.before.origins(c.betterWay, boxes...), Better: boxes}
	return f, tile > max(lined, merged)
}

func (c comparison) lessRoom() (Fault, bool) {
	f := Fault{Kind: LessRoom, Played: c.played.boxes(0), Better: c.better.boxes(0)}
	return f, len(f.Played) < len(f.Better)
}

func (c comparison) outOfOrder() (Fault, bool) {
	f := Fault{Kind: OutOfOrder, Played: c.played.wedged(), Better: c.better.wedged()}
	f.Before = c.before.origins(c.playedWay, f.Played...)
	return f, len(f.Played) > len(f.Better)
}

// jammedTile is the exception to keeping lines full: a small tile that is in
// the way of large ones can be worked out only along a line with a gap.
func (c comparison) jammedTile() (Fault, bool) {
	for _, box := range c.played.inTheWay() {
		origins := c.before.origins(c.playedWay, box)
		other := c.before.destination(c.betterWay, origins[0])
		if len(origins) > 1 || c.better.values[other] != c.played.values[box] {
			continue
		}
		lines, betterLines := c.played.lines(box), c.better.lines(other)
		for i, line := range lines {
			if c.played.full(line) && !c.better.full(betterLines[i]) && (c.played.full(lines[1-i]) || !c.better.full(betterLines[1-i])) {
				return Fault{Kind: JammedTile, Tile: c.played.values[box], Before: origins, Played: line, Better: betterLines[i]}, true
			}
		}
	}
	return Fault{}, false
}

// farTwins goes by the largest equal tiles that the two moves leave at different distances.
func (c comparison) farTwins() (Fault, bool) {
	for tile := c.better.largest(); tile >= anchorTile; tile /= 2 {
		played, distance := c.played.twins(tile)
		better, betterDistance := c.better.twins(tile)
		if played != nil && better != nil && distance != betterDistance {
			f := Fault{Kind: FarTwins, Tile: tile, Before: c.before.origins(c.betterWay, better...), Played: played, Better: better}
			return f, distance > betterDistance
		}
	}
	return Fault{}, false
}

func (c comparison) earlyMerge() (Fault, bool) {
	tile, boxes := c.before.pair(c.playedWay)
	merged, _ := c.before.pair(c.betterWay)
	kept, later := c.better.pair(twenty48.Up, twenty48.Left)
	if tile <= merged || kept != tile {
		return Fault{}, false
	}
	made := c.before.destination(c.playedWay, boxes[0])
	return Fault{Kind: EarlyMerge, Tile: tile, Before: boxes, Played: []int{made}, Better: later}, true
}

func (c comparison) tightSpot() (Fault, bool) {
	const clearly = 0.05
	f := Fault{Kind: TightSpot, Played: c.played.boxes(0), Chance: 1 - c.playedAhead().alive, BetterChance: 1 - c.betterAhead().alive}
	return f, f.Chance >= 2*f.BetterChance && f.Chance-f.BetterChance >= clearly
}

// slowMerge goes by the largest merge that one move makes clearly likelier than the other.
func (c comparison) slowMerge() (Fault, bool) {
	const clearly = 0.2
	played, better := c.playedAhead(), c.betterAhead()
	for tile := c.better.largest(); tile >= mergeTile; tile /= 2 {
		f := Fault{Kind: SlowMerge, Tile: tile, Better: c.better.boxes(tile), Chance: played.merge(tile), BetterChance: better.merge(tile)}
		if math.Abs(f.BetterChance-f.Chance) >= clearly {
			f.Before = c.before.origins(c.betterWay, f.Better...)
			return f, f.BetterChance > f.Chance && f.Better != nil
		}
	}
	return Fault{}, false
}

func (c comparison) fewerMerges() (Fault, bool) {
	const clearly = 0.25 // boxes, on average
	f := Fault{Kind: FewerMerges, Played: c.played.boxes(0), Better: c.better.boxes(0)}
	return f, c.betterAhead().room-c.playedAhead().room >= clearly
}
