package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"quartet/app/day"
	"quartet/rules/game"
)

// The limits that leave local storage room for the games in play.
const (
	MaxPuzzles     = 100
	maxPuzzleBytes = 8000
)

// Boxes is the number of Leitner boxes. A puzzle that has passed through them all is learned.
const Boxes = 5

const puzzlePrefix = keyPrefix + "puzzle." // + id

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

// Learned reports whether the puzzle has been solved often enough to return no more.
func (p *Puzzle) Learned() bool { return p.Box > Boxes }

// decodePuzzle returns nil for a text that does not open.
func decodePuzzle(text string) *Puzzle {
	p := new(Puzzle)
	if len(text) > maxPuzzleBytes || json.Unmarshal([]byte(text), p) != nil || !isName(p.ID) || !isName(p.Game) {
		return nil
	}
	if _, err := day.Parse(p.Tried); err == nil && p.Box > 0 || p.Tried == "" && p.Box == 0 {
		return p
	}
	return nil
}

// Puzzles returns the puzzles that open, the newest first. The caller must not change them.
func (s *Store) Puzzles() []*Puzzle {
	if s.puzzles == nil {
		s.puzzles = []*Puzzle{}
		for _, id := range s.keys(puzzlePrefix) {
			if p := decodePuzzle(s.local.Get(puzzlePrefix + id)); p != nil && p.ID == id {
				s.puzzles = append(s.puzzles, p)
			}
		}
		slices.SortFunc(s.puzzles, newestFirst)
	}
	return s.puzzles
}

func newestFirst(a, b *Puzzle) int {
	return cmp.Or(cmp.Compare(b.Made, a.Made), b.Move-a.Move, strings.Compare(a.ID, b.ID))
}

// FindPuzzle returns the newest puzzle that matches, or nil.
func (s *Store) FindPuzzle(matches func(*Puzzle) bool) *Puzzle {
	if i := slices.IndexFunc(s.Puzzles(), matches); i >= 0 {
		return s.puzzles[i]
	}
	return nil
}

// SavePuzzle stores p, and reports whether it did. It does not if p is too
// large, or if the same puzzle is here and was tried as lately. At the limit,
// the puzzle that is least worth keeping goes, which may be p.
func (s *Store) SavePuzzle(p *Puzzle) bool {
	text := encode(p)
	replaced := s.FindPuzzle(func(own *Puzzle) bool { return own.ID == p.ID })
	if len(text) > maxPuzzleBytes || replaced != nil && replaced.Tried >= p.Tried {
		return false
	}
	if replaced == nil && len(s.puzzles) >= MaxPuzzles {
		if replaced = slices.MinFunc(s.puzzles, byWorth); byWorth(p, replaced) < 0 {
			return false
		}
	}
	if err := s.local.Set(puzzlePrefix+p.ID, text); err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
		return false
	}
	if replaced != nil && replaced.ID != p.ID {
		s.local.Remove(puzzlePrefix + replaced.ID)
	}
	s.puzzles = slices.DeleteFunc(append([]*Puzzle{p}, s.puzzles...), func(own *Puzzle) bool { return own == replaced })
	slices.SortFunc(s.puzzles, newestFirst)
	s.listeners.Notify()
	return true
}

// byWorth orders puzzles from the least worth keeping: those that are learned,
// then those never tried, then those under way, and among each the oldest first.
func byWorth(a, b *Puzzle) int {
	rank := func(p *Puzzle) int {
		switch {
		case p.Learned():
			return 0
		case p.Box == 0:
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), newestFirst(b, a))
}

// exportPuzzles returns the puzzles as an export has them.
func (s *Store) exportPuzzles() (puzzles []json.RawMessage) {
	for _, p := range s.Puzzles() {
		puzzles = append(puzzles, json.RawMessage(encode(p)))
	}
	return puzzles
}

// adoptPuzzles takes the file's puzzles that are new here or were tried later,
// and sets aside those that do not open. It waits.
func (im *importer) adoptPuzzles() error {
	var aside []string
	for _, raw := range im.file.Puzzles {
		text := encode(raw) // without the file's indentation
		if p := decodePuzzle(text); p == nil || !im.playable(p) {
			aside = append(aside, text)
		} else if im.SavePuzzle(p) {
			im.report.Puzzles++
		}
	}
	if aside == nil {
		return nil
	}
	if _, err := im.Store.merge(nil, aside, nil); err != nil {
		return errors.Join(ErrUnsaved, err)
	}
	im.report.Aside += len(aside)
	return nil
}

// playable reports whether a puzzle's moves lead to a position that has a move to find.
func (im *importer) playable(p *Puzzle) bool {
	g := &Game{Record: p.Record, Played: len(p.Moves)}
	return im.verify(g) == nil && !g.Over
}
