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
	return &model.Detail{Pattern: string(p.Name), Clues: slices.Concat(p.Clues, p.Then), Known: p.Known, Mines: p.Mines, Either: p.Either, Safe: p.Safe}
}

// line names the column of clues that stand in one, and otherwise the first one's row.
func (b board) line(clues ...int) string {
	first := b.cell(clues[0])
	if len(clues) > 1 && b.cell(clues[1]).Column == first.Column {
		return i18n.T("mines.line.column", "number", first.Column+1)
	}
	return i18n.T("mines.line.row", "number", first.Row+1)
}

// shown returns a proof's clues as the board has them, such as "2-3-1".
func (b board) shown(p *pattern.Proof) string {
	marks := make([]string, len(p.Clues))
	for i, clue := range p.Clues {
		marks[i] = b.mark(clue)
	}
	return strings.Join(marks, "-")
}

// proofName names a proof and its place, such as "the 1-2-1 on row 3".
func (b board) proofName(p *pattern.Proof) string {
	switch p.Name {
	case pattern.Full, pattern.Satisfied, pattern.FiftyFifty:
		return i18n.T("mines.proof.clue", "name", b.shown(p), "line", b.line(p.Clues...))
	case pattern.Subset, pattern.Overlap:
		return i18n.T("mines.proof.pair")
	case pattern.Chain:
		return i18n.T("mines.proof.chain")
	case pattern.MineCount:
		return i18n.T("mines.proof.count")
	}
	key := "mines.proof.pattern"
	if b.shown(p) != string(p.Name) {
		key = "mines.proof.reduced"
	}
	return i18n.T(key, "name", p.Name, "line", b.line(p.Clues...))
}

// why is the sentence that explains a proof to a player who sees it marked.
func (b board) why(p *pattern.Proof) string {
	switch p.Name {
	case pattern.Full, pattern.Satisfied, pattern.Chain:
		return i18n.T("mines.why."+string(p.Name), "clue", b.shown(p))
	case pattern.FiftyFifty:
		return i18n.T("mines.why.toss", "clue", b.shown(p))
	case pattern.MineCount:
		return b.whyCount(p)
	case pattern.Subset, pattern.Overlap:
		return i18n.T("mines.why.pair", "rule", b.rule(p))
	}
	if shown := b.shown(p); shown != string(p.Name) {
		return i18n.T("mines.why.reduced", "shown", shown, "name", p.Name, "rule", b.rule(p))
	}
	return i18n.T("mines.why.pattern", "name", p.Name, "rule", b.rule(p))
}

func (b board) whyCount(p *pattern.Proof) string {
	left := b.Mines - len(p.Known)
	switch {
	case left == 0:
		return i18n.T("mines.why.allKnown")
	case b.touching(p.Safe[0], p.Clues) == 0:
		return i18n.T("mines.why.allNeeded", "number", left)
	}
	return i18n.T("mines.why.count", "number", left)
}

// rule says what follows from the clues of a pattern.
func (b board) rule(p *pattern.Proof) string {
	first := p.Clues[0]
	rule := i18n.T("mines.rule."+string(p.Name), "number", model.Number(b.mark(first))-b.touching(first, p.Known))
	switch {
	case p.Then != nil:
		return i18n.T("mines.rule.then", "rule", rule, "clue", b.mark(p.Then[0]), "line", b.line(p.Then...))
	case p.Safe != nil && (p.Name == pattern.OneTwo || p.Name == pattern.Overlap):
		return i18n.T("mines.rule.rest", "rule", rule)
	}
	return rule
}

// touching counts the cells that lie beside one.
func (b board) touching(index int, cells []int) (count int) {
	at := b.cell(index)
	for _, cell := range cells {
		if c := b.cell(cell); max(c.Row-at.Row, at.Row-c.Row, c.Column-at.Column, at.Column-c.Column) == 1 {
			count++
		}
	}
	return count
}
