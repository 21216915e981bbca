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
	tileCost  = 4 // of any new tile
	emptyCost = 1
	fourCost  = 6 // on top of that, of a 4
	reachStep = 6
	maxReach  = 200
)

const (
	chanceOfFour float32 = 0.1

	// lost is the risk of a board that has no move left.
	lost float32 = 1

	// A move is not followed if the network rates it so much worse than another.
	hopeless = network.Certain / 10
)

// illegal is the rating of a move that shifts nothing.
const illegal = math.MaxInt32

// costOfTwo is the reach that is spent on a 2 in one of so many empty boxes.
func costOfTwo(empty int) int {
	return tileCost + emptyCost*bits.Len(uint(empty*empty))
}

// expectedRisk averages leastRisk over the new tiles that a slid board can get.
func (p *Player) expectedRisk(b bitboard.Board, reach int) float32 {
	entry := p.cache.entry(b)
	if p.cache.holds(entry, b, reach) {
		return entry.risk
	}
	if p.effort.spent() {
		return 0
	}
	empty := b.Empty()
	count := bits.OnesCount64(uint64(empty))
	left := reach - costOfTwo(count)
	var twos, fours float32
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		twos += p.leastRisk(b|two, left)
		fours += p.leastRisk(b|two<<1, left-fourCost)
	}
	risk := mean(twos, fours, count)
	p.cache.store(entry, b, reach, risk)
	return risk
}

// mean weighs the summed risks of a 2 and of a 4 in each of so many boxes.
func mean(twos, fours float32, boxes int) float32 {
	// The conversions forbid fused arithmetic, so that all machines agree.
	return (float32((1-chanceOfFour)*twos) + float32(chanceOfFour*fours)) / float32(boxes)
}

// leastRisk returns the risk of the best move on b.
func (p *Player) leastRisk(b bitboard.Board, reach int) float32 {
	p.effort.searched += 4

	// Up and down are left and right on the transposed board, which the network rates alike.
	t := b.Transposed()
	slid := [4]bitboard.Board{p.slider.Left(t), p.slider.Right(t), p.slider.Left(b), p.slider.Right(b)}
	ratings := [4]int{illegal, illegal, illegal, illegal}
	if slid[0] != t {
		ratings[0] = p.network.Risk(slid[0])
	}
	if slid[1] != t {
		ratings[1] = p.network.Risk(slid[1])
	}
	if slid[2] != b {
		ratings[2] = p.network.Risk(slid[2])
	}
	if slid[3] != b {
		ratings[3] = p.network.Risk(slid[3])
	}
	best := min(ratings[0], ratings[1], ratings[2], ratings[3])
	if best == illegal {
		return lost
	}
	if reach <= 0 {
		return float32(best) / network.Certain
	}

	slid[0], slid[1] = slid[0].Transposed(), slid[1].Transposed()
	least := lost
	for i, rating := range &ratings {
		if rating <= best+hopeless {
			least = min(least, p.expectedRisk(slid[i], reach))
		}
	}
	return least
}
