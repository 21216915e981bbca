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
func (r Result) Counts() bool {
	return r.Status != game.Playing && !r.Assisted
}

// supersedes reports whether r is a later copy of the same game than old.
// A game that is over never changes.
func (r Result) supersedes(old Result) bool {
	return !old.Over && (r.Over || r.Updated > old.Updated)
}

func (r Result) valid() bool {
	within := func(n, limit int64) bool { return 0 <= n && n < limit }
	return isName(r.ID) && isName(r.Game) && isName(r.Mode) && isName(r.Began) && (r.Daily == "" || isName(r.Daily)) &&
		(r.Status == game.Playing || r.Status == game.Won || r.Status == game.Lost) &&
		within(int64(r.Played), MaxFile) && within(int64(r.Millis), maxMillis) && within(r.Updated, maxMillis)
}

// maxMillis is some 9,000 years, which leaves room to count on from any valid time.
const maxMillis = 1 << 48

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
	flag := func() bool {
		field := text()
		if field != "true" && field != "false" {
			err = ErrDamaged
		}
		return field == "true"
	}
	version := number()
	if err == nil && version > format {
		return Result{}, ErrNewer
	}
	r := Result{
		ID: text(), Game: text(),
		Outcome: Outcome{Mode: text(), Status: game.Status(text()), Over: flag(), Score: int(number())},
		Played:  int(number()), Millis: int(number()), Assisted: flag(),
		Daily: text(), Began: text(), Updated: number(),
	}
	if err != nil || version < 1 || line != "" || !r.valid() {
		return Result{}, ErrDamaged
	}
	return r, nil
}

// A ledger holds the latest result of each game that this tab knows of.
type ledger struct {
	loaded  bool
	version int
	byID    map[string]*Result
	byGame  map[string][]*Result // sorted on demand
}

func (l *ledger) note(r Result) {
	if old := l.byID[r.ID]; old != nil && !r.supersedes(*old) {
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
	unread := false
	for _, line := range lines {
		if r, err := parseResult(line); err == nil {
			s.ledger.note(r)
		} else if line != asideLine {
			unread = true
		}
	}
	if unread {
		s.loadResultsFromDocuments()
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

// loadResultsFromDocuments is the slow way, for when a line can't be read. It waits.
func (s *Store) loadResultsFromDocuments() {
	documents, err := s.archive.Documents()
	if err != nil {
		s.OnTrouble(errors.Join(ErrUnsaved, err))
	}
	for _, document := range documents {
		if g, err := decodeWhole(document); err == nil {
			s.ledger.note(g.Result())
		} else if _, aside := asideText(document); !aside {
			s.OnTrouble(err)
		}
	}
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
