// Package drill makes small Minesweeper positions in which one kind of proof is the way forward.
//
// It deals boards at random round the mines that the pattern needs, opens what
// single clues prove safe, and keeps the first board on which the coach finds that proof.
package drill

import (
	"fmt"
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// The sets. Their names are in addresses, so they never change.
const (
	Satisfied    = string(pattern.Satisfied) // finding the mines of a full clue is part of it
	OneOne       = string(pattern.OneOne)
	OneTwo       = string(pattern.OneTwo)
	OneTwoOne    = string(pattern.OneTwoOne)
	OneTwoTwoOne = string(pattern.OneTwoTwoOne)
	Subset       = string(pattern.Subset)
	Overlap      = string(pattern.Overlap)
	MineCount    = string(pattern.MineCount)
)

// Length is the number of drills in a set after its example: one for each orientation.
const Length = 8

const (
	lastPlain   = 5       // later drills have known mines to take off the clues
	mostSingles = 2       // clues that have all their mines, in a drill about finding one
	maxDeals    = 100_000 // far more than any set needs
)

// A Drill is a position, as the moves that lead to it. The coach's hint there is the set's proof.
type Drill struct {
	Setup mines.Setup
	Moves []string
	Hard  bool // known mines have to be found or taken off the clues, or a count takes two clues
}

// Make returns a drill of a set. Number 0 is the worked example, and the later ones are harder.
func Make(set, seed string, number int) (Drill, error) {
	plan, ok := plans[set]
	if !ok {
		return Drill{}, fmt.Errorf("%q is not a set of Minesweeper drills", set)
	}
	chance := game.NewChance(fmt.Sprint(set, " ", seed, " ", number))
	way, hard := orientationOf(seed, number), number > lastPlain
	for range maxDeals {
		b, err := plan.deal(&chance, way, hard)
		if err != nil {
			continue // a board without a mine
		}
		if b.playUntil(pattern.Name(set), hard) {
			if set != Satisfied || !hard {
				b.flagKnownMines()
			}
			return Drill{b.Setup(), b.moves, hard}, nil
		}
	}
	return Drill{}, fmt.Errorf("no %s drill was found for the seed %q", set, seed)
}

// For returns the set that trains a kind of proof, or "" if none does.
func For(name pattern.Name) string {
	if name == pattern.Full {
		return Satisfied
	}
	if _, ok := plans[string(name)]; ok {
		return string(name)
	}
	return ""
}

// playUntil opens what single clues prove safe, and reports whether that leads to a drill for the named proof.
func (b *board) playUntil(name pattern.Name, hard bool) bool {
	for b.Status() == game.Playing {
		proofs := slices.DeleteFunc(pattern.Find(b.position()), func(p pattern.Proof) bool { return len(p.Safe) == 0 })
		singles := slices.DeleteFunc(slices.Clone(proofs), func(p pattern.Proof) bool { return p.Name != pattern.Satisfied })
		switch {
		case name == pattern.Satisfied && len(singles) > 0 && len(singles) <= mostSingles:
			return b.mostlyRisky()
		case name == pattern.MineCount && len(proofs) == 0:
			return b.plainCount(hard)
		case len(singles) == 0:
			return b.onlyPattern(proofs, name, hard) && b.hint().Name == name && b.mostlyRisky()
		}
		for _, single := range singles {
			b.play(mines.Open, single.Safe...)
		}
	}
	return false
}

// onlyPattern reports whether the named pattern stands where it was planted, and no other clues prove a cell safe.
func (b *board) onlyPattern(proofs []pattern.Proof, name pattern.Name, hard bool) bool {
	i := slices.IndexFunc(proofs, func(p pattern.Proof) bool {
		return p.Name == name && p.Then == nil && (len(p.Known) > 0) == hard && b.planted(p.Clues)
	})
	// Two clues of the pattern itself may well prove one of its cells.
	outside := func(clue int) bool { return !slices.Contains(proofs[i].Clues, clue) }
	return i >= 0 && !slices.ContainsFunc(proofs, func(other pattern.Proof) bool { return slices.ContainsFunc(other.Clues, outside) })
}

// plainCount reports whether the coach's proof is a count that is easy to follow: one
// clue, or if hard two that share no cell, need every mine that is left.
func (b *board) plainCount(hard bool) bool {
	if len(b.safeCells()) == 0 {
		return false
	}
	proof, clues := b.hint(), 1
	if hard {
		clues = 2
	}
	if proof.Name != pattern.MineCount || len(proof.Clues) != clues {
		return false
	}
	needed, touched := 0, map[int]bool{}
	for _, clue := range proof.Clues {
		for _, cell := range around(clue) {
			if !b.covered(cell) || slices.Contains(proof.Known, cell) {
				continue
			}
			if touched[cell] {
				return false
			}
			touched[cell] = true
			if b.mined[cell] {
				needed++
			}
		}
	}
	return needed == b.Setup().Mines-len(proof.Known) && !touched[proof.Safe[0]]
}

// hint returns the proof that the coach would show, or the zero value.
func (b *board) hint() pattern.Proof {
	advice, err := review.Hint(review.ViewOf(b.Game), nil)
	if err != nil || advice.Proof == nil {
		return pattern.Proof{}
	}
	return *advice.Proof
}

// safeCells returns the covered cells that no layout has a mine in.
func (b *board) safeCells() (cells []int) {
	chances, _ := odds.Chances(b.position(), nil) // the position is a real one, and small
	for cell, chance := range chances {
		if chance == 0 && b.covered(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// mostlyRisky reports whether a blind tap is unlikely to find a safe cell.
func (b *board) mostlyRisky() bool { return 3*len(b.safeCells()) <= side*side-b.Score() }
