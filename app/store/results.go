package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/rules/game"
)

// A Result sums up a filed game, so that statistics need not open it.
type Result struct {
	ID, Game string
	Outcome
	Played, Millis int
	Assisted       bool
	Daily, Began   string
	Updated        int64
}

// Result sums up g.
func (g *Game) Result() Result {
	return Result{g.ID, g.Game, g.Outcome, g.Played, g.Millis, g.Assisted, g.Daily, g.Began, g.Updated}
}

// Counts reports whether r goes into the player's records: decided, and unassisted.
func (r *Result) Counts() bool {
	return r.Status != game.Playing && !r.Assisted
}

// line returns r as the archive keeps it. Ten thousand of these are read many
// times faster than as much JSON.
func (r Result) line() string {
	return fmt.Sprintf("%d,%s,%s,%s,%s,%t,%d,%d,%d,%t,%s,%s,%d", format,
		r.ID, r.Game, r.Mode, r.Status, r.Over, r.Score, r.Played, r.Millis, r.Assisted, r.Daily, r.Began, r.Updated)
}

func parseResult(line string) (Result, error) {
	var err error
	text := func() (field string) {
		field, line, _ = strings.Cut(line, ",")
		return field
	}
	number := func() int64 {
		n, bad := strconv.ParseInt(text(), 10, 64)
		if bad != nil {
			err = ErrDamaged
		}
		return n
	}
	if version := number(); err == nil && version > format {
		return Result{}, ErrNewer
	}
	r := Result{
		ID: text(), Game: text(),
		Outcome: Outcome{Mode: text(), Status: game.Status(text()), Over: text() == "true", Score: int(number())},
		Played:  int(number()), Millis: int(number()), Assisted: text() == "true",
		Daily: text(), Began: text(), Updated: number(),
	}
	return r, err
}

// A ledger holds the latest result of each game that this tab knows of.
type ledger struct {
	loaded  bool
	version int
	byID    map[string]*Result
	byGame  map[string][]*Result // sorted on demand
}

func (l *ledger) note(r Result) {
	if old := l.byID[r.ID]; old != nil && old.Updated > r.Updated {
		return
	}
	if l.byID == nil {
		l.byID = map[string]*Result{}
	}
	l.byID[r.ID] = &r
	delete(l.byGame, r.Game)
	l.version++
}

// ResultsLoaded reports whether [Store.Results] includes the archive's.
func (s *Store) ResultsLoaded() bool { return s.ledger.loaded }

// ResultsVersion changes whenever the results do.
func (s *Store) ResultsVersion() int { return s.ledger.version }

// LoadResults reads the archive's results, unless that is done. It waits.
func (s *Store) LoadResults() {
	if s.ledger.loaded {
		return
	}
	lines, err := s.archive.Lines()
	if err != nil {
		s.OnTrouble(errors.Join(ErrUnsaved, err))
	}
	if s.ledger.loaded { // by another caller, meanwhile
		return
	}
	for _, line := range lines {
		if r, err := parseResult(line); err != nil {
			s.OnTrouble(err)
		} else {
			s.ledger.note(r)
		}
	}
	for _, id := range s.keys(headPrefix) { // finished, but perhaps not yet archived
		var h head
		if decode(s.local.Get(headPrefix+id), &h, &h.Game) == nil && h.Status != game.Playing {
			s.ledger.note(h.Result())
		}
	}
	s.ledger.loaded = true
	s.ledger.version++
}

// Results returns the results of the game of that name, oldest first. The
// caller must not change them.
func (s *Store) Results(name string) []*Result {
	l := &s.ledger
	results, sorted := l.byGame[name]
	if sorted {
		return results
	}
	for _, r := range l.byID {
		if r.Game == name {
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b *Result) int {
		if a.Updated != b.Updated {
			return cmp.Compare(a.Updated, b.Updated)
		}
		return strings.Compare(a.ID, b.ID)
	})
	if l.byGame == nil {
		l.byGame = map[string][]*Result{}
	}
	l.byGame[name] = results
	return results
}

// isAfter reports whether the ledger knows of a later copy of g.
func (l *ledger) isAfter(g *Game) bool {
	r := l.byID[g.ID]
	return r != nil && r.Updated > g.Updated
}
