package review

import (
	"math/bits"
	"slices"

	"quartet/rules/twenty48"
)

const (
	sight = 3 // the moves that a prospect looks beyond the one made
	roomy = 6 // the empty boxes from which there are too many ways to go through
)

// A prospect is what a move and the next few can achieve, over all the tiles
// that can come. Each figure is that of a player who aims for it alone.
type prospect struct {
	alive  float64     // the chance that all those moves can be made
	room   float64     // the mean number of empty boxes after the last
	merges [20]float64 // by rank, the chance of merging two such tiles
}

// rank numbers the tiles from the 2. Those beyond the last rank share it.
func rank(tile int) int { return min(bits.Len(uint(tile))-2, len(prospect{}.merges)-1) }

func (p prospect) merge(tile int) float64 { return p.merges[rank(tile)] }

// prospectOf looks beyond a legal move. Only a crowded position has a prospect that is not zero.
func prospectOf(before shape, d twenty48.Direction) prospect {
	if before.count(0) >= roomy {
		return prospect{}
	}
	return lookAhead(before, d, sight)
}

// lookAhead makes a move and so many more. A move that shifts nothing achieves nothing.
func lookAhead(before shape, d twenty48.Direction, more int) (p prospect) {
	after := before.slide(d)
	if slices.Equal(after.values, before.values) {
		return p
	}
	empty := float64(after.count(0))
	if more == 0 {
		p.alive, p.room = 1, empty
	} else {
		after.eachNewTile(func(next shape, _, tenths int) {
			p.add(bestProspect(next, more-1), float64(tenths)/(10*empty))
		})
	}
	before.trace(d, func(from, _ int, merges bool) {
		if merges {
			p.merges[rank(before.values[from])] = 1
		}
	})
	return p
}

// bestProspect takes each figure from the direction that is best for it.
func bestProspect(s shape, more int) (best prospect) {
	for d := range twenty48.Right + 1 {
		p := lookAhead(s, d, more)
		best.alive, best.room = max(best.alive, p.alive), max(best.room, p.room)
		for i, chance := range p.merges {
			best.merges[i] = max(best.merges[i], chance)
		}
	}
	return best
}

func (p *prospect) add(other prospect, chance float64) {
	p.alive += chance * other.alive
	p.room += chance * other.room
	for i := range p.merges {
		p.merges[i] += chance * other.merges[i]
	}
}
