package exercise

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"quartet/app/engine"
	"quartet/rules/game"
)

const (
	puzzlesPerGame = 2
	// examined is how many of a game's mistakes are looked at. A long game of 2048 may have hundreds.
	examined = 12
)

// A Puzzle is a position in which the player once made a mistake, and how far they are in learning it.
type Puzzle struct {
	ID          string `json:"id"` // the same for the same position, on any device
	game.Record        // its moves lead to the position

	From    string `json:"from"`    // the id of the game that it comes from
	Move    int    `json:"move"`    // the number of the mistake in that game, from 1
	Mistake string `json:"mistake"` // the move itself
	Made    int64  `json:"made"`    // when that game ended, in Unix milliseconds

	Box   int    `json:"box,omitempty"`   // from 1; 0 until it has been tried
	Tried string `json:"tried,omitempty"` // the local date of the last try that counted
}

// Boxes is the number of Leitner boxes. A puzzle that has passed through them all is learned.
const Boxes = 5

// Learned reports whether the puzzle has been solved often enough to return no more.
func (p *Puzzle) Learned() bool { return p.Box > Boxes }

// An AssessedGame is a finished game with what the coach found in it.
type AssessedGame struct {
	Record     game.Record
	Assessment engine.Assessment
}

// PuzzlesJob returns the job that makes puzzles of a game's clear mistakes. It leaves From and Made to the caller.
func PuzzlesJob(name string) engine.Job[AssessedGame, []*Puzzle] {
	return engine.Job[AssessedGame, []*Puzzle](name + ".puzzles")
}

// puzzles takes no two mistakes of one kind, which would often be the same oversight twice.
func (c Coach[P, D]) puzzles(ctx context.Context, g AssessedGame) (puzzles []*Puzzle, _ error) {
	taken := map[string]bool{}
	for _, m := range worstFirst(g.Assessment) {
		if taken[m.Kind] || len(puzzles) == puzzlesPerGame {
			continue
		}
		p := &Puzzle{Record: g.Record, Move: m.Move + 1, Mistake: g.Record.Moves[m.Move]}
		p.Moves = p.Moves[:m.Move]
		at, err := c.position(Exercise{Record: p.Record})
		if err != nil {
			return nil, err
		}
		if !c.Clear(ctx, at, p.Mistake) {
			continue
		}
		if c.SetupAt != nil {
			p.Moves = nil
			p.Setup, err = json.Marshal(c.SetupAt(at))
			if err != nil {
				return nil, err
			}
		}
		p.ID = idOf(p.Record)
		puzzles = append(puzzles, p)
		taken[m.Kind] = true
	}
	return puzzles, ctx.Err()
}

// worstFirst returns the mistakes to examine: the one that decided the game, and then the gravest.
func worstFirst(a engine.Assessment) []engine.Mistake {
	skill := func(m engine.Mistake) float64 {
		if m.Move+1 == a.Decisive {
			return -1
		}
		return m.Skill
	}
	slices.SortFunc(a.Mistakes, func(x, y engine.Mistake) int { return cmp.Or(cmp.Compare(skill(x), skill(y)), y.Move-x.Move) })
	return a.Mistakes[:min(len(a.Mistakes), examined)]
}

// idOf names a position by the record that leads to it.
func idOf(record game.Record) string {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(record) // it has been replayed, so its setup is JSON
	return strconv.FormatUint(hash.Sum64(), 36)
}
