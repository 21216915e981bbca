package pattern

import (
	"slices"

	"quartet/rules/mines/odds"
)

// followReach is how many king's moves from a mine [Follow] looks for clues.
const followReach = 6

// Follow returns a short proof of a mine that starts as one of [Find]'s and
// goes on, if it has to, with one clue at a time. It returns nil if it finds none.
func Follow(p odds.Position, mine int) *Proof {
	b := read(p)
	nearby := slices.DeleteFunc(b.near(mine, followReach), func(clue int) bool { return len(b.unknown[clue]) == 0 })
	slices.SortStableFunc(nearby, func(one, other int) int { return b.distance(other, mine) - b.distance(one, mine) })
	var best *Proof
	for _, start := range Find(p) {
		if b.distance(start.Clues[0], mine) > followReach || start.Name == Full && !slices.Contains(start.Mines, mine) {
			continue
		}
		proof := b.shorten(b.bare(start), without(nearby, start.Clues), mine)
		if proof != nil && (best == nil || proof.length() < best.length()) {
			best = proof
		}
	}
	return best
}

// bare returns a proof without the clue that carries it on.
func (b *board) bare(p Proof) Proof {
	if p.Then != nil {
		p.Then, p.Safe, p.Known = nil, nil, b.proof(p.Name, p.Clues...).Known
	}
	return p
}

func (p *Proof) length() int { return len(p.Clues) + len(p.Then) }

// shorten carries a proof on to a mine with as few of the clues as it can,
// dropping the first ones first. It returns nil if they don't lead there, or
// would without the proof.
func (b *board) shorten(start Proof, clues []int, mine int) *Proof {
	shows := func(from Proof, clues []int) bool { return slices.Contains(b.carryOn(from, clues).Mines, mine) }
	if !shows(start, clues) {
		return nil
	}
	for _, clue := range slices.Clone(clues) {
		if fewer := without(clues, []int{clue}); shows(start, fewer) {
			clues = fewer
		}
	}
	if shows(Proof{}, clues) {
		return nil
	}
	return new(b.carryOn(start, clues))
}

// carryOn adds to a proof all that follows from it by taking the clues one at a time.
func (b *board) carryOn(proof Proof, clues []int) Proof {
	for settled := true; settled; {
		settled = false
		for _, clue := range clues {
			unmined := without(b.unknown[clue], proof.Mines)
			need := b.need[clue] - (len(b.unknown[clue]) - len(unmined))
			switch rest := without(unmined, proof.Safe); {
			case len(rest) == 0:
				continue
			case need == 0:
				proof.Safe = union(proof.Safe, rest)
			case need == len(rest):
				proof.Mines = union(proof.Mines, rest)
			default:
				continue
			}
			proof.Then = append(proof.Then, clue)
			proof.Known = union(proof.Known, b.knownAround(clue))
			settled = true
		}
	}
	return proof
}
