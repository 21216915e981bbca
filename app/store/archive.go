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

// ErrNotFound is the error for an id that no stored game has.
var ErrNotFound = errors.New("there is no such game in this browser")

// Archive counts g among the results at once, and queues it for [Store.Flush].
// Until then it is safe in local storage. A blank game is dropped.
func (s *Store) Archive(g *Game) {
	if g.Blank() {
		s.remove(g)
		return
	}
	if g.saved == "" {
		s.write(g)
	}
	snapshot := g.Copy(g.ID)
	snapshot.saved = g.saved
	s.unarchived[g.ID] = snapshot
	s.history.add(g.Result())
	s.listeners.Notify()
}

// Flush moves the queued games to the archive. It waits.
func (s *Store) Flush() {
	games := slices.Collect(maps.Values(s.unarchived))
	refused, err := s.merge(entriesOf(games), nil, nil)
	if err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
		return
	}
	for _, g := range games {
		if s.unarchived[g.ID] == g && !refused[g.ID] {
			delete(s.unarchived, g.ID)
			s.remove(g)
		}
	}
}

// An entry is a game as the archive keeps it, which takes far less memory than a [Game].
type entry struct {
	Result
	document string
}

func entriesOf(games []*Game) []entry {
	entries := make([]entry, len(games))
	for i, g := range games {
		entries[i] = entry{g.Result(), g.encode()}
	}
	return entries
}

// merge writes to the archive, in one transaction, the games that it lacks or
// has an older copy of, and the texts to set aside. The documents in damaged,
// by id, are set aside too, and may be replaced by a copy that is as recent.
// An entry whose line can't be read is never overwritten, and its id is
// returned as refused. It waits.
func (s *Store) merge(games []entry, aside []string, damaged map[string]string) (refused map[string]bool, err error) {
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
		result := games[i].Result
		if line != "" {
			old, err := parseResult(line)
			refused[result.ID] = err != nil
			mends := damaged[result.ID] != "" && !old.supersedes(result)
			if err != nil || !result.supersedes(old) && !mends {
				return "", ""
			}
		}
		return result.line(), games[i].document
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

// Tidy archives what earlier visits left in local storage. It waits.
func (s *Store) Tidy() {
	for _, id := range s.keys(headPrefix) {
		if g, err := s.load(id); err == nil && g != nil && (g.Over || !s.inPlay(g)) {
			s.Archive(g)
		}
	}
	s.Flush()
}

// Find returns the game with an id, wherever it is kept. It waits.
func (s *Store) Find(id string) (*Game, error) {
	var document string
	documents, archiveErr := s.archive.Documents(id)
	if archiveErr == nil {
		document = documents[0]
	}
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
	if document == "" {
		documentErr = ErrNotFound
	}
	g := latest(local, s.unarchived[id], archived)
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
