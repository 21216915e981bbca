package store

import (
	"errors"
	"maps"
	"slices"
)

// File counts g among the results at once, and lines it up for [Store.Flush].
// Until then it is safe in local storage. A game with no move is dropped.
func (s *Store) File(g *Game) {
	if len(g.Moves) == 0 && !g.Over {
		s.remove(g)
		return
	}
	if g.saved == "" {
		s.write(g)
	}
	snapshot := g.Copy(g.ID)
	snapshot.saved = g.saved
	s.unfiled[g.ID] = snapshot
	s.ledger.note(g.Result())
}

// Flush moves the filed games to the archive. It waits.
func (s *Store) Flush() {
	games := slices.Collect(maps.Values(s.unfiled))
	if _, err := s.merge(games); err != nil {
		s.OnTrouble(errors.Join(ErrUnsaved, err))
		return
	}
	for _, g := range games {
		if s.unfiled[g.ID] == g {
			delete(s.unfiled, g.ID)
			s.remove(g)
		}
	}
}

// merge archives the games that are new to the archive or later than its copy,
// and returns how many those were. It waits.
func (s *Store) merge(games []*Game) (changed int, err error) {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.ID
	}
	err = s.archive.Update(ids, func(i int, line string) (newLine, document string) {
		result := games[i].Result()
		if line != "" {
			if old, err := parseResult(line); err != nil || old.Updated >= result.Updated {
				return "", ""
			}
		}
		changed++
		return result.line(), encode(games[i])
	})
	return changed, err
}

// Tidy files what earlier visits left in local storage. It waits.
func (s *Store) Tidy() {
	for _, id := range s.keys(headPrefix) {
		if g, err := s.load(id); err == nil && g != nil && (g.Over || !s.inPlay(g) && len(g.Moves) > 0) {
			s.File(g)
		}
	}
	s.Flush()
}

// Find returns the game with an id, wherever it is kept. It waits.
func (s *Store) Find(id string) (*Game, error) {
	document, archiveErr := s.archive.Document(id)
	for _, g := range s.current {
		if g != nil && g.ID == id && s.local.Get(headPrefix+id) == g.saved {
			return g, nil
		}
	}
	local, err := s.load(id)
	if err != nil {
		return nil, err
	}
	archived, err := decodeWhole(document)
	if err != nil {
		archived = nil
	}
	g := latest(local, s.unfiled[id], archived)
	if g == nil {
		return nil, errors.Join(archiveErr, err)
	}
	if g != local {
		g = g.Copy(id)
		g.saved = s.local.Get(headPrefix + id) // an older copy may be written over
	}
	return g, nil
}

// latest returns the copy that was updated last, or nil if all are nil.
func latest(copies ...*Game) (last *Game) {
	for _, g := range copies {
		if g != nil && (last == nil || g.Updated > last.Updated) {
			last = g
		}
	}
	return last
}
