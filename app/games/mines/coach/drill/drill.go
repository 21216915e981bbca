// Package drill makes small Minesweeper positions in which one kind of proof is the way forward.
//
// It deals boards at random round the mines that the pattern needs, opens what
// single clues prove safe, and keeps the first board on which that proof is the way on.
package drill

import (
	"cmp"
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
	Full         = string(pattern.Full) // it asks for a flag
	Satisfied    = string(pattern.Satisfied)
	OneOne       = string(pattern.OneOne)
	OneTwo       = string(pattern.OneTwo)
	OneTwoOne    = string(pattern.OneTwoOne)
	OneTwoTwoOne = string(pattern.OneTwoTwoOne)
	Reduce       = "reduce" // the patterns, with known mines to take off their clues
	MineCount    = string(pattern.MineCount)
	Odds         = "odds" // a guess beside the number with the least risk
	Away         = "away" // a choice between that and a corner, away from the numbers
)

// Course has the sets in the order in which they are taught.
var Course = []string{Full, Satisfied, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduce, MineCount, Odds, Away}

const (
	// Length is the number of drills in a set after its example: one for each orientation.
	Length = 8
	// Plain is how many of those come before any has known mines to take off its clues.
	Plain = 5
)

const (
	mostSingles = 2       // clues that have all their mines, in a drill about finding one
	maxDeals    = 100_000 // far more than any set needs
)

// A Drill is a position, as the moves that lead to it.
type Drill struct {
	Setup mines.Setup
	Moves []string
	Hard  bool // known mines have to be found, or taken off the clues or the count
}

// Make returns a drill of a set. Number 0 is the worked example, and the later ones are harder.
func Make(set, seed string, number int) (d Drill, err error) {
	var ok bool
	switch set {
	case Full:
		d, ok = makeFull(seed, number)
	case Reduce:
		inTurn := []string{OneTwoOne, OneOne, OneTwo, OneTwoOne, OneTwo, OneTwoTwoOne}
		d, ok = makeProof(inTurn[number%len(inTurn)], seed, number, true)
	case Odds, Away:
		d, ok = makeGuess(set, seed, number)
	default:
		d, ok = makeProof(set, seed, number, number > Plain)
	}
	if !ok {
		return d, fmt.Errorf("no %q drill was found for the seed %q", set, seed)
	}
	return d, nil
}

func chanceFor(set, seed string, number int) game.Chance {
	return game.NewChance(fmt.Sprint(set, " ", seed, " ", number))
}

// makeProof returns a drill in which the proof that a set is named for shows a safe cell.
func makeProof(set, seed string, number int, hard bool) (Drill, bool) {
	plan, ok := plans[set]
	if !ok {
		return Drill{}, false
	}
	chance, way := chanceFor(set, seed, number), orientationOf(seed, number)
	for range maxDeals {
		b, err := plan.deal(&chance, way, hard)
		if err != nil {
			continue // a board without a mine
		}
		if b.playUntil(pattern.Name(set), hard) {
			if set != Satisfied || !hard {
				b.flagKnownMines()
			}
			return Drill{b.Setup(), b.moves, hard}, true
		}
	}
	return Drill{}, false
}

// For returns the set that trains a kind of proof, or "" if none does.
func For(name pattern.Name) string {
	if _, ok := plans[string(name)]; ok {
		return string(name)
	}
	return map[pattern.Name]string{pattern.Full: Full, pattern.Subset: OneOne, pattern.Overlap: OneTwo}[name]
}

// Proof returns the proof that a drill of a set is about, or nil if the position has none.
func Proof(set string, v review.View) *pattern.Proof {
	if set == MineCount {
		advice, _ := review.Hint(v, nil) // without advice there is no proof
		return advice.Proof
	}
	p, err := odds.Parse(v.Rows, v.Mines)
	if err != nil {
		return nil
	}
	proofs := freeing(p)
	if set != Reduce {
		return named(proofs, pattern.Name(set))
	}
	proofs = slices.DeleteFunc(proofs, func(proof pattern.Proof) bool { return len(proof.Known) == 0 })
	return cmp.Or(
		named(proofs, pattern.OneTwoTwoOne),
		named(proofs, pattern.OneTwoOne),
		named(proofs, pattern.OneTwo),
		named(proofs, pattern.OneOne),
	)
}

// Taught reports whether the course has explained a proof by the end of a set.
func Taught(set string, p *pattern.Proof) bool {
	taught := Course[:slices.Index(Course, set)+1]
	reduced := len(p.Clues) > 1 && len(p.Known) > 0
	return slices.Contains(taught, Reduce) || !reduced && slices.Contains(taught, string(p.Name))
}

// freeing returns the short proofs that show a cell to be safe.
func freeing(p odds.Position) []pattern.Proof {
	return slices.DeleteFunc(pattern.Find(p), func(proof pattern.Proof) bool { return len(proof.Safe) == 0 })
}

// named returns the first proof of a name that needs no further clue, or nil.
func named(proofs []pattern.Proof, name pattern.Name) *pattern.Proof {
	if i := slices.IndexFunc(proofs, func(p pattern.Proof) bool { return p.Name == name && p.Then == nil }); i >= 0 {
		return &proofs[i]
	}
	return nil
}

// playUntil opens what single clues prove safe, and reports whether that leads to a drill for the named proof.
func (b *board) playUntil(name pattern.Name, hard bool) bool {
	for b.Status() == game.Playing {
		proofs := freeing(b.position())
		singles := slices.DeleteFunc(slices.Clone(proofs), func(p pattern.Proof) bool { return p.Name != pattern.Satisfied })
		switch {
		case name == pattern.Satisfied && len(singles) > 0 && len(singles) <= mostSingles:
			return b.mostlyRisky()
		case name == pattern.MineCount && len(proofs) == 0:
			return b.plainCount()
		case len(singles) == 0:
			return b.onlyPattern(proofs, name, hard) && b.mostlyRisky()
		}
		for _, single := range singles {
			b.play(mines.Open, single.Safe...)
		}
	}
	return false
}

// onlyPattern reports whether the named pattern stands along the wall, and no other pattern frees a cell that it does not.
func (b *board) onlyPattern(proofs []pattern.Proof, name pattern.Name, hard bool) bool {
	own := named(proofs, name)
	if own == nil || (len(own.Known) > 0) != hard || !b.alongWall(own.Clues) {
		return false
	}
	other := func(cell int) bool { return !slices.Contains(own.Safe, cell) }
	return !slices.ContainsFunc(proofs, func(p pattern.Proof) bool { return p.Name != name && slices.ContainsFunc(p.Safe, other) })
}

// plainCount reports whether the coach's proof is a count that is easy to follow: one
// clue, or two that share no cell, need every mine that is left.
func (b *board) plainCount() bool {
	if len(b.safeCells()) == 0 {
		return false
	}
	proof := Proof(MineCount, review.ViewOf(b.Game))
	if proof == nil || proof.Name != pattern.MineCount || len(proof.Clues) == 0 || len(proof.Clues) > 2 {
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
