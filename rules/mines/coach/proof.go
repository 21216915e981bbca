package coach

import (
	"cmp"
	"slices"

	"quartet/rules/mines/internal/logic"
	"quartet/rules/mines/odds"
)

const (
	shortProof  = 3 // every proof with this many clues or fewer is tried
	longProofs  = 8 // the safe cells for which a longer proof is sought
	trialsPolls = 8 // how often a trial's count may poll before it is given up
)

// A prover finds out what a few of a position's clues prove by themselves.
type prover struct {
	*study
	bare    *logic.Field // the position with every clue hidden
	clues   []int        // those beside covered cells
	counter logic.Counter
	polls   int
}

// easiestProof returns the hint for a position that has safe cells.
func (s *study) easiestProof() Hint {
	p := &prover{study: s, bare: logic.NewField(s.Width, s.Height, s.Mines)}
	p.counter.Stop = func() bool {
		p.polls++
		return p.polls > trialsPolls*len(s.Cells)/100+trialsPolls
	}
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
	p.bare.NoTotal = true
	hint, ok := p.shortProof()
	if !ok {
		hint = p.longProof()
	}
	p.prove(hint.Clues)
	for i := range s.Cells {
		if p.trial.State(i) == logic.Mine && slices.ContainsFunc(hint.Clues, func(clue int) bool { return p.bare.Distance(i, clue) == 1 }) {
			hint.Mines = append(hint.Mines, i)
		}
	}
	slices.Sort(hint.Clues)
	return hint
}

// settle shows only the given clues in p.trial, and marks what they prove one at a time.
func (p *prover) settle(clues []int) {
	p.trial.Set(p.bare)
	for _, clue := range clues {
		p.trial.Open(clue, int(p.Cells[clue]))
	}
	p.trial.Settle()
}

// prove is settle, and then marks what the clues prove together.
func (p *prover) prove(clues []int) {
	p.settle(clues)
	p.polls = 0
	if _, err := p.counter.Solve(&p.trial); err == nil {
		p.counter.MarkCertain()
	}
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
		for _, set := range sets {
			if p.settle(set); len(p.trial.Found) > 0 {
				return Hint{Cell: p.trial.Found[0], Reason: Simple, Clues: set}, true
			}
		}
		for _, set := range sets {
			if p.prove(set); len(p.trial.Found) > 0 {
				return Hint{Cell: p.trial.Found[0], Reason: Pattern, Clues: set}, true
			}
			if p.stop() {
				return Hint{}, false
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
	reason, deduce := Simple, p.settle
	if deduce(p.clues); len(p.trial.Found) == 0 {
		reason, deduce = Pattern, p.prove
		deduce(p.clues)
	}
	safe := slices.Clone(p.trial.Found)
	if len(safe) == 0 {
		reason, safe, p.bare.NoTotal = MineCount, p.field.Found, false
	}
	var best Hint
	for i, cell := range safe[:min(len(safe), longProofs)] {
		if clues := p.whittle(cell, deduce); i == 0 || len(clues) < len(best.Clues) {
			best = Hint{Cell: cell, Reason: reason, Clues: clues}
		}
	}
	return best
}

// whittle drops every clue that the proof of a cell can do without: the
// farthest first, and many at a time while that works.
func (p *prover) whittle(cell int, deduce func(clues []int)) []int {
	clues := slices.Clone(p.clues)
	slices.SortStableFunc(clues, func(a, b int) int {
		return cmp.Compare(p.bare.Distance(b, cell), p.bare.Distance(a, cell))
	})
	for batch := len(clues); batch > 0; batch /= 2 {
		for at := 0; at < len(clues) && !p.stop(); {
			fewer := slices.Concat(clues[:at], clues[min(at+batch, len(clues)):])
			if deduce(fewer); p.trial.State(cell) == logic.Safe {
				clues = fewer
			} else {
				at += batch
			}
		}
	}
	return clues
}
