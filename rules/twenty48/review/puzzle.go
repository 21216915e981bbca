package review

import (
	"cmp"
	"slices"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// A Puzzle is a position with the judgement of each direction.
type Puzzle struct {
	// Notes are those of [Try], by direction.
	Notes [4]Note

	// Right has the directions that are graded best or good, the best first. Wrong has the other legal ones, the worst first.
	Right, Wrong []twenty48.Direction

	// Avoided has, for a right direction, the fault of a wrong one that it is free of. It is nil if there is none.
	Avoided [4]*Fault

	// Lesson is a plain fault that all the wrong directions have and none of the right ones, so that avoiding
	// it is the whole of the answer. It is nil if there is none, or if a right direction breaks a plainer lesson.
	Lesson *Fault
}

// Pose judges every direction of a grid.
func Pose(player *search.Player, g twenty48.Grid) Puzzle {
	var puzzle Puzzle
	at := newPosition(player, g)
	for d := range twenty48.Right + 1 {
		n, moved := at.try(d)
		puzzle.Notes[d] = n
		switch {
		case !moved:
		case n.mistaken():
			puzzle.Wrong = append(puzzle.Wrong, d)
		default:
			puzzle.Right = append(puzzle.Right, d)
		}
	}
	byShare := func(a, b twenty48.Direction) int { return cmp.Compare(puzzle.Notes[a].share, puzzle.Notes[b].share) }
	slices.SortStableFunc(puzzle.Right, byShare)
	slices.SortStableFunc(puzzle.Wrong, byShare)
	slices.Reverse(puzzle.Wrong)
	for _, right := range puzzle.Right {
		puzzle.Avoided[right] = puzzle.avoided(at, right)
	}
	puzzle.Lesson = puzzle.lesson(at)
	return puzzle
}

func (p *Puzzle) avoided(at *position, right twenty48.Direction) *Fault {
	for _, wrong := range p.Wrong {
		fault, found := compare(at.moves[wrong], at.moves[right]).only(p.Notes[wrong].Fault.Kind)
		if found {
			return &fault
		}
	}
	return nil
}

func (p *Puzzle) lesson(at *position) *Fault {
	if p.Right == nil || p.Wrong == nil {
		return nil
	}
	lesson := p.Notes[p.Wrong[0]].Fault
	place := slices.IndexFunc(plainChecks, func(c check) bool { return c.kind == lesson.Kind })
	if place < 0 {
		return nil
	}
	for _, right := range p.Right {
		for _, wrong := range p.Wrong {
			fault, found := compare(at.moves[wrong], at.moves[right]).only(lesson.Kind)
			mended := found && p.Notes[wrong].is(lesson.Kind) && fault.Tile == lesson.Tile
			plainer := compare(at.moves[right], at.moves[wrong]).first(plainChecks[:place])
			if !mended || plainer.Kind != Unnamed || at.leavesCorner(right) {
				return nil
			}
		}
	}
	return lesson
}
