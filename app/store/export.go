package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

// A file is everything that a player has stored.
type file struct {
	Format   int               `json:"quartet"`
	Settings map[string]string `json:"settings"`
	Current  map[string]string `json:"current"` // ids, by the game's name
	Slots    map[string]string `json:"slots"`   // ids, by the slot's name
	Games    []json.RawMessage `json:"games"`
	Aside    []string          `json:"aside,omitempty"` // what does not open, as it was found
}

// split halves f until each part is within limit, or holds a single record.
func (f file) split(limit int) [][]byte {
	records := len(f.Games) + len(f.Aside)
	if data := []byte(encode(f) + "\n"); len(data) <= limit || records <= 1 {
		return [][]byte{data}
	}
	games := min(records/2, len(f.Games))
	aside := records/2 - games
	first, second := f, f
	first.Games, second.Games = f.Games[:games], f.Games[games:]
	first.Aside, second.Aside = f.Aside[:aside], f.Aside[aside:]
	return append(first.split(limit), second.split(limit)...)
}

// ExportWithin returns everything, including what storage refused to take, as
// one JSON file. If that would have more than limit bytes, it gives several that
// do not, to be imported in any order. It waits.
func (s *Store) ExportWithin(limit int) [][]byte {
	f := file{Format: format, Settings: map[string]string{}, Current: map[string]string{}, Games: []json.RawMessage{}}
	games, aside, err := s.gather()
	if err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
	}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		f.Games = append(f.Games, json.RawMessage(games[id].encode()))
	}
	for _, name := range slices.AppendSeq(s.keys(settingPrefix), maps.Keys(s.settings)) {
		if value := s.Setting(name); value != "" {
			f.Settings[name] = value
		}
	}
	for _, name := range slices.AppendSeq(s.keys(currentPrefix), maps.Keys(s.current)) {
		if g := s.Current(name); g != nil && games[g.ID] != nil {
			f.Current[name] = g.ID
		}
	}
	f.Slots = s.slots()
	maps.DeleteFunc(f.Slots, func(_, id string) bool { return games[id] == nil })
	slices.Sort(aside)
	f.Aside = slices.Compact(aside)
	return f.split(limit)
}

// gather returns the latest copy of each game that has a move, by id, and the
// texts that do not open. If the archive fails, it still returns the rest. It waits.
func (s *Store) gather() (games map[string]*Game, aside []string, archiveErr error) {
	games = map[string]*Game{}
	add := func(g *Game) {
		if g != nil && !g.Blank() {
			games[g.ID] = latest(games[g.ID], g)
		}
	}
	documents, archiveErr := s.archive.Documents()
	for _, document := range documents {
		g, err := decodeWhole(document)
		if add(g); err != nil {
			text, _ := asideText(document)
			aside = append(aside, text)
		}
	}
	for _, id := range s.keys(headPrefix) {
		g, err := s.load(id)
		if add(g); err != nil {
			aside = append(aside, s.local.Get(headPrefix+id))
			for _, n := range s.keys(movesPrefix + id + ".") {
				aside = append(aside, s.local.Get(movesPrefix+id+"."+n))
			}
		}
	}
	for _, held := range []map[string]*Game{s.unarchived, s.current} {
		for _, g := range held {
			add(g)
		}
	}
	return games, aside, archiveErr
}
