package search

import (
	"math"
	"math/bits"

	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/network"
)

// The search prunes by probability. It has a reach to spend along each line of
// play, and a new tile costs the more the less likely it is. So it sees
// furthest on a crowded board, where there is most to fear.
const (
	tileCost  = 4 // of any new tile, besides that of its box
	fourCost  = 8 // on top of that, of a 4
	reachStep = 6 // from one round of deepening to the next
	maxReach  = 200
)

const (
	// lost is the risk of a board that has no move left. It counts double: the
	// network learned from play without search, so it overrates the harm of
	// disorder, and would otherwise stake the game to keep a corner.
	lost = 2 * network.Certain

	// A move is not followed if the network rates it so much worse than another.
	hopeless = network.Certain / 10

	// illegal is the rating of a move that shifts nothing.
	illegal = math.MaxInt32
)

// costOfTwo is the reach that is spent on a 2 in one of so many empty boxes.
func costOfTwo(empty int) int {
	return tileCost + bits.Len(uint(empty*empty))
}

// mean weighs the summed risks of a 2 and of a 4 in each of so many boxes.
func mean(twos, fours, boxes int) int {
	return int(float64(9*twos+fours) / float64(10*boxes)) // dividing whole numbers is a call in WebAssembly
}

// expectedRisk averages leastRisk over the new tiles that a slid board can get.
func (p *Player) expectedRisk(b bitboard.Board, reach int) int {
	entry := p.cache.entry(b)
	if p.cache.holds(entry, b, reach) {
		return int(entry.risk)
	}
	if p.effort.spent() {
		return 0
	}
	empty := b.Empty()
	count := bits.OnesCount64(uint64(empty))
	rest := reach - costOfTwo(count)
	var twos, fours int
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		twos += p.leastRisk(b|two, rest)
		fours += p.leastRisk(b|two<<1, rest-fourCost)
	}
	risk := mean(twos, fours, count)
	p.cache.store(entry, b, reach, risk)
	return risk
}

// leastRisk returns the risk of the best move on b. Its four moves are written
// out because calls, loops and array literals are all slow in WebAssembly.
func (p *Player) leastRisk(b bitboard.Board, reach int) int {
	p.effort.searched += 4

	// Up and down are left and right on the transposed board, which the network rates alike.
	t := b.Transposed()
	rows, columns := p.slider.Tamped(b), p.slider.Tamped(t)
	across, along := p.rows.entry(rows), p.columns.entry(columns)
	if across.tamped != rows {
		p.fill(across, rows)
	}
	if along.tamped != columns {
		p.fill(along, columns)
	}
	left, right := across.ratings(b)
	up, down := along.ratings(t)
	best := min(left, right, up, down)
	if reach <= 0 {
		return min(best, lost)
	}

	// Searching deeper overwrites the entries.
	slidLeft, slidRight, slidUp, slidDown := across.left, across.right, along.left, along.right
	least, limit := lost, min(best, lost)+hopeless
	if left <= limit {
		least = min(least, p.expectedRisk(slidLeft, reach))
	}
	if right <= limit {
		least = min(least, p.expectedRisk(slidRight, reach))
	}
	if up <= limit {
		least = min(least, p.expectedRisk(slidUp.Transposed(), reach))
	}
	if down <= limit {
		least = min(least, p.expectedRisk(slidDown.Transposed(), reach))
	}
	return least
}
