package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A history holds the latest result of each game that this tab knows of.
type history struct {
	loaded  bool
	version int
	byID    map[string]*Result
	byGame  map[string][]*Result // sorted on demand
}

func (h *history) add(r Result) {
	if old := h.byID[r.ID]; r.Purpose == Practice || old != nil && !r.supersedes(*old) {
		return
	}
	if h.byID == nil {
		h.byID, h.byGame = map[string]*Result{}, map[string][]*Result{}
	}
	h.byID[r.ID] = &r
	delete(h.byGame, r.Game)
	h.version++
}

// addHead adds the game in a head from local storage, unless it is blank.
func (h *history) addHead(head document) {
	if !head.Blank() || head.Blocks > 0 && head.CopyOf == "" {
		h.add(head.Result())
	}
}

// of returns the results of the game of that name, oldest first.
func (h *history) of(name string) []*Result {
	results, sorted := h.byGame[name]
	if sorted || h.byID == nil {
		return results
	}
	for _, r := range h.byID {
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
	h.byGame[name] = results
	return results
}

// Results returns the results of the game of that name, oldest first, with
// games under way as they stand now. The caller must not change them.
func (s *Store) Results(name string) []*Result {
	results, g := s.history.of(name), s.current[name]
	if g == nil || g.Blank() || g.Purpose == Practice {
		return results
	}
	now, old := g.Result(), s.history.byID[g.ID]
	if old != nil && !now.supersedes(*old) {
		return results
	}
	return append(slices.DeleteFunc(slices.Clone(results), func(r *Result) bool { return r == old }), &now)
}

// ResultsLoaded reports whether [Store.Results] includes the archive's.
func (s *Store) ResultsLoaded() bool { return s.history.loaded }

// ResultsVersion changes whenever the results do, other than by a move in a game that this tab has open.
func (s *Store) ResultsVersion() int { return s.history.version }

// LoadResults reads the archive's results, unless that is done. It waits.
func (s *Store) LoadResults() {
	if s.history.loaded {
		return
	}
	lines, err := s.archive.Lines()
	if err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
	}
	if s.history.loaded { // by another caller, meanwhile
		return
	}
	unread := false
	for _, line := range lines {
		if r, err := parseResult(line); err == nil {
			s.history.add(r)
		} else if line != asideLine {
			unread = true
		}
	}
	if unread {
		s.loadResultsFromDocuments()
	}
	for _, id := range s.keys(headPrefix) {
		if g, _ := s.load(id); g != nil && !g.Blank() { // one that does not open is reported when it is asked for
			s.history.add(g.Result())
		}
	}
	s.history.loaded = true
	s.history.version++
	s.listeners.Notify()
}

// loadResultsFromDocuments is the slow way, for when a line can't be read. It waits.
func (s *Store) loadResultsFromDocuments() {
	err := s.archive.Scan(func(_, documents []string) error {
		for _, document := range documents {
			if g, err := decodeWhole(document); err == nil {
				s.history.add(g.Result())
			} else if _, aside := asideText(document); !aside {
				s.OnError(err)
			}
		}
		return nil
	})
	if err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
	}
}
