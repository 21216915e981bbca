package speed

import (
	"context"
	"maps"
	"slices"
	"time"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

const (
	reach      = 5 // how far from a cell the clues of its pattern may lie, with those that show the known mines
	searchTime = time.Second
)

// A sight is what the player has worked out so far: for some cells, by index, whether they have a mine.
type sight map[int]bool

var patternKinds = map[pattern.Name]kind{
	pattern.OneOne: oneOne, pattern.Subset: oneOne,
	pattern.OneTwo: oneTwo, pattern.Overlap: oneTwo,
	pattern.OneTwoOne: oneTwoOne, pattern.OneTwoTwoOne: oneTwoTwoOne,
}

// settle returns the least that it took to see that a cell has a mine, or has none.
// All that follows from the same proof is then seen too, so a pattern is paid for once.
func (s sight) settle(ctx context.Context, at *model.Position, c mines.Cell, mine bool) kind {
	p, _ := odds.Parse(at.Rows(), at.Board.Mines) // the rows of a game are well formed
	cell := at.Index(c)
	s.takeSingles(p, cell)
	if s.shows(cell, mine) {
		return plain
	}
	for _, proof := range s.patternsNear(p, cell) {
		further := maps.Clone(s)
		further.take(proof.Mines, true)
		further.take(proof.Safe, false)
		further.takeSingles(p, cell)
		if further.shows(cell, mine) {
			maps.Copy(s, further)
			return patternKinds[proof.Name]
		}
	}
	k := longKind(ctx, p, cell, mine)
	if k != guess {
		s[cell] = mine
	}
	return k
}

func (s sight) shows(cell int, mine bool) bool {
	seen, ok := s[cell]
	return ok && seen == mine
}

func (s sight) take(cells []int, mine bool) {
	for _, cell := range cells {
		s[cell] = mine
	}
}

// within returns the cells that are at most so many king's moves from one.
func within(p odds.Position, cell, distance int) []int {
	row, column := cell/p.Width, cell%p.Width
	cells := make([]int, 0, (2*distance+1)*(2*distance+1))
	for r := max(row-distance, 0); r <= min(row+distance, p.Height-1); r++ {
		for c := max(column-distance, 0); c <= min(column+distance, p.Width-1); c++ {
			cells = append(cells, r*p.Width+c)
		}
	}
	return cells
}

// needs returns how many of a clue's mines are not yet seen, and the cells that they may be in.
func (s sight) needs(p odds.Position, clue int) (need int, unseen []int) {
	need = int(p.Cells[clue])
	for _, cell := range within(p, clue, 1) {
		if p.Cells[cell] != odds.Covered {
			continue
		}
		switch mine, seen := s[cell]; {
		case !seen:
			unseen = append(unseen, cell)
		case mine:
			need--
		}
	}
	return need, unseen
}

// takeSingles sees all that the clues near a cell show one at a time.
func (s sight) takeSingles(p odds.Position, centre int) {
	clues := slices.DeleteFunc(within(p, centre, reach), func(cell int) bool { return p.Cells[cell] <= 0 })
	for before := -1; before < len(s); {
		before = len(s)
		for _, clue := range clues {
			need, unseen := s.needs(p, clue)
			if need == 0 || need == len(unseen) {
				s.take(unseen, need > 0)
			}
		}
	}
}

// patternsNear returns the patterns near a cell, once the cells that are seen are taken off their clues.
// The easiest to see come first.
func (s sight) patternsNear(p odds.Position, centre int) []pattern.Proof {
	reduced := p
	reduced.Cells = slices.Repeat([]int8{odds.Blank}, len(p.Cells))
	for _, clue := range within(p, centre, reach) {
		if p.Cells[clue] <= 0 {
			continue
		}
		need, unseen := s.needs(p, clue)
		reduced.Cells[clue] = int8(need)
		for _, cell := range unseen {
			reduced.Cells[cell] = odds.Covered
		}
	}
	proofs := slices.DeleteFunc(pattern.Find(reduced), func(proof pattern.Proof) bool { return patternKinds[proof.Name] == "" })
	slices.SortStableFunc(proofs, func(a, b pattern.Proof) int { return effort(a, centre) - effort(b, centre) })
	return proofs
}

// effort ranks patterns as the review does, so that both name the same one. Those that settle the cell itself come first.
func effort(proof pattern.Proof, cell int) int {
	steps := 3 * len(proof.Then)
	if !slices.Contains(proof.Safe, cell) && !slices.Contains(proof.Mines, cell) {
		steps += 10
	}
	switch proof.Name {
	case pattern.OneTwo:
		return steps + 1
	case pattern.Subset, pattern.Overlap:
		return steps + 3
	default:
		return steps
	}
}

// longKind tells a guess from a chain of clues and a count of the mines. A position that is too hard to solve shows no guess.
func longKind(ctx context.Context, p odds.Position, cell int, mine bool) kind {
	stop := engine.Deadline(ctx, searchTime)
	inDoubt := func(total int) bool {
		p.Mines = total
		chances, err := odds.Chances(p, stop)
		return err == nil && (mine && chances[cell] < 1 || !mine && chances[cell] > 0)
	}
	switch total := p.Mines; {
	case inDoubt(total):
		return guess
	case slices.ContainsFunc([]int{total + 1, total - 1, total + 2, total - 2}, inDoubt):
		return count
	}
	return chain
}
