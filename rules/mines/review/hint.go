package review

import (
	"cmp"
	"slices"

	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

// Advice is a cell to open, and why.
type Advice struct {
	Cell   int
	Reason coach.Reason
	Risk   float64

	// Proof shows that the cell is safe, or that it is half of a 50/50. It is
	// nil for any other guess, and for a first click.
	Proof *pattern.Proof
}

// Hint returns the safe cell with the plainest proof or, if no cell is safe,
// the best guess. Stop and the errors are as for [coach.Coach.Hint].
func Hint(v View, stop func() bool) (Advice, error) {
	s, err := look(v, stop)
	if err != nil {
		return Advice{}, err
	}
	if s.start != none {
		return Advice{Cell: s.start, Reason: coach.FirstClick}, nil
	}
	if advice, ok := s.namedProof(none); ok {
		return advice, nil
	}
	hint, err := s.coach.Hint(s.Position, stop)
	if err != nil {
		return Advice{}, err
	}
	return s.explain(hint), nil
}

// explain gives the proof of a hint that no named pattern accounts for.
func (s scene) explain(hint coach.Hint) Advice {
	advice := Advice{Cell: hint.Cell, Reason: hint.Reason, Risk: hint.Risk}
	switch hint.Reason {
	case coach.Simple, coach.Pattern:
		advice.Proof = new(pattern.Long(s.Position, pattern.Chain, hint.Clues, hint.Cell))
	case coach.MineCount:
		advice.Proof = new(pattern.Long(s.Position, pattern.MineCount, hint.Clues, hint.Cell))
	case coach.Guess:
		advice.Proof = s.toss(hint.Cell)
	case coach.FirstClick, coach.PureLuck:
	}
	return advice
}

// toss returns the 50/50 that a cell is part of, or nil.
func (s scene) toss(cell int) *pattern.Proof {
	chances, err := odds.Chances(s.Position, s.stop)
	if err != nil {
		return nil
	}
	return pattern.Toss(s.Position, chances, cell)
}

// namedProof returns the safe cell that is easiest to see for a player who is
// looking at a cell, or at none.
func (s scene) namedProof(at int) (best Advice, ok bool) {
	proofs := pattern.Find(s.Position)
	plain := map[int]bool{} // the cells that one clue proves safe, which need no pattern
	for _, proof := range proofs {
		for _, cell := range proof.Safe {
			plain[cell] = plain[cell] || proof.Name == pattern.Satisfied
		}
	}
	least := 0
	for _, proof := range proofs {
		reason := coach.Pattern
		if proof.Name == pattern.Satisfied {
			reason = coach.Simple
		}
		for _, cell := range proof.Safe {
			effort := difficulty(proof) + s.distance(at, cell)
			if (reason == coach.Simple || !plain[cell]) && (!ok || effort < least) {
				best, least, ok = Advice{Cell: cell, Reason: reason, Proof: &proof}, effort, true
			}
		}
	}
	return best, ok
}

// proofOf returns the easiest named proof that settles a cell, or nil.
func (s scene) proofOf(cell int) *pattern.Proof {
	proofs := slices.DeleteFunc(pattern.Find(s.Position), func(p pattern.Proof) bool {
		return !slices.Contains(p.Mines, cell) && !slices.Contains(p.Safe, cell)
	})
	if len(proofs) == 0 {
		return nil
	}
	return new(slices.MinFunc(proofs, func(a, b pattern.Proof) int { return cmp.Compare(difficulty(a), difficulty(b)) }))
}

// proofOfMine returns the easiest proof of a certain mine, or nil if the time is up.
func (s scene) proofOfMine(cell int) *pattern.Proof {
	if proof := s.proofOf(cell); proof != nil && proof.Then == nil {
		return proof
	}
	if proof := pattern.Follow(s.Position, cell); proof != nil {
		return proof
	}
	reason, clues, err := coach.ProveMine(s.Position, cell, s.stop)
	if err != nil {
		return nil
	}
	proof := s.explain(coach.Hint{Cell: cell, Reason: reason, Clues: clues}).Proof
	proof.Mines, proof.Safe = proof.Safe, nil
	return proof
}

// difficulty rates a proof, in the cells that a player would rather look further for an easier one.
func difficulty(p pattern.Proof) int {
	effort := 3*len(p.Then) + min(len(p.Known), 1)
	switch p.Name {
	case pattern.Full, pattern.Satisfied:
		return effort
	case pattern.OneTwoOne, pattern.OneTwoTwoOne, pattern.OneOne:
		return effort + 4
	case pattern.OneTwo:
		return effort + 5
	case pattern.Subset, pattern.Overlap:
		return effort + 7
	}
	return effort + 12
}
