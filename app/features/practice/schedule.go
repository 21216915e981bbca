package practice

import (
	"sort"

	"quartet/app/day"
	"quartet/app/features/practice/exercise"
)

// The schedule is Leitner's. A puzzle's first try puts it in box 1. After that
// a right answer moves it up a box, and a wrong one back to box 1. It rests for
// a day in the first box, and twice as long in each next one.

// perDay is how many puzzles a day offers.
const perDay = 5

// daysToWait returns how long it is until a puzzle returns: 0 if it is new or due today, and less if it is overdue.
func daysToWait(p *exercise.Puzzle, today day.Day) int {
	tried, err := day.Parse(p.Tried)
	if err != nil {
		return 0
	}
	return int(tried-today) + 1<<(min(p.Box, exercise.Boxes)-1)
}

func isDue(p *exercise.Puzzle, today day.Day) bool { return !p.Learned() && daysToWait(p, today) <= 0 }

// countTry records a try at a puzzle that is due. It is then no longer due, so only a first try counts.
func (p *Program) countTry(puzzle *exercise.Puzzle, right bool) {
	today := p.env.Today()
	if puzzle == nil || !isDue(puzzle, today) {
		return
	}
	tried := *puzzle
	tried.Box, tried.Tried = 1, today.String()
	if right {
		tried.Box = puzzle.Box + 1
	}
	p.puzzles.Put(tried.ID, &tried)
}

// retire keeps a puzzle from returning, by counting it as learned.
func (p *Program) retire(puzzle *exercise.Puzzle) {
	if puzzle == nil || puzzle.Learned() {
		return
	}
	retired := *puzzle
	retired.Box, retired.Tried = exercise.Boxes+1, p.env.Today().String()
	p.puzzles.Put(retired.ID, &retired)
}

// Today returns the puzzles that are left for today, and how many have been
// tried. Those that return come first, the most overdue before the rest, and then the newest.
func (p *Program) Today() (due []*exercise.Puzzle, done int) {
	today := p.env.Today()
	var untried []*exercise.Puzzle
	for _, puzzle := range p.Puzzles() {
		switch {
		case puzzle.Tried == today.String():
			done++
		case puzzle.Box == 0:
			untried = append(untried, puzzle)
		case isDue(puzzle, today):
			due = append(due, puzzle)
		}
	}
	sort.Slice(due, func(i, j int) bool { return daysToWait(due[i], today) < daysToWait(due[j], today) })
	due = append(due, untried...)
	return due[:min(len(due), max(perDay-done, 0))], done
}
