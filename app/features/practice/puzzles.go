package practice

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sort"
	"strings"

	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/saved"
)

// The limits that keep the puzzles quick to read at each start.
const (
	maxPuzzles     = 100
	maxPuzzleBytes = 8000
)

// ReadPuzzle reads the puzzle under a key of its bucket. It returns nil for one that does not open.
func ReadPuzzle(key string, value json.RawMessage) *exercise.Puzzle {
	p := new(exercise.Puzzle)
	if len(value) > maxPuzzleBytes || json.Unmarshal(value, p) != nil || !valid(key, p) {
		return nil
	}
	return p
}

func valid(key string, p *exercise.Puzzle) bool {
	if p == nil || p.ID != key || !saved.IsName(p.ID) {
		return false
	}
	_, err := day.Parse(p.Tried)
	return err == nil && p.Box > 0 || p.Tried == "" && p.Box == 0
}

// stored returns every puzzle that opens, the one most worth keeping first.
func (p *Program) stored() (all []*exercise.Puzzle) {
	for key, puzzle := range p.puzzles.All() {
		if valid(key, puzzle) {
			all = append(all, puzzle)
		}
	}
	sort.Slice(all, func(i, j int) bool { return byWorth(all[i], all[j]) < 0 })
	return all
}

// byWorth puts first the puzzles that are under way, then those never tried, then those that are learned.
// Within each group the newest come first.
func byWorth(a, b *exercise.Puzzle) int {
	rank := func(p *exercise.Puzzle) int {
		switch {
		case p.Learned():
			return 2
		case p.Box == 0:
			return 1
		}
		return 0
	}
	return cmp.Or(rank(a)-rank(b), newestFirst(a, b))
}

func newestFirst(a, b *exercise.Puzzle) int {
	return cmp.Or(cmp.Compare(b.Made, a.Made), b.Move-a.Move, strings.Compare(a.ID, b.ID))
}

// Puzzles returns those of the program's games, the newest first. The caller must not change them.
func (p *Program) Puzzles() []*exercise.Puzzle {
	all := p.stored()
	all = all[:min(len(all), maxPuzzles)]
	all = slices.DeleteFunc(all, func(puzzle *exercise.Puzzle) bool { return p.pathOf(puzzle.Game) == "" })
	sort.Slice(all, func(i, j int) bool { return newestFirst(all[i], all[j]) < 0 })
	return all
}

// Trim drops the puzzles that are least worth keeping, once there are too many.
func (p *Program) Trim() {
	var keys []string
	for i, puzzle := range p.stored() {
		if i >= maxPuzzles {
			keys = append(keys, puzzle.ID)
		}
	}
	if keys != nil {
		p.puzzles.Evict(keys...)
	}
}

// Collect keeps the clear mistakes of a finished game as puzzles.
func (p *Program) Collect(ctx context.Context, a saved.Attempt, assessed engine.Assessment) error {
	if len(assessed.Mistakes) == 0 || p.pathOf(a.Game) == "" {
		return nil
	}
	played := exercise.AssessedGame{Record: a.PlayedRecord(), Assessment: assessed}
	puzzles, err := exercise.PuzzlesJob(a.Game).Call(ctx, p.env.Engine, played)
	if err == nil {
		_, err = p.env.Store.Find(ctx, a.ID) // all may have been erased meanwhile
	}
	if err != nil {
		return err
	}
	for _, puzzle := range puzzles {
		puzzle.From, puzzle.Made = a.ID, a.Updated
		if len(saved.Encode(puzzle)) <= maxPuzzleBytes {
			p.puzzles.Offer(puzzle.ID, puzzle)
		}
	}
	p.Trim()
	return nil
}
