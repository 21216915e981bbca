package coach

import (
	"slices"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines/pattern"
)

// proofDetail marks a proof. A nil proof marks nothing.
func proofDetail(p *pattern.Proof) *model.Detail {
	if p == nil {
		return &model.Detail{}
	}
	return &model.Detail{
		Pattern: string(p.Name),
		Clues:   p.Clues,
		Then:    p.Then,
		Known:   p.Known,
		Mines:   p.Mines,
		Either:  p.Either,
		Safe:    p.Safe,
	}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// shown returns a proof's clues as the board has them, such as "2-3-1".
func (b board) shown(p *pattern.Proof) string {
	marks := make([]string, len(p.Clues))
	for i, clue := range p.Clues {
		marks[i] = b.mark(clue)
	}
	return strings.Join(marks, "-")
}

// proofName names a proof by its marks, such as "the marked 1-2-1".
func (b board) proofName(p *pattern.Proof) string {
	switch {
	case p.Name == pattern.MineCount:
		return i18n.T("mines.proof.count")
	case p.Name == pattern.Chain, p.Then != nil:
		return i18n.T("mines.proof.chain")
	case p.Name == pattern.Subset, p.Name == pattern.Overlap:
		return i18n.T("mines.proof.pair")
	case len(p.Clues) == 1:
		return i18n.T("mines.proof.clue", "name", b.shown(p))
	}
	return i18n.T("mines.proof.pattern", "name", b.shown(p))
}

// why explains a proof to a player who sees it marked. A nil proof has no explanation.
func (b board) why(p *pattern.Proof) string {
	switch {
	case p == nil:
		return ""
	case p.Then == nil:
		return b.whyFirst(p)
	}
	return sentences(b.whyFirst(p), i18n.T("mines.why.thenSafe", "clue", b.mark(p.Then[0])))
}

// whyMine explains the proof of a mine that the player opened.
func (b board) whyMine(p *pattern.Proof) string {
	switch len(p.Then) {
	case 0:
		return b.whyFirst(p)
	case 1:
		return sentences(b.whyFirst(p), i18n.T("mines.why.thenFull", "clue", b.mark(p.Then[0])))
	}
	return sentences(b.whyFirst(p), i18n.T("mines.why.thenChain"))
}

// whyFirst says what follows from the clues that a proof starts with.
func (b board) whyFirst(p *pattern.Proof) string {
	switch p.Name {
	case pattern.Satisfied:
		return i18n.T("mines.why.satisfied", "clue", b.shown(p))
	case pattern.Full:
		return i18n.T("mines.why.full", "count", len(p.Mines))
	case pattern.FiftyFifty:
		return i18n.T("mines.why.toss", "clue", b.shown(p))
	case pattern.Chain:
		if p.Safe == nil {
			return i18n.T("mines.why.chainMine")
		}
		return i18n.T("mines.why.chain")
	case pattern.MineCount:
		return b.whyCount(p)
	case pattern.OneTwoOne, pattern.OneTwoTwoOne:
		return sentences(b.whyReduced(p), i18n.T("mines.why."+string(p.Name)))
	}
	return b.whyPair(p)
}

// whyReduced says which pattern the clues make, unless they spell it as they stand.
func (b board) whyReduced(p *pattern.Proof) string {
	if shown := b.shown(p); shown != string(p.Name) {
		return i18n.T("mines.why.reduced", "shown", shown, "name", p.Name)
	}
	return ""
}

// whyPair calls two clues by their numbers if those are the mines that they still lack.
func (b board) whyPair(p *pattern.Proof) string {
	first, second := p.Clues[0], p.Clues[1]
	lacks := func(clue int) int { return model.Number(b.mark(clue)) - b.touching(clue, p.Known) }
	var why string
	switch {
	case b.shown(p) == string(p.Name):
		why = i18n.T("mines.why." + string(p.Name))
	case lacks(first) == lacks(second):
		why = i18n.T("mines.why.subset", "count", lacks(first))
	default:
		why = i18n.T("mines.why.overlap", "count", lacks(first), "more", lacks(second))
	}
	onlyFirsts := func(cell int) bool { return b.touches(cell, first) && !b.touches(cell, second) }
	if slices.ContainsFunc(p.Safe, onlyFirsts) {
		return sentences(why, i18n.T("mines.why.rest"))
	}
	return why
}

func (b board) whyCount(p *pattern.Proof) string {
	left := b.Mines - len(p.Known)
	switch {
	case left == 0:
		return i18n.T("mines.why.allKnown")
	case p.Safe == nil:
		return i18n.T("mines.why.countMine", "number", left)
	case b.touching(p.Safe[0], p.Clues) == 0:
		return i18n.T("mines.why.allNeeded", "count", left)
	}
	return i18n.T("mines.why.count", "number", left)
}

func (b board) touches(one, other int) bool {
	a, c := b.cell(one), b.cell(other)
	return max(c.Row-a.Row, a.Row-c.Row, c.Column-a.Column, a.Column-c.Column) == 1
}

// touching counts the cells that lie beside one.
func (b board) touching(index int, cells []int) (count int) {
	for _, cell := range cells {
		if b.touches(index, cell) {
			count++
		}
	}
	return count
}
