package search

import (
	"math"
	"math/bits"

	"quartet/rules/twenty48/search/bitboard"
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

// illegal is the rating of a move that shifts nothing.
const illegal = math.MaxInt32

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

	// Up and down are left and right on the transposed board.
	t := b.Transposed()
	rows, columns := p.slider.Tamped(b), p.slider.Tamped(t)
	across, along := p.rows.entry(rows), p.columns.entry(columns)
	if across.tamped != rows {
		p.fillRows(across, rows)
	}
	if along.tamped != columns {
		p.fillColumns(along, columns)
	}
	left, right := across.ratings(b)
	up, down := along.ratings(t)
	best := min(left, right, up, down, p.lost())
	if reach <= 0 {
		return best
	}

	// Searching deeper overwrites the entries.
	slidLeft, slidRight, slidUp, slidDown := across.left, across.right, along.left, along.right

	// A move that is not followed keeps its rating, as a way out if the others prove traps.
	limit := p.contention(best)
	if left <= limit {
		left = p.expectedRisk(slidLeft, reach)
	}
	if right <= limit {
		right = p.expectedRisk(slidRight, reach)
	}
	if up <= limit {
		up = p.expectedRisk(slidUp.Transposed(), reach)
	}
	if down <= limit {
		down = p.expectedRisk(slidDown.Transposed(), reach)
	}
	return min(left, right, up, down, p.lost())
}
