package coach

import (
	"cmp"
	"errors"
	"slices"

	"quartet/rules/mines/internal/logic"
	"quartet/rules/mines/odds"
)

const (
	shortProof = 3 // every proof with this many clues or fewer is tried
	longProofs = 8 // the safe cells for which a longer proof is sought
)

// A prover finds out what a few of a position's clues prove by themselves.
type prover struct {
	*study
	bare    *logic.Field  // the position with every clue hidden
	clues   []int         // those beside covered cells
	counter logic.Counter // not the study's, as it stops by other rules
}

func newProver(s *study) *prover {
	p := &prover{study: s, bare: logic.NewField(s.Width, s.Height, s.Mines)}
	for i, seen := range s.Cells {
		if seen != odds.Covered {
			p.bare.Mark(i, logic.Blank)
		}
	}
	for i, seen := range s.Cells {
		if seen >= 0 && p.bare.UnknownAround(i) > 0 {
			p.clues = append(p.clues, i)
		}
	}
	return p
}

// ProveMine returns clues that prove a mine in a cell, and the easiest kind of
// reasoning that does it. It is an error if the cell may be safe.
func ProveMine(position odds.Position, cell int, stop func() bool) (Reason, []int, error) {
	s, err := survey(position, stop)
	if err != nil {
		return "", nil, err
	}
	if err := s.checkMove([]int{cell}); err != nil {
		return "", nil, err
	}
	if s.field.State(cell) != logic.Mine {
		return "", nil, errors.New("the cell is no certain mine")
	}
	p := newProver(s)
	for _, reason := range []Reason{Simple, Pattern} {
		if p.settles(reason, p.clues, cell) {
			return reason, p.whittle(cell, reason), nil
		}
	}
	return MineCount, p.whittle(cell, MineCount), nil
}

// easiestProof returns the hint for a position that has safe cells.
func (s *study) easiestProof() Hint {
	p := newProver(s)
	hint, ok := p.shortProof()
	if !ok {
		hint = p.longProof()
	}
	slices.Sort(hint.Clues)
	p.deduce(hint.Reason, hint.Clues)
	for i := range s.Cells {
		if p.trial.State(i) == logic.Mine && p.trial.CountAround(i, logic.Clue) > 0 {
			hint.Mines = append(hint.Mines, i)
		}
	}
	return hint
}

// deduce shows only the given clues in p.trial, marks what one kind of
// reasoning proves from them, and returns the safe cells.
func (p *prover) deduce(reason Reason, clues []int) []int {
	p.trial.Set(p.bare)
	p.trial.NoTotal = reason != MineCount
	for _, clue := range clues {
		p.trial.Open(clue, int(p.Cells[clue]))
	}
	p.trial.Settle()
	if reason == Simple {
		return p.trial.Found
	}
	// Fewer clues can be far harder to count than all, and are then no use as a proof.
	patience := 8 + len(p.clues)/8
	p.counter.Stop = func() bool {
		patience--
		return patience < 0 && len(clues) < len(p.clues)
	}
	if _, err := p.counter.Solve(&p.trial); err == nil {
		p.counter.MarkCertain()
	}
	return p.trial.Found
}

// settles reports whether one kind of reasoning proves from the given clues what a cell holds.
func (p *prover) settles(reason Reason, clues []int, cell int) bool {
	p.deduce(reason, clues)
	return p.trial.State(cell) != logic.Unknown
}

// shortProof tries all the linked sets of up to shortProof clues that start
// beside a safe cell, smallest first.
func (p *prover) shortProof() (Hint, bool) {
	var sets [][]int
	for _, clue := range p.clues {
		if p.field.CountAround(clue, logic.Safe) > 0 {
			sets = append(sets, []int{clue})
		}
	}
	for size := 1; size <= shortProof; size++ {
		if size > 1 {
			sets = p.extend(sets)
		}
		for _, reason := range []Reason{Simple, Pattern} {
			for _, set := range sets {
				if reason == Pattern && (size == 1 || p.stop()) {
					break
				}
				if safe := p.deduce(reason, set); len(safe) > 0 {
					return Hint{Cell: safe[0], Reason: reason, Clues: set}, true
				}
			}
		}
	}
	return Hint{}, false
}

// extend returns every set that is one of sets and one more clue, which shares
// a covered cell with it.
func (p *prover) extend(sets [][]int) [][]int {
	var larger [][]int
	for _, set := range sets {
		for _, clue := range set {
			for shared := range p.bare.Around(clue) {
				if p.Cells[shared] != odds.Covered {
					continue
				}
				for other := range p.bare.Around(shared) {
					if at, has := slices.BinarySearch(set, other); !has && p.Cells[other] >= 0 {
						larger = append(larger, slices.Insert(slices.Clone(set), at, other))
					}
				}
			}
		}
	}
	slices.SortFunc(larger, slices.Compare)
	return slices.CompactFunc(larger, slices.Equal)
}

// longProof takes the easiest kind of reasoning that finds safe cells, and
// whittles all the clues down to a proof for a few of those cells.
func (p *prover) longProof() Hint {
	reason, safe := MineCount, p.field.Found
	for _, easier := range []Reason{Simple, Pattern} {
		if found := p.deduce(easier, p.clues); len(found) > 0 {
			reason, safe = easier, slices.Clone(found)
			break
		}
	}
	var best Hint
	for i, cell := range safe[:min(len(safe), longProofs)] {
		if clues := p.whittle(cell, reason); i == 0 || len(clues) < len(best.Clues) {
			best = Hint{Cell: cell, Reason: reason, Clues: clues}
		}
	}
	return best
}

// whittle drops every clue that the proof of a cell can do without: the
// farthest first, and many at a time while that works.
func (p *prover) whittle(cell int, reason Reason) []int {
	clues := slices.Clone(p.clues)
	slices.SortStableFunc(clues, func(a, b int) int {
		return cmp.Compare(p.bare.Distance(b, cell), p.bare.Distance(a, cell))
	})
	for batch := len(clues); batch > 0; batch /= 2 {
		for at := 0; at < len(clues) && !p.stop(); {
			fewer := slices.Concat(clues[:at], clues[min(at+batch, len(clues)):])
			if p.settles(reason, fewer, cell) {
				clues = fewer
			} else {
				at += batch
			}
		}
	}
	return clues
}
