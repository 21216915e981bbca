// Package pattern finds the proofs that Minesweeper players know by name.
//
// A cell is its index, row*Width + column. Flags play no part: a mine is known
// if it lies beside a clue that has no more covered cells than mines.
package pattern

import (
	"slices"

	"quartet/rules/mines/odds"
)

// A Name is the kind of a proof. Names are stored, so they never change.
type Name string

// The names. The numbers are the mines that clues side by side still need,
// once the known mines are taken off.
const (
	Full         Name = "full"      // a clue has as many covered cells as mines
	Satisfied    Name = "satisfied" // a clue has all its mines, so its other cells are safe
	OneOne       Name = "1-1"
	OneTwo       Name = "1-2"
	OneTwoOne    Name = "1-2-1"
	OneTwoTwoOne Name = "1-2-2-1"
	Subset       Name = "subset"  // the reasoning of 1-1, with other numbers or places
	Overlap      Name = "overlap" // the reasoning of 1-2, with other numbers or places
	Chain        Name = "chain"   // several clues taken together
	MineCount    Name = "count"   // the clues and the number of mines left
	FiftyFifty   Name = "50/50"   // a clue has one mine in two cells, and each is as likely
)

// A Proof is a few clues and what follows from them.
type Proof struct {
	Name Name

	// Clues are in the order of the name. In a Subset the first clue's cells
	// are all the second's too, and in an Overlap the first needs fewer mines.
	Clues []int

	// Known are the known mines beside the clues; in a MineCount, all of them.
	Known []int

	// Mines and Safe are the cells that the proof settles.
	Mines, Safe []int

	// Then holds the clues that carry the proof on, one at a time. [Find] gives
	// one if Clues settle only mines, and those mines satisfy it. The safe cells
	// are then that clue's.
	Then []int

	// Either holds the two cells of a FiftyFifty.
	Either []int
}

// Find returns the proofs of a position that take one clue or two, and every
// 1-2-1 and 1-2-2-1. A 1-2 that is half of one of those is left out.
func Find(p odds.Position) []Proof {
	b := read(p)
	proofs := b.singles()
	pairs := b.pairs()
	var halves [][]int
	for _, row := range b.rows(pairs) {
		n := len(row.Clues)
		halves = append(halves, row.Clues[:2], []int{row.Clues[n-1], row.Clues[n-2]})
		proofs = append(proofs, row)
	}
	for _, pair := range pairs {
		if !slices.ContainsFunc(halves, func(half []int) bool { return slices.Equal(half, pair.Clues) }) {
			proofs = append(proofs, b.followUp(pair))
		}
	}
	return proofs
}

// Long returns the Chain or the MineCount by which clues prove a cell safe,
// without those clues that only show known mines.
func Long(p odds.Position, name Name, clues []int, safe int) Proof {
	b := read(p)
	proof := b.proof(name, slices.DeleteFunc(slices.Clone(clues), func(clue int) bool { return len(b.unknown[clue]) == 0 })...)
	proof.Safe = []int{safe}
	if name == MineCount {
		proof.Known = b.proof(name, b.clues...).Known
	}
	return proof
}

// Toss returns the FiftyFifty that a cell is part of, or nil. The chances are
// those of [odds.Chances].
func Toss(p odds.Position, chances []float64, cell int) *Proof {
	if chances[cell] < 0.5-1e-9 || chances[cell] > 0.5+1e-9 {
		return nil
	}
	b := read(p)
	for _, clue := range b.near(cell, 1) {
		if b.need[clue] == 1 && len(b.unknown[clue]) == 2 {
			proof := b.proof(FiftyFifty, clue)
			proof.Either = b.unknown[clue]
			return &proof
		}
	}
	return nil
}

// singles returns the proofs that take one clue.
func (b *board) singles() (proofs []Proof) {
	for _, clue := range b.clues {
		switch proof := b.proof(Satisfied, clue); {
		case len(b.unknown[clue]) == 0:
			proofs = append(proofs, Proof{Name: Full, Clues: proof.Clues, Mines: proof.Known})
		case b.need[clue] == 0:
			proof.Safe = b.unknown[clue]
			proofs = append(proofs, proof)
		}
	}
	return proofs
}

// pairs applies the rule for two clues that share cells: if one needs as many
// more mines than the other as it has cells of its own, those are mines, and
// the other's own cells are safe.
func (b *board) pairs() (proofs []Proof) {
	for _, one := range b.clues {
		for _, other := range b.near(one, 2) {
			if b.need[one] == 0 || b.need[other] == 0 {
				continue
			}
			mines, safe := without(b.unknown[other], b.unknown[one]), without(b.unknown[one], b.unknown[other])
			if b.need[other]-b.need[one] != len(mines) || len(mines)+len(safe) == 0 {
				continue
			}
			proof, familiar := b.proof(Overlap, one, other), OneTwo
			if len(mines) == 0 {
				proof, familiar = b.proof(Subset, other, one), OneOne
			}
			if b.sideBySide(one, other) && b.need[one] == 1 && b.need[other] <= 2 {
				proof.Name = familiar
			}
			proof.Mines, proof.Safe = mines, safe
			proofs = append(proofs, proof)
		}
	}
	return proofs
}

// rows joins each two 1-2s that face each other into a 1-2-1 or a 1-2-2-1.
// Their two mines satisfy all of its clues.
func (b *board) rows(pairs []Proof) (proofs []Proof) {
	halves := slices.DeleteFunc(slices.Clone(pairs), func(p Proof) bool { return p.Name != OneTwo })
	for _, first := range halves {
		step := first.Clues[1] - first.Clues[0]
		for _, last := range halves {
			var proof Proof
			switch {
			case step < 0 || last.Clues[0]-last.Clues[1] != step:
				continue
			case last.Clues[1] == first.Clues[1]:
				proof = b.proof(OneTwoOne, first.Clues[0], first.Clues[1], last.Clues[0])
			case last.Clues[1] == first.Clues[1]+step && b.sideBySide(first.Clues[1], last.Clues[1]):
				proof = b.proof(OneTwoTwoOne, first.Clues[0], first.Clues[1], last.Clues[1], last.Clues[0])
			default:
				continue
			}
			proof.Mines = union(first.Mines, last.Mines)
			for _, clue := range proof.Clues {
				proof.Safe = union(proof.Safe, without(b.unknown[clue], proof.Mines))
			}
			proofs = append(proofs, proof)
		}
	}
	return proofs
}

// followUp carries a proof that settles only mines on to a clue that they satisfy.
func (b *board) followUp(proof Proof) Proof {
	if len(proof.Safe) > 0 {
		return proof
	}
	for _, mine := range proof.Mines {
		for _, clue := range b.near(mine, 1) {
			rest := without(b.unknown[clue], proof.Mines)
			if len(rest) > 0 && len(b.unknown[clue])-len(rest) == b.need[clue] {
				proof.Then, proof.Safe = []int{clue}, rest
				proof.Known = union(proof.Known, b.knownAround(clue))
				return proof
			}
		}
	}
	return proof
}
