package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// File counts g among the results at once, and lines it up for [Store.Flush].
// Until then it is safe in local storage. A game with no move is dropped.
func (s *Store) File(g *Game) {
	if g.blank() {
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
	refused, err := s.merge(games, nil, nil)
	if err != nil {
		s.OnTrouble(errors.Join(ErrUnsaved, err))
		return
	}
	for _, g := range games {
		if s.unfiled[g.ID] == g && !refused[g.ID] {
			delete(s.unfiled, g.ID)
			s.remove(g)
		}
	}
}

// merge archives, all at once, the games that are new to the archive or
// supersede its copy, and the texts to set aside. damaged has, by id, documents
// that do not open: each is set aside, and gives way to a copy that is as late.
// It refuses a game whose place has a line that it can't read. It waits.
func (s *Store) merge(games []*Game, aside []string, damaged map[string]string) (refused map[string]bool, err error) {
	aside = slices.AppendSeq(aside, maps.Values(damaged))
	var ids []string
	for _, g := range games {
		ids = append(ids, g.ID)
	}
	for _, text := range aside {
		ids = append(ids, asideID(text))
	}
	refused = map[string]bool{}
	err = s.archive.Update(ids, func(i int, line string) (newLine, document string) {
		if i >= len(games) {
			return asideLine, encode(aside[i-len(games)])
		}
		result := games[i].Result()
		if line != "" {
			old, err := parseResult(line)
			refused[result.ID] = err != nil
			mends := damaged[result.ID] != "" && !old.supersedes(result)
			if err != nil || !result.supersedes(old) && !mends {
				return "", ""
			}
		}
		return result.line(), encode(games[i])
	})
	return refused, err
}

// A record that is set aside is archived as a JSON string, with this line.
const asideLine = "aside"

func asideID(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return "aside." + strconv.FormatUint(hash.Sum64(), 16)
}

// asideText returns the record in a document that was set aside, or else the document itself.
func asideText(document string) (text string, aside bool) {
	if strings.HasPrefix(document, `"`) && json.Unmarshal([]byte(document), &text) == nil {
		return text, true
	}
	return document, false
}

// Tidy files what earlier visits left in local storage. It waits.
func (s *Store) Tidy() {
	for _, id := range s.keys(headPrefix) {
		if g, err := s.load(id); err == nil && g != nil && (g.Over || !s.inPlay(g)) {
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
	local, localErr := s.load(id)
	if errors.Is(localErr, ErrNewer) {
		return nil, localErr
	}
	archived, documentErr := decodeWhole(document)
	g := latest(local, s.unfiled[id], archived)
	if g == nil {
		return nil, cmp.Or(localErr, archiveErr, documentErr)
	}
	if g != local {
		g = g.Copy(id)
		if local != nil {
			g.saved = local.saved // the older copy may be written over
		}
	}
	return g, nil
}

// latest returns the first copy that no other supersedes, or nil if all are nil.
func latest(copies ...*Game) (last *Game) {
	for _, g := range copies {
		if g != nil && (last == nil || g.Result().supersedes(last.Result())) {
			last = g
		}
	}
	return last
}
